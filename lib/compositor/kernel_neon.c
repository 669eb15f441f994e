// NEON multiplies bytes into 16-bit lanes and narrows them again in one step each, so the channels
// stay in the order that memory has them.
#include "compositor/kernel.h"

#ifdef MON_HAS_NEON
#include <arm_neon.h>
#include <string.h>

typedef uint8x16_t vector;
#define KERNEL static inline

KERNEL vector load(const mon_premul *pixels)
{
    return vld1q_u8((const uint8_t *)pixels);
}

KERNEL void store(mon_premul *pixels, vector value)
{
    vst1q_u8((uint8_t *)pixels, value);
}

// Each pixel's alpha, in all four of its channels.
KERNEL vector alphas(vector pixels)
{
    static const uint8_t places[] = {3, 3, 3, 3, 7, 7, 7, 7, 11, 11, 11, 11, 15, 15, 15, 15};
    return vqtbl1q_u8(pixels, vld1q_u8(places));
}

typedef struct {
    uint16x8_t low, high;
} products;

KERNEL products multiply(vector a, vector b)
{
    return (products){vmull_u8(vget_low_u8(a), vget_low_u8(b)), vmull_high_u8(a, b)};
}

// mon_div255(): with t = x + 128, t * 257 >> 16 is (t + (t >> 8)) >> 8, and each of these two
// instructions adds the 128 as it rounds.
KERNEL vector divide(products x)
{
    return vraddhn_high_u16(vraddhn_u16(x.low, vrshrq_n_u16(x.low, 8)), x.high,
                            vrshrq_n_u16(x.high, 8));
}

KERNEL vector blend(vector top, vector below)
{
    return vqaddq_u8(top, divide(multiply(below, vmvnq_u8(alphas(top)))));
}

KERNEL vector select_opaque(vector top, vector below)
{
    return vbslq_u8(alphas(top), top, below);
}

typedef struct {
    vector multiply, add;
} shading_lanes;

KERNEL shading_lanes spread(mon_shading shading)
{
    uint32_t both[2];
    memcpy(both, &shading, sizeof both);
    return (shading_lanes){vreinterpretq_u8_u32(vdupq_n_u32(both[0])),
                           vreinterpretq_u8_u32(vdupq_n_u32(both[1]))};
}

KERNEL uint16x8_t held_sum(uint16x8_t a, uint16x8_t b)
{
    return vminq_u16(vqaddq_u16(a, b), vdupq_n_u16(255 * 255));
}

KERNEL vector shaded(vector pixels, shading_lanes by)
{
    products kept = multiply(pixels, by.multiply);
    products added = multiply(alphas(pixels), by.add);
    return divide((products){held_sum(kept.low, added.low), held_sum(kept.high, added.high)});
}

#define KERNELS mon_kernels_neon
#include "compositor/kernel_vector.h"
#endif
