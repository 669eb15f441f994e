// Compares species by their reference clips. Every species meets every other, so most pairs are
// ruled out by cheap bounds first. The bounds are exact: they lose no pair.
#ifndef MON_MEASURE_LOOKALIKE_H
#define MON_MEASURE_LOOKALIKE_H

#include <stdint.h>

#include "measure/mean_silhouette.h"
#include "measure/profile.h"

// The sums of a figure's rows, or of its columns, from its first that is not blank to its last.
typedef struct {
    int first, count;                     // counted from the pivot
    int32_t (*sums)[MON_DIRECTION_COUNT]; // by the compass, and zero for a direction that it lacks
} mon_projection;

// A clip's mean silhouettes, and the sums of their rows and of their columns.
typedef struct {
    mon_direction_set directions;
    mon_point pivot;
    mon_mean_silhouette means[MON_DIRECTION_COUNT];
    mon_projection rows, columns;
    int64_t mass;
} mon_figure;

typedef struct mon_likeness {
    const mon_profile *profile;
    mon_figure drawn;
    mon_figure resized; // to a standard size, about its own centre
    double radius;
    struct mon_likeness *narrowed; // the next that mon_likeness_beside() has kept
} mon_likeness;

// The profile must outlive it.
mon_likeness mon_likeness_make(mon_arena *arena, const mon_profile *profile);

// The same with only some of its directions, which then set its centre and its size.
mon_likeness mon_likeness_narrow(mon_arena *arena, const mon_likeness *whole,
                                 mon_direction_set directions);

// `own` in the directions that `other` has too. It keeps what it makes, so only the first call for
// those directions changes `own` or uses `arena`.
const mon_likeness *mon_likeness_beside(mon_arena *arena, mon_likeness *own,
                                        const mon_likeness *other);

// The IoU at the best small shift, pivot on pivot and over the directions that both have, if that
// is `wanted` or more; otherwise any value under `wanted`. With none in common it is 0.
double mon_figure_iou(const mon_figure *a, const mon_figure *b, double wanted);

#endif
