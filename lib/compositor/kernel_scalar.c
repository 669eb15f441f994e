#include "compositor/kernel.h"
#include "compositor/pixel.h"

static void over(mon_premul *to, const mon_premul *from, size_t count)
{
    for (size_t i = 0; i < count; i++)
        to[i] = mon_over(from[i], to[i]);
}

static void shade(mon_premul *to, const mon_premul *from, size_t count, mon_shading shading)
{
    for (size_t i = 0; i < count; i++)
        to[i] = mon_shade(from[i], shading);
}

static void stamp(mon_landing to, const mon_block_run runs[MON_BLOCK_KINDS])
{
    for (const mon_block_run *run = runs; run < runs + MON_BLOCK_KINDS; run++)
        for (size_t i = 0; i < run->count; i++)
            over(mon_landing_at(to, run->places[i]), run->blocks[i].pixels, MON_BLOCK_WIDTH);
}

static void stamp_shaded(mon_landing to, mon_block_run run, mon_shading shading)
{
    for (size_t i = 0; i < run.count; i++) {
        mon_block shaded;
        shade(shaded.pixels, run.blocks[i].pixels, MON_BLOCK_WIDTH, shading);
        over(mon_landing_at(to, run.places[i]), shaded.pixels, MON_BLOCK_WIDTH);
    }
}

const mon_kernels mon_kernels_scalar = {over, shade, stamp, stamp_shaded};
