// Where each frame's pixels lie in its cell. That is all that an atlas' layout and the `body` boxes
// need of a sheet, and it is small enough to keep for every sheet.
#ifndef MON_PACK_EXTENTS_H
#define MON_PACK_EXTENTS_H

#include "sprite/sheet_pixels.h"

// Plain numbers with no padding, so the cache can keep it as it is. A box around no pixels is
// zeroed.
typedef struct {
    mon_rect visible; // pixels of any alpha
    mon_rect body;    // the silhouette
    mon_hash hash;    // of the pixels in `visible`
} mon_frame_extent;

// One for each cell. The caller frees them.
mon_frame_extent *mon_extents_measure(const mon_sheet *sheet, int alpha_threshold);

// Whether all of these lie in the cells of such a sheet.
bool mon_extents_fit(const mon_frame_extent *extents, mon_sheet_shape shape);

#endif
