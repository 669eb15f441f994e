// The loops of the vector kernels, written once. The file that includes this defines:
//
//     vector                  the type that holds several pixels, with load() and store()
//     blend()                 mon_over() for each pixel
//     select_opaque()         the same, where each top pixel is opaque or clear
//     shading_lanes           a mon_shading as spread() gives it
//     shaded()                mon_shade() for each pixel
//     KERNEL                  what precedes each function
//     KERNELS                 the name of the table
#include "compositor/kernel.h"

enum { LANES = sizeof(vector) / sizeof(mon_premul) };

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
        for (int x = 0; x < MON_BLOCK_WIDTH; x += LANES)
            store(at + x, select_opaque(load(run.blocks[i].pixels + x), load(at + x)));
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
