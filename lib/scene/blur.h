// Three box blurs, which together are close to a Gaussian. Each is a running sum, so a pixel costs
// the same at any radius.
#ifndef MON_SCENE_BLUR_H
#define MON_SCENE_BLUR_H

#include "monster_assets/compositor.h"

enum { MON_FINE_STEPS = 256, MON_BLUR_MAX_RADIUS = 4096 };

// Premultiplied RGBA, with MON_FINE_STEPS to a byte's one, so that six passes show no bands.
typedef struct {
    uint16_t channels[4];
} mon_fine_pixel;

// `share` is from 0 to 1.
mon_fine_pixel mon_fine_of(mon_premul pixel, float share);
mon_premul mon_fine_rounded(mon_fine_pixel pixel);

// In bytes: the picture, and room to work after it.
size_t mon_blur_memory_size(int width, int height);

// Spreads each pixel `radius` each way. Past the border, the last pixel repeats, so that an opaque
// picture stays opaque.
void mon_blur(mon_fine_pixel *memory, int width, int height, int radius);

#endif
