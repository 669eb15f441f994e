#include "compositor/wash.h"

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

mon_shading mon_wash_shading(const mon_wash *wash)
{
    float alpha = wash->opacity;
    return (mon_shading){
        {mon_byte_of(wash->keep[0] * alpha), mon_byte_of(wash->keep[1] * alpha),
         mon_byte_of(wash->keep[2] * alpha), mon_byte_of(alpha)},
        {mon_byte_of(wash->add[0] * alpha), mon_byte_of(wash->add[1] * alpha),
         mon_byte_of(wash->add[2] * alpha), 0},
    };
}

mon_color mon_wash_color(const mon_wash *wash, mon_color color)
{
    return (mon_color){mon_byte_of(share_of(color.r) * wash->keep[0] + wash->add[0]),
                       mon_byte_of(share_of(color.g) * wash->keep[1] + wash->add[1]),
                       mon_byte_of(share_of(color.b) * wash->keep[2] + wash->add[2]),
                       mon_byte_of(share_of(color.a) * wash->opacity)};
}
