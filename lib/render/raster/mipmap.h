// A texture at a sprite's scale. Sampled as it is, detail finer than a pixel would speckle, and
// shimmer as the model moves. Merely blurred, its edges would gain colours that it does not have.
// So a blurred level says which colours are near, and a finer one chooses between them.
#ifndef MON_RENDER_RASTER_MIPMAP_H
#define MON_RENDER_RASTER_MIPMAP_H

#include "render/raster/poses.h"

#define MON_MAX_MIP_LEVELS 16

typedef struct {
    mon_texture texture;
    int level_count;
    mon_image means[MON_MAX_MIP_LEVELS]; // the first is the texture, and each halves the last
    mon_image crisp[MON_MAX_MIP_LEVELS]; // the same, without noise and without blends at edges
} mon_mipmap;

// The square of the distance between two colours, in units of a step in all three channels.
static inline int mon_color_distance2(mon_rgba a, mon_rgba b)
{
    int r = a.r - b.r, g = a.g - b.g, blue = a.b - b.b;
    return (3 * r * r + 4 * g * g + 2 * blue * blue) / 9;
}

mon_mipmap *mon_mipmap_make(mon_arena *arena, mon_texture texture);

// The detail at which to sample a triangle that has so many texels to a square pixel.
uint8_t mon_mipmap_detail(const mon_mipmap *mipmap, float texels_per_px2);

mon_rgba mon_mipmap_color(const mon_mipmap *mipmap, int detail, const float uv[2]);
// Whether the texture cuts that point out.
bool mon_mipmap_is_clear(const mon_mipmap *mipmap, int detail, const float uv[2]);

#endif
