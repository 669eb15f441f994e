// A clip as a long exposure: for each direction and pixel, the share of frames that cover it. Two
// walks that are out of step have the same blot, which is why rules compare blots, not frames.
#ifndef MON_MEASURE_MEAN_SILHOUETTE_H
#define MON_MEASURE_MEAN_SILHOUETTE_H

#include <stddef.h>
#include <stdint.h>

#include "base/memory.h"
#include "image/image.h"

// The value of a pixel that every frame covers. Most frame counts divide it, so most shares are
// exact, and it fits a byte, so that comparing is one vector instruction for 16 pixels or more.
#define MON_BLOT_FULL 240

// A blank margin of `reach` pixels surrounds the cell. Shifting one blot against another is then
// only an offset into its bytes.
typedef struct {
    mon_size cell;
    int reach;
    int stride;
    uint8_t *origin; // pixel 0, 0
    int64_t mass;    // the sum of the values
} mon_blot;

mon_blot mon_blot_new(mon_arena *arena, mon_size cell, int reach);

// Fills a new blot from the number of frames that cover each pixel.
void mon_blot_fill(mon_blot *blot, const uint16_t *counts, int frames);

// The reflection about the pixel corner `axis_x`. What leaves the cell still counts in `mass`.
mon_blot mon_blot_mirror(mon_arena *arena, const mon_blot *blot, int axis_x);

// The sum of the lesser of two values, with `b` moved by `shift`, which is within the reach.
int64_t mon_blot_overlap(const mon_blot *a, const mon_blot *b, mon_point shift);

// Intersection over union, from an overlap and the two masses. Two blanks are alike.
double mon_iou(int64_t overlap, int64_t mass_a, int64_t mass_b);

#endif
