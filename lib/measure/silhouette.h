// The small quantities in which the rules describe a silhouette.
#ifndef MON_MEASURE_SILHOUETTE_H
#define MON_MEASURE_SILHOUETTE_H

#include "image/mask.h"
#include "sprite/geometry.h"

typedef struct {
    double x, y;
} mon_vector;

// A value for each pair of compass directions.
typedef struct {
    float of[MON_DIRECTION_COUNT][MON_DIRECTION_COUNT];
} mon_pair_matrix;

// A reordering: the art now filed under `view_at[d]` belongs at direction d.
typedef struct {
    mon_direction view_at[MON_DIRECTION_COUNT];
} mon_order;

#define MON_SAME_ORDER ((mon_order){{MON_S, MON_SW, MON_W, MON_NW, MON_N, MON_NE, MON_E, MON_SE}})

// Of a set of pixels, as squares. All zero for none.
typedef struct {
    double area;
    mon_vector centre; // from the cell's top left corner
    double xx, xy, yy; // variances and covariance
} mon_moments;

// Of `count` masks laid over one another.
mon_moments mon_moments_of(const mon_mask_stats *stats, int count);

#endif
