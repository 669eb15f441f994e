// The vector kernels, written once. The file that includes this defines:
//
//     vector     the integer vector type
//     V(name)    the intrinsic of that name, as _mm_name is
//     W(name)    one on the whole vector, as _mm_name_si128 is
//     KERNEL     what precedes each function
//     KERNELS    the name of the table
//
// A pixel's red and blue are worked on in one set of 16-bit lanes and its green and alpha in
// another, which needs no unpacking.
#include <string.h>

#include "compositor/kernel.h"

enum { LANES = sizeof(vector) / sizeof(mon_premul) };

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

KERNEL void over(mon_premul *to, const mon_premul *from, size_t count)
{
    size_t i = 0;
    for (; i + LANES <= count; i += LANES)
        store(to + i, blend(load(from + i), load(to + i)));
    if (i < count)
        mon_kernels_scalar.over(to + i, from + i, count - i);
}

KERNEL void shade(mon_premul *to, const mon_premul *from, size_t count, mon_shading shading)
{
    shading_lanes by = spread(shading);
    size_t i = 0;
    for (; i + LANES <= count; i += LANES)
        store(to + i, shaded(load(from + i), by));
    if (i < count)
        mon_kernels_scalar.shade(to + i, from + i, count - i, shading);
}

KERNEL void stamp(mon_landing to, const mon_block_run runs[MON_BLOCK_KINDS])
{
    mon_block_run run = runs[MON_BLOCK_HARD];
    for (size_t i = 0; i < run.count; i++) {
        mon_premul *at = mon_landing_at(to, run.places[i]);
        for (int x = 0; x < MON_BLOCK_WIDTH; x += LANES) {
            vector top = load(run.blocks[i].pixels + x);
            store(at + x, W(or)(top, W(andnot)(V(srai_epi32)(top, 31), load(at + x))));
        }
    }
    run = runs[MON_BLOCK_SOFT];
    for (size_t i = 0; i < run.count; i++) {
        mon_premul *at = mon_landing_at(to, run.places[i]);
        for (int x = 0; x < MON_BLOCK_WIDTH; x += LANES)
            store(at + x, blend(load(run.blocks[i].pixels + x), load(at + x)));
    }
    run = runs[MON_BLOCK_SOLID];
    for (size_t i = 0; i < run.count; i++) {
        mon_premul *at = mon_landing_at(to, run.places[i]);
        for (int x = 0; x < MON_BLOCK_WIDTH; x += LANES)
            store(at + x, load(run.blocks[i].pixels + x));
    }
}

KERNEL void stamp_shaded(mon_landing to, mon_block_run run, mon_shading shading)
{
    shading_lanes by = spread(shading);
    for (size_t i = 0; i < run.count; i++) {
        mon_premul *at = mon_landing_at(to, run.places[i]);
        for (int x = 0; x < MON_BLOCK_WIDTH; x += LANES)
            store(at + x, blend(shaded(load(run.blocks[i].pixels + x), by), load(at + x)));
    }
}

const mon_kernels KERNELS = {over, shade, stamp, stamp_shaded};
