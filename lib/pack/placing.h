// Brings source frames to the cell's scale and to every direction that they serve. Packing a clip
// and measuring it for `cell: auto` both go through here, so the cell that is found is one that
// fits.
#ifndef MON_PACK_PLACING_H
#define MON_PACK_PLACING_H

#include <stdbool.h>

#include "source/reader.h"

// A frame on its way into a cell, and at the cell's scale.
typedef struct {
    const char *path;
    const mon_image *image;
    mon_frame frame;
    mon_frame source; // before it was reduced or reflected
    bool reflected;
    mon_point offset;
} mon_placing;

typedef struct {
    const mon_source_files *source;
    void (*place)(void *context, const mon_placing *placing);
    void *context;
    // No pixel is wanted. A placing then has no `image`, and its `frame` only says which cell.
    bool skips_pixels;
} mon_placer;

// Calls `place` for each cell that the set, which `reading` gave, has art for.
bool mon_place_frames(const mon_placer *placer, const mon_reading *reading, mon_frame_set *set,
                      mon_error *error);
// mon_source_frames(), and then that.
bool mon_place_file(const mon_placer *placer, const mon_reading *reading, mon_error *error);

// How far a frame is moved from its origin. The offset of all frames says where the art stands, so
// it is reflected with the art.
mon_point mon_offset_of(const mon_asset *asset, mon_direction direction, bool reflected);

// Where the frame's corner lands, from the pivot.
static inline mon_point mon_corner_of(const mon_frame *frame, mon_point offset)
{
    return (mon_point){offset.x - frame->origin.x, offset.y - frame->origin.y};
}

#endif
