// A change of colour, before it is rounded to bytes. Tint, fade, fog and the global colour are all
// of one form, so any chain of them is one transform, and a texel is rounded once.
#ifndef MON_COMPOSITOR_COLOR_TRANSFORM_H
#define MON_COMPOSITOR_COLOR_TRANSFORM_H

#include "monster_assets/compositor.h"

// Straight colour becomes colour * keep + add, and alpha becomes alpha * opacity.
typedef struct {
    float keep[3], add[3];
    float opacity;
} mon_color_transform;

#define MON_COLOR_UNCHANGED ((mon_color_transform){{1, 1, 1}, {0, 0, 0}, 1})

// Clamped to 0..1, with NaN as 0.
static inline float mon_share(float value)
{
    if (value >= 1)
        return 1;
    return value > 0 ? value : 0;
}

static inline uint8_t mon_byte_of(float share)
{
    return (uint8_t)(mon_share(share) * 255 + 0.5F);
}

// How far `value` is from `start` to `end`, from 0 to 1. An empty range is a step.
float mon_ramp(float value, float start, float end);

mon_color_transform mon_tint_transform(mon_color tint, float opacity);
mon_color_transform mon_fog_transform(mon_color color, float amount);
mon_color_transform mon_global_transform(const mon_global_color *global);
mon_color_transform mon_color_transform_then(const mon_color_transform *first,
                                             const mon_color_transform *second);
mon_shading mon_shading_of(const mon_color_transform *transform);
mon_shading mon_shading_faded(mon_shading shading, float opacity);
mon_color mon_transformed_color(const mon_color_transform *transform, mon_color color);

#endif
