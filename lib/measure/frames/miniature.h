// A frame blurred down to a fixed size, about its own centre of area. Frames are compared by these,
// so a comparison costs the same for any art, and sees a pose but not where it stands.
#ifndef MON_MEASURE_FRAMES_MINIATURE_H
#define MON_MEASURE_FRAMES_MINIATURE_H

#include "image/mask.h"

// Samples to each side of the centre. About as many span the creature's height.
#define MON_MINIATURE_REACH 12
#define MON_MINIATURE_SIDE (2 * MON_MINIATURE_REACH + 1)

// Premultiplied colour, and half the alpha, which would otherwise outweigh dark colours.
typedef struct {
    uint8_t samples[MON_MINIATURE_SIDE][MON_MINIATURE_SIDE][4];
} mon_miniature;

// Fills a zeroed miniature from a `cell` whose silhouette, which is not empty, has
// `stats`. A reflected cell gives exactly the reflected miniature.
void mon_miniature_make(mon_miniature *miniature, const mon_image *cell,
                        const mon_mask_stats *stats, double spacing_px);

void mon_miniature_reflect(mon_miniature *to, const mon_miniature *from);

// The sum of the differences of all samples.
int mon_miniature_difference(const mon_miniature *a, const mon_miniature *b);

#endif
