// Reads an image of the wrong size in other ways, each differing from the catalog in one setting,
// so that the hint can name the key that would make it fit.
#ifndef MON_SOURCE_READERS_SIZE_ADVICE_H
#define MON_SOURCE_READERS_SIZE_ADVICE_H

#include "base/memory.h"
#include "catalog/catalog.h"
#include "source/find/files.h"
#include "source/readers/frame_grid.h"

typedef struct {
    mon_arena *arena;
    const mon_asset *asset;
    const mon_source_file *file;
    const mon_frame_grids *allowed; // none of them fits
    mon_size size;
} mon_misfit;

// For a mirrored source whose sheet has just the directions that mirroring needs, but no list of
// them, their number. Otherwise 0.
int mon_misfit_unnamed_directions(const mon_misfit *misfit);

const char *mon_misfit_advice(const mon_misfit *misfit);

#endif
