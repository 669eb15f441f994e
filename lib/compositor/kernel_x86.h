// What kernel_vector.h needs, written once for SSE2 and AVX2. The file that includes this defines
// `vector` and KERNEL, and:
//
//     V(name)    the intrinsic of that name, as _mm_name is
//     W(name)    one on the whole vector, as _mm_name_si128 is
//
// A pixel's red and blue are worked on in one set of 16-bit lanes and its green and alpha in
// another, which needs no unpacking.
#include <string.h>

#include "compositor/kernel.h"

KERNEL vector load(const mon_premul *pixels)
{
    return W(loadu)((const vector *)(const void *)pixels);
}

KERNEL void store(mon_premul *pixels, vector value)
{
    W(storeu)((vector *)(void *)pixels, value);
}

KERNEL vector red_blue(vector pixels)
{
    return W(and)(pixels, V(set1_epi16)(0xFF));
}

KERNEL vector green_alpha(vector pixels)
{
    return V(srli_epi16)(pixels, 8);
}

KERNEL vector alpha_alpha(vector pixels)
{
    return V(shufflehi_epi16)(V(shufflelo_epi16)(green_alpha(pixels), 0xF5), 0xF5);
}

// Each is a product plus 128, as mon_div255() has it.
KERNEL vector divide_and_join(vector of_red_blue, vector of_green_alpha)
{
    vector factor = V(set1_epi16)(257);
    return W(or)(V(mulhi_epu16)(of_red_blue, factor),
                 V(slli_epi16)(V(mulhi_epu16)(of_green_alpha, factor), 8));
}

KERNEL vector blend(vector top, vector below)
{
    vector rest = W(xor)(alpha_alpha(top), V(set1_epi16)(0xFF));
    vector half = V(set1_epi16)(128);
    return V(adds_epu8)(
        top, divide_and_join(V(add_epi16)(V(mullo_epi16)(red_blue(below), rest), half),
                             V(add_epi16)(V(mullo_epi16)(green_alpha(below), rest), half)));
}

KERNEL vector select_opaque(vector top, vector below)
{
    return W(or)(top, W(andnot)(V(srai_epi32)(top, 31), below));
}

typedef struct {
    vector multiply, add;
} shading_lanes;

KERNEL shading_lanes spread(mon_shading shading)
{
    int32_t both[2];
    memcpy(both, &shading, sizeof both);
    return (shading_lanes){V(set1_epi32)(both[0]), V(set1_epi32)(both[1])};
}

// The sum, held to 255 * 255 by saturating at 510 more than that, plus 128.
KERNEL vector shade_lanes(vector value, vector alpha, vector multiply, vector add)
{
    vector sum = V(adds_epu16)(V(mullo_epi16)(value, multiply), V(mullo_epi16)(alpha, add));
    return V(sub_epi16)(V(adds_epu16)(sum, V(set1_epi16)(510)), V(set1_epi16)(510 - 128));
}

KERNEL vector shaded(vector pixels, shading_lanes by)
{
    vector alpha = alpha_alpha(pixels);
    return divide_and_join(
        shade_lanes(red_blue(pixels), alpha, red_blue(by.multiply), red_blue(by.add)),
        shade_lanes(green_alpha(pixels), alpha, green_alpha(by.multiply), green_alpha(by.add)));
}
