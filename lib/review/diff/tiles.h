// One frame as three tiles: before, after and their difference. The marks for added, removed and
// recoloured pixels differ in brightness and, from a zoom of 3, in shape, so none rests on hue.
// Where the art is reduced, a block has the mark of any pixel in it, so no change is averaged away.
#ifndef MON_REVIEW_DIFF_TILES_H
#define MON_REVIEW_DIFF_TILES_H

#include "review/diff/changes.h"
#include "review/tile.h"

enum { MON_CHANGE_TILE_COUNT = MON_SIDE_COUNT + 1 };

// The style's geometry is mon_shared_geometry(). The tiles stand `pitch` apart.
void mon_change_tiles(const mon_style *style, mon_image *canvas, mon_point at, int pitch,
                      const mon_frame_view views[MON_SIDE_COUNT]);

// The mark of one pixel, as a square of `side`.
void mon_change_mark(mon_image *canvas, mon_point at, int side, mon_change change);

#endif
