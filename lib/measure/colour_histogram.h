// How a direction's colours are spread over its height. A creature's front and back have nearly
// the same silhouette, and only colour tells them apart.
#ifndef MON_MEASURE_COLOUR_HISTOGRAM_H
#define MON_MEASURE_COLOUR_HISTOGRAM_H

#include <stdint.h>

#include "measure/silhouette.h"

#define MON_COLOUR_BANDS 6
#define MON_COLOUR_BINS 512 // 3 bits a channel

static inline int mon_colour_bin(mon_rgba pixel)
{
    // The product gathers the top 3 bits of red, green and blue, in that order, on top.
    uint32_t word = pixel.r | pixel.g << 8 | pixel.b << 16 | (uint32_t)pixel.a << 24;
    return (int)((word & 0xE0E0E0) * (1U << 24 | 1U << 13 | 1U << 2) >> 23);
}

typedef struct {
    int32_t count;
    float offset; // the sum of how far its pixels lie right of their silhouette's centre
} mon_colour_tally;

typedef struct {
    mon_colour_tally bins[MON_COLOUR_BANDS * MON_COLOUR_BINS];
} mon_histogram;

// The rows that the bands divide, in `y` and `height`: from the mean top of these silhouettes to
// their mean bottom.
mon_rect mon_histogram_span(const mon_mask_stats *stats, size_t count);

// Counts the pixels of `cell` that are under `mask`. The outer two bands take what lies beyond
// `span`.
void mon_histogram_add(mon_histogram *histogram, const mon_image *cell, mon_mask mask,
                       const mon_mask_stats *stats, mon_rect span);

// For each two of a clip's directions.
typedef struct {
    mon_pair_matrix distance; // L1, over the mean of them all
    // A part of the body shows most when it faces the camera, and just then it moves left as the
    // creature turns from S toward W. This is how much the colours do that from one view to the
    // other, as half a correlation. It holds at any elevation, and for steps of a quarter turn.
    mon_pair_matrix sweep;
    // How much each colour lies on the same side in both, as a correlation. A long body's head is
    // at another height in each view, but it stays on the left from SW to NW.
    mon_pair_matrix sides;
} mon_colour_comparison;

// Which colours each direction shows more of than the others, in each third of its height. A face
// or a cloak shows from the same side in any pose, so this matches between clips that stand
// differently.
typedef struct {
    int8_t of[MON_DIRECTION_COUNT][MON_COLOUR_BANDS / 2 * MON_COLOUR_BINS];
} mon_colour_signature;

// `histograms` is indexed by the compass, and there are 2 directions or more. `signature` starts
// zeroed.
mon_colour_comparison mon_histograms_compare(const mon_histogram *histograms,
                                             const mon_rose *directions,
                                             mon_colour_signature *signature);

// The correlation of each direction of `a` with each of `b`: about 1 for the same view.
mon_pair_matrix mon_signature_match(const mon_colour_signature *a, const mon_colour_signature *b);

#endif
