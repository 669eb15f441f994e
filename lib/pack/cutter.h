// Cuts frames into the cells of one sheet. A frame that does not fit is noted and the work goes on,
// so that the error can give the cell that would hold the whole clip.
#ifndef MON_PACK_CUTTER_H
#define MON_PACK_CUTTER_H

#include <stdbool.h>

#include "base/error.h"
#include "catalog/catalog.h"
#include "image/image.h"
#include "source/find/files.h"

typedef struct {
    const char *path;
    const mon_image *art;
    mon_rect area;           // of `art`
    mon_direction direction; // that it really shows
    int number;
} mon_source_frame;

enum { MON_LEFT_EDGE, MON_RIGHT_EDGE, MON_TOP_EDGE, MON_BOTTOM_EDGE, MON_EDGE_COUNT };

// A silhouette that reaches past its cell.
typedef struct {
    const char *path; // NULL if there is none
    mon_direction direction;
    int frame;
    bool reflected;
    mon_point offset;
    int edge, past_px;
} mon_overhang;

typedef struct {
    const mon_catalog *catalog;
    const mon_asset *asset;
    bool drawn[MON_DIRECTION_COUNT]; // has art of its own
    mon_image sheet;                 // made for the first frame; the caller takes it or frees it
    mon_overhang first;
    int most_past_px[MON_EDGE_COUNT];
} mon_cutter;

mon_cutter mon_cutter_start(const mon_catalog *catalog, const mon_asset *asset,
                            const mon_source_files *source);

// Fills the frame's own cell, and its partner's if that is to be a reflection.
void mon_cutter_add(mon_cutter *cutter, mon_source_frame frame);

// Fails if any silhouette was cut.
bool mon_cutter_check(const mon_cutter *cutter, mon_error *error);

#endif
