// How light a frame is, what colour it is, and how much baked shadow lies under it. A wrong
// exposure or tint changes the whole body, while a prop, a wound or a flame changes a part of it.
// So the two halves of the body are measured apart.
#ifndef MON_MEASURE_FRAMES_TONE_H
#define MON_MEASURE_FRAMES_TONE_H

#include "image/mask.h"

// Levels are in steps of this many to one level of a pixel.
#define MON_TONE_STEPS 256

// Any bytes are a valid value, so it can be cached as it is. Arrays are by half, from the top.
typedef struct {
    uint16_t levels[2];   // the mean of red, green and blue
    uint16_t tints[2][3]; // the mean share of each in a pixel, so a bright prop weighs no more
    uint16_t highlight;   // a mean level in which the lightest pixels count most
    uint16_t measured;    // 0 if either half has too few pixels
    uint32_t shadow_area;
} mon_frame_tone;

// Of a cell whose silhouette is `mask`.
mon_frame_tone mon_frame_tone_measure(const mon_image *cell, mon_mask mask,
                                      const mon_mask_stats *stats);

#endif
