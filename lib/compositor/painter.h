// Puts one draw on a surface. Whatever its kind, it becomes rows of texels that are shaded and then
// blended, so the same colour gives the same pixels from a rectangle, a sprite or a group.
#ifndef MON_COMPOSITOR_PAINTER_H
#define MON_COMPOSITOR_PAINTER_H

#include "compositor/blend.h"
#include "compositor/kernel.h"

typedef struct {
    const mon_kernels *kernels;
    const mon_gamma *gamma; // NULL unless it blends in linear light
    mon_surface target;     // with its stride given
    mon_sheet_rect clip;    // not empty, and within both the target and the draw's bounds
} mon_painter;

static inline mon_premul *mon_surface_at(mon_surface surface, int x, int y)
{
    return surface.pixels + (ptrdiff_t)y * surface.stride_px + x;
}

// With a width or a height of 0 or less if they do not meet.
mon_sheet_rect mon_rect_overlap(mon_sheet_rect a, mon_sheet_rect b);

// A texture or a rectangle.
void mon_paint(const mon_painter *painter, const mon_draw *draw);
// What that puts at a pixel within its bounds, before shading.
mon_premul mon_texel_at(const mon_draw *draw, int x, int y);
// The same pixels of another surface, with the shading and the blend of `draw`.
void mon_paint_surface(const mon_painter *painter, const mon_draw *draw, mon_surface from);
// Sets the pixels, whatever was there.
void mon_paint_clear(const mon_painter *painter, mon_premul color);

#endif
