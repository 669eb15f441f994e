// Packing in reverse: from a part of a cell to the pixels in the artist's own file.
#ifndef MON_PACK_TRACE_H
#define MON_PACK_TRACE_H

#include <stdbool.h>

#include "source/find/files.h"
#include "sprite/spot.h"

typedef struct {
    mon_rect area;          // with no width if the place is not known
    const char *frame_name; // of the canvas that `area` lies on, or NULL if the file is one image
} mon_source_place;

// `source` has been read. The place is in its mon_source_file_of() the spot.
mon_source_place mon_trace_spot(mon_arena *arena, mon_source_store *store, const mon_asset *asset,
                                const mon_source_files *source, mon_spot spot);

#endif
