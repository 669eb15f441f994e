// The blend modes, in sRGB or in linear light. Normal blending in sRGB is the kernels' job.
#ifndef MON_COMPOSITOR_BLEND_H
#define MON_COMPOSITOR_BLEND_H

#include "monster_assets/compositor.h"

// Enough steps that every byte comes back as it was, with three to spare between the darkest two.
enum { MON_LINEAR_STEPS = 16384 };

typedef struct {
    float linear[256];
    uint8_t srgb[MON_LINEAR_STEPS + 1];
} mon_gamma;

void mon_gamma_fill(mon_gamma *gamma);

// With a NULL `gamma`, it blends the sRGB values.
void mon_blend_row(mon_premul *to, const mon_premul *from, size_t count, mon_blend mode,
                   const mon_gamma *gamma);

#endif
