#include "compositor/blend.h"

#include <math.h>

#include "compositor/color_transform.h"

void mon_gamma_fill(mon_gamma *gamma)
{
    for (int i = 0; i < 256; i++) {
        double value = i / 255.0;
        gamma->linear[i] =
            (float)(value <= 0.04045 ? value / 12.92 : pow((value + 0.055) / 1.055, 2.4));
    }
    for (int i = 0; i <= MON_LINEAR_STEPS; i++) {
        double light = (double)i / MON_LINEAR_STEPS;
        gamma->srgb[i] = (uint8_t)lround(
            255 * (light <= 0.0031308 ? light * 12.92 : 1.055 * pow(light, 1 / 2.4) - 0.055));
    }
}

// Premultiplied, from 0 to 1.
typedef struct {
    float rgb[3], a;
} shares;

static shares decode(mon_premul pixel, const mon_gamma *gamma)
{
    float alpha = (float)pixel.a / 255;
    if (!gamma)
        return (shares){{(float)pixel.r / 255, (float)pixel.g / 255, (float)pixel.b / 255}, alpha};
    mon_color color = mon_unpremultiply(pixel);
    return (shares){{gamma->linear[color.r] * alpha, gamma->linear[color.g] * alpha,
                     gamma->linear[color.b] * alpha},
                    alpha};
}

static mon_premul encode(shares pixel, const mon_gamma *gamma)
{
    uint8_t rgb[3];
    for (int c = 0; c < 3; c++)
        rgb[c] =
            gamma ? gamma->srgb[(int)(mon_share(pixel.rgb[c] / pixel.a) * MON_LINEAR_STEPS + 0.5F)]
                  : mon_byte_of(pixel.rgb[c]);
    uint8_t alpha = mon_byte_of(pixel.a);
    return gamma ? mon_premultiply((mon_color){rgb[0], rgb[1], rgb[2], alpha})
                 : (mon_premul){rgb[0], rgb[1], rgb[2], alpha};
}

// What shows where both are present: the W3C's blend function, times both alphas.
static float mix(mon_blend mode, float top, float top_alpha, float below, float below_alpha)
{
    switch (mode) {
    case MON_BLEND_ADDITIVE:
        return top * below_alpha + below * top_alpha;
    case MON_BLEND_MULTIPLY:
        return top * below;
    case MON_BLEND_SCREEN:
        return top * below_alpha + below * top_alpha - top * below;
    case MON_BLEND_OVERLAY:
        return 2 * below <= below_alpha
                   ? 2 * top * below
                   : top_alpha * below_alpha - 2 * (below_alpha - below) * (top_alpha - top);
    default:
        return top * below_alpha;
    }
}

void mon_blend_row(mon_premul *to, const mon_premul *from, size_t count, mon_blend mode,
                   const mon_gamma *gamma)
{
    for (size_t i = 0; i < count; i++) {
        if (!from[i].a)
            continue;
        shares top = decode(from[i], gamma);
        shares below = decode(to[i], gamma);
        shares result = {.a = mode == MON_BLEND_ADDITIVE ? mon_share(top.a + below.a)
                                                         : top.a + below.a * (1 - top.a)};
        for (int c = 0; c < 3; c++)
            result.rgb[c] = top.rgb[c] * (1 - below.a) + below.rgb[c] * (1 - top.a) +
                            mix(mode, top.rgb[c], top.a, below.rgb[c], below.a);
        to[i] = encode(result, gamma);
    }
}
