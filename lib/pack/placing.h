// Brings source frames to the cell's scale and to every direction that they serve. Packing a clip
// and measuring it for `cell: auto` both go through here, so the cell that is found is one that
// fits.
#ifndef MON_PACK_PLACING_H
#define MON_PACK_PLACING_H

#include <stdbool.h>

#include "source/find/files.h"
#include "sprite/frame_set.h"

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
    const mon_asset *asset;
    const mon_source_files *source;
    void (*place)(void *context, const mon_placing *placing);
    void *context;
} mon_placer;

// Calls `place` for each cell that the set, which is one of the source's, has art for.
void mon_place_frames(const mon_placer *placer, const mon_frame_set *set);

// Copies `area` of `image` to `at` in a cell of `sheet`. Returns whether all of it lies in the
// cell; the rest is left out.
bool mon_place_in_cell(mon_image *sheet, mon_rect cell, mon_point at, const mon_image *image,
                       mon_rect area);

// How far a frame is moved from its origin. The offset of all frames says where the art stands, so
// it is reflected with the art.
mon_point mon_offset_of(const mon_asset *asset, mon_direction direction, bool reflected);

// Where the frame's corner lands, from the pivot.
static inline mon_point mon_corner_of(const mon_frame *frame, mon_point offset)
{
    return (mon_point){offset.x - frame->origin.x, offset.y - frame->origin.y};
}

#endif
