// A clip's pixels beside its silhouettes, for the searches that need both. All that lies outside a
// cell reads as clear, so padding changes nothing.
#ifndef MON_MEASURE_FRAMES_DRAWN_CLIP_H
#define MON_MEASURE_FRAMES_DRAWN_CLIP_H

#include "image/cells.h"
#include "image/mask.h"
#include "sprite/direction.h"

typedef struct {
    mon_mask mask;
    mon_mask_stats *stats;
    const mon_rgba *pixels; // from mon_drawn_cell_at()
} mon_drawn_cell;

typedef struct {
    mon_drawn_cell *cells; // direction-major
    mon_cells *pixels;
    int frames, count;
    mon_rose directions;
    int pivot_x;
} mon_drawn_clip;

// The cell with its pixels, which stay for as long as mon_cells_view() says.
static inline const mon_drawn_cell *mon_drawn_cell_at(const mon_drawn_clip *clip, int index)
{
    clip->cells[index].pixels = mon_cells_view(clip->pixels, index).pixels;
    return &clip->cells[index];
}

static inline bool mon_drawn_holds(const mon_drawn_cell *cell, int x, int y)
{
    return (unsigned)x < (unsigned)cell->mask.size.width &&
           (unsigned)y < (unsigned)cell->mask.size.height;
}

static inline bool mon_drawn_is_solid(const mon_drawn_cell *cell, int x, int y)
{
    return mon_drawn_holds(cell, x, y) && mon_mask_has(cell->mask, x, y);
}

static inline mon_rgba mon_drawn_pixel(const mon_drawn_cell *cell, int x, int y)
{
    return mon_drawn_holds(cell, x, y) ? cell->pixels[y * cell->mask.size.width + x]
                                       : (mon_rgba){0};
}

#endif
