// One cell, enlarged or reduced, and the sizes that a picture takes from it. Marks lie behind the
// art, so that they never hide a pixel of it.
#ifndef MON_REVIEW_TILE_H
#define MON_REVIEW_TILE_H

#include "base/memory.h"
#include "catalog/catalog.h"
#include "review/canvas.h"
#include "review/zoom.h"

typedef struct {
    mon_geometry geometry; // of the cell once it is reduced
    mon_zoom zoom;
    mon_size tile;
    int text_scale;
    int line;   // the height of a line of text, with room above and below
    int gap;    // between tiles
    int margin; // around the picture
} mon_style;

static inline int mon_longer_side(mon_geometry geometry)
{
    return MON_MAX(geometry.cell.width, geometry.cell.height);
}

mon_style mon_style_of(mon_geometry geometry, mon_zoom zoom);
// The same in two steps, for a picture of several cells: the lettering for a cell whose longer side
// is `side`, and then the tile of each.
mon_style mon_style_for_side(int side, mon_zoom zoom);
mon_style mon_style_with(mon_style style, mon_geometry geometry);

// The wall, and the floor from the pivot down. `width` may be more than a tile's.
void mon_tile_ground(const mon_style *style, mon_image *canvas, mon_point at, int width);
// The ground, with the floor line and the pivot marked.
void mon_tile_marked_ground(const mon_style *style, mon_image *canvas, mon_point at);
// The cell is at its full size. Its `pivot` is put on the tile's.
void mon_tile_art(const mon_style *style, mon_image *canvas, mon_point at, mon_image cell,
                  mon_point pivot);

// "8 frames, 10 fps, loops"
const char *mon_clip_caption(mon_arena *arena, mon_timeline timeline);

#endif
