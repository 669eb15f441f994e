// The arithmetic of one pixel. It defines the answer, and every vector kernel matches it bit for
// bit.
#ifndef MON_COMPOSITOR_PIXEL_H
#define MON_COMPOSITOR_PIXEL_H

#include "monster_assets/compositor.h"

// To the nearest 1/256 of a pixel, as a GPU does it. Two tiles reach their common edge by different
// sums, and if it lies on pixel centres, the least error would open a seam. At this size, a
// double's last bit is worth 1/256.
static inline double mon_snapped(double position)
{
    double shifted = position + 0x1.8p44;
    return shifted - 0x1.8p44;
}

// x / 255, rounded, for x up to 255 * 255: 257 / 65536 is 1 / 255 to within the rounding.
static inline uint8_t mon_div255(unsigned x)
{
    return (uint8_t)((x + 128) * 257 >> 16);
}

static inline uint8_t mon_saturate(unsigned x)
{
    return (uint8_t)(x < 255 ? x : 255);
}

static inline mon_premul mon_over(mon_premul top, mon_premul below)
{
    unsigned rest = 255U - top.a;
    return (mon_premul){mon_saturate(top.r + mon_div255(below.r * rest)),
                        mon_saturate(top.g + mon_div255(below.g * rest)),
                        mon_saturate(top.b + mon_div255(below.b * rest)),
                        mon_saturate(top.a + mon_div255(below.a * rest))};
}

static inline uint8_t mon_shade_channel(unsigned value, unsigned alpha, unsigned multiply,
                                        unsigned add)
{
    unsigned sum = value * multiply + alpha * add;
    return mon_div255(sum < 255 * 255 ? sum : 255 * 255);
}

static inline mon_premul mon_shade(mon_premul p, mon_shading s)
{
    return (mon_premul){mon_shade_channel(p.r, p.a, s.multiply.r, s.add.r),
                        mon_shade_channel(p.g, p.a, s.multiply.g, s.add.g),
                        mon_shade_channel(p.b, p.a, s.multiply.b, s.add.b),
                        mon_shade_channel(p.a, p.a, s.multiply.a, s.add.a)};
}

static inline mon_premul mon_faded(mon_premul p, uint8_t opacity)
{
    return mon_shade(p, (mon_shading){.multiply = {opacity, opacity, opacity, opacity}});
}

static inline bool mon_shading_is_plain(mon_shading s)
{
    return (s.multiply.r & s.multiply.g & s.multiply.b & s.multiply.a) == 255 &&
           !(s.add.r | s.add.g | s.add.b | s.add.a);
}

#endif
