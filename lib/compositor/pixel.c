#include "compositor/pixel.h"

mon_premul mon_premultiply(mon_color color)
{
    unsigned alpha = color.a;
    return (mon_premul){mon_div255(color.r * alpha), mon_div255(color.g * alpha),
                        mon_div255(color.b * alpha), color.a};
}

static uint8_t straight(unsigned value, unsigned alpha)
{
    return alpha ? mon_saturate((value * 255 + alpha / 2) / alpha) : 0;
}

mon_color mon_unpremultiply(mon_premul pixel)
{
    return (mon_color){straight(pixel.r, pixel.a), straight(pixel.g, pixel.a),
                       straight(pixel.b, pixel.a), pixel.a};
}
