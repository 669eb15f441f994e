#include "compositor/color_transform.h"

static float share_of(uint8_t byte)
{
    return (float)byte / 255;
}

float mon_ramp(float value, float start, float end)
{
    if (end > start)
        return mon_share((value - start) / (end - start));
    return value >= end ? 1 : 0;
}

mon_color_transform mon_tint_transform(mon_color tint, float opacity)
{
    return (mon_color_transform){{share_of(tint.r), share_of(tint.g), share_of(tint.b)},
                                 {0, 0, 0},
                                 share_of(tint.a) * mon_share(opacity)};
}

mon_color_transform mon_fog_transform(mon_color color, float amount)
{
    return mon_global_transform(&(mon_global_color){color, amount, amount, amount, 0});
}

mon_color_transform mon_global_transform(const mon_global_color *global)
{
    const float amounts[] = {mon_share(global->r), mon_share(global->g), mon_share(global->b)};
    const uint8_t target[] = {global->target.r, global->target.g, global->target.b};
    mon_color_transform transform = {.opacity = 1 - mon_share(global->a)};
    for (int c = 0; c < 3; c++) {
        transform.keep[c] = 1 - amounts[c];
        transform.add[c] = share_of(target[c]) * amounts[c];
    }
    return transform;
}

mon_color_transform mon_color_transform_then(const mon_color_transform *first,
                                             const mon_color_transform *second)
{
    mon_color_transform transform = {.opacity = first->opacity * second->opacity};
    for (int c = 0; c < 3; c++) {
        transform.keep[c] = first->keep[c] * second->keep[c];
        transform.add[c] = first->add[c] * second->keep[c] + second->add[c];
    }
    return transform;
}

// Both parts of a channel can round up, and together they must not pass the alpha.
static mon_shading shading_of(const float multiply[3], const float add[3], float opacity)
{
    uint8_t alpha = mon_byte_of(opacity);
    uint8_t times[3];
    uint8_t plus[3];
    for (int c = 0; c < 3; c++) {
        times[c] = mon_byte_of(multiply[c]);
        plus[c] = mon_byte_of(add[c]);
        if (times[c] + plus[c] > alpha)
            plus[c] = (uint8_t)(alpha - times[c]);
    }
    return (mon_shading){{times[0], times[1], times[2], alpha}, {plus[0], plus[1], plus[2], 0}};
}

mon_shading mon_shading_of(const mon_color_transform *transform)
{
    float a = transform->opacity;
    return shading_of(
        (float[]){transform->keep[0] * a, transform->keep[1] * a, transform->keep[2] * a},
        (float[]){transform->add[0] * a, transform->add[1] * a, transform->add[2] * a}, a);
}

mon_shading mon_shading_faded(mon_shading shading, float opacity)
{
    mon_premul times = shading.multiply;
    mon_premul plus = shading.add;
    return shading_of((float[]){share_of(times.r) * opacity, share_of(times.g) * opacity,
                                share_of(times.b) * opacity},
                      (float[]){share_of(plus.r) * opacity, share_of(plus.g) * opacity,
                                share_of(plus.b) * opacity},
                      share_of(times.a) * opacity);
}

mon_color mon_transformed_color(const mon_color_transform *transform, mon_color color)
{
    return (mon_color){mon_byte_of(share_of(color.r) * transform->keep[0] + transform->add[0]),
                       mon_byte_of(share_of(color.g) * transform->keep[1] + transform->add[1]),
                       mon_byte_of(share_of(color.b) * transform->keep[2] + transform->add[2]),
                       mon_byte_of(share_of(color.a) * transform->opacity)};
}
