// How a clip's directions compare with one another. The matrices are computed once, so judging any
// reordering of the directions is a few look-ups.
#ifndef MON_MEASURE_DIRECTION_SIMILARITY_H
#define MON_MEASURE_DIRECTION_SIMILARITY_H

#include "measure/mean_silhouette.h"
#include "measure/profile.h"

// By the compass, and zero for directions that the catalog lacks.
typedef struct {
    mon_pair_matrix mirrored; // IoU of one mean silhouette and the other, reflected
    mon_pair_matrix opposite; // IoU of the same frames' column counts, one of them reflected
    mon_pair_matrix follows;  // how well the second does as the next direction after the first
} mon_direction_similarity;

// Compares the clip as it would be with each direction moved by its `shifts`.
mon_direction_similarity mon_similarity_measure(const mon_profile *profile, mon_point pivot,
                                                const mon_point shifts[MON_DIRECTION_COUNT]);

// How much the 8 views in this order look like a body that turns from S toward W. Only differences
// between orders mean anything, and turning the rose makes none.
double mon_similarity_turning(const mon_direction_similarity *similarity, const mon_order *order);

// How well the west views mirror the east ones, from 0 to 1.
double mon_similarity_symmetry(const mon_direction_similarity *similarity, const mon_order *order);

// Fills `means`, by the compass, from the clip as it is.
void mon_means_of_clip(mon_arena *arena, const mon_profile *profile, int reach,
                       mon_mean_silhouette means[MON_DIRECTION_COUNT]);

#endif
