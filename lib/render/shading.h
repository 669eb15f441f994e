// Turns Blender's oversized pixels into a sprite's. Antialiasing a creature down to a few dozen
// pixels gives a blur of thousands of colours, so the toon look has Blender render data, not light,
// and decides each pixel here: by vote, in one of four shades of one material.
#ifndef MON_RENDER_SHADING_H
#define MON_RENDER_SHADING_H

#include <stddef.h>

#include "image/image.h"

#define MON_SUPERSAMPLE 4
#define MON_SHADE_COUNT 4
#define MON_MAX_MATERIALS 256

typedef struct {
    mon_rgba shades[MON_SHADE_COUNT]; // darkest first
    float weight;                     // of each of its samples in a vote; more keeps thin features
} mon_material;

// Shadows lean toward blue and lights toward yellow, as a pixel artist's do.
mon_material mon_material_of_color(mon_rgba color);

// The depth, in a cell's pixels, that the toon look's blue channel spans.
static inline int mon_depth_range_px(mon_size cell)
{
    return 2 * (cell.width > cell.height ? cell.width : cell.height);
}

// Each fills `cell` of `to` from the samples at `at` in `from`. For the toon look a sample's red is
// half-Lambert light, its green an index into `materials`, and its blue depth.
void mon_reduce_toon(mon_image *to, mon_rect cell, const mon_image *from, mon_point at,
                     const mon_material materials[MON_MAX_MATERIALS]);
void mon_reduce_lit(mon_image *to, mon_rect cell, const mon_image *from, mon_point at);

// Darkens each blank pixel of `cell` that shares a side with an opaque one.
void mon_outline(mon_image *image, mon_rect cell);

#endif
