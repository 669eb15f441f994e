// Compares species by their reference clips. Every species meets every other, so most pairs are
// ruled out by cheap bounds first. The bounds are exact: they lose no pair.
#ifndef MON_MEASURE_LOOKALIKE_H
#define MON_MEASURE_LOOKALIKE_H

#include <stdint.h>

#include "measure/mean_silhouette.h"
#include "measure/profile.h"

// A clip's mean silhouettes, and the sums of their rows and of their columns.
typedef struct {
    const mon_rose *directions;
    mon_mean_silhouette means[MON_DIRECTION_COUNT];
    int32_t *rows, *columns;
    int row_count, column_count;
    int64_t mass;
} mon_figure;

typedef struct {
    mon_figure drawn;
    mon_figure resized; // to a standard size, about its own centre
    double radius;
} mon_likeness;

mon_likeness mon_likeness_make(mon_arena *arena, const mon_profile *profile);

// The IoU over all directions at the best small shift, if that is `wanted` or more; otherwise any
// value under `wanted`.
double mon_figure_iou(const mon_figure *a, const mon_figure *b, double wanted);

#endif
