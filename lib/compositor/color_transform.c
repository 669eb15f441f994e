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

mon_wash mon_wash_tint(mon_color tint, float opacity)
{
    return (mon_wash){{share_of(tint.r), share_of(tint.g), share_of(tint.b)},
                      {0, 0, 0},
                      share_of(tint.a) * mon_share(opacity)};
}

mon_wash mon_wash_fog(mon_color color, float amount)
{
    return mon_wash_global(&(mon_global_color){color, amount, amount, amount, 0});
}

mon_wash mon_wash_global(const mon_global_color *global)
{
    const float amounts[] = {mon_share(global->r), mon_share(global->g), mon_share(global->b)};
    const uint8_t target[] = {global->target.r, global->target.g, global->target.b};
    mon_wash wash = {.opacity = 1 - mon_share(global->a)};
    for (int c = 0; c < 3; c++) {
        wash.keep[c] = 1 - amounts[c];
        wash.add[c] = share_of(target[c]) * amounts[c];
    }
    return wash;
}

mon_wash mon_wash_then(const mon_wash *first, const mon_wash *second)
{
    mon_wash wash = {.opacity = first->opacity * second->opacity};
    for (int c = 0; c < 3; c++) {
        wash.keep[c] = first->keep[c] * second->keep[c];
        wash.add[c] = first->add[c] * second->keep[c] + second->add[c];
    }
    return wash;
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

mon_shading mon_wash_shading(const mon_wash *wash)
{
    float a = wash->opacity;
    return shading_of((float[]){wash->keep[0] * a, wash->keep[1] * a, wash->keep[2] * a},
                      (float[]){wash->add[0] * a, wash->add[1] * a, wash->add[2] * a}, a);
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

mon_color mon_wash_color(const mon_wash *wash, mon_color color)
{
    return (mon_color){mon_byte_of(share_of(color.r) * wash->keep[0] + wash->add[0]),
                       mon_byte_of(share_of(color.g) * wash->keep[1] + wash->add[1]),
                       mon_byte_of(share_of(color.b) * wash->keep[2] + wash->add[2]),
                       mon_byte_of(share_of(color.a) * wash->opacity)};
}
