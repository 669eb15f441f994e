// How a clip's directions compare with one another. The matrices are computed once, so the cost of
// any reordering of the directions is a few look-ups.
#ifndef MON_VALIDATE_VIEWS_H
#define MON_VALIDATE_VIEWS_H

#include "validate/blot.h"
#include "validate/profile.h"

typedef struct {
    double x, y;
} mon_vector;

// Everything is indexed by the compass, and is zero for directions that the catalog lacks.
typedef struct {
    mon_blot blots[MON_DIRECTION_COUNT];
    mon_pair_matrix mirrored; // IoU of one blot and the reflection of the other
    mon_pair_matrix alike;    // IoU of the same frames, pooled
    mon_pair_matrix opposite; // IoU of the same frames' column counts, one of them reflected
    mon_pair_matrix colour_distance;
} mon_views;

// Compares the clip as it would be with each direction moved by its `shifts`.
mon_views mon_views_compare(mon_arena *arena, const mon_profile *profile, mon_point pivot,
                            const mon_point shifts[MON_DIRECTION_COUNT]);

// How unlike a turning creature the 8 views are, if `view_at[d]` were shown as direction d.
double mon_views_order_cost(const mon_views *views,
                            const mon_direction view_at[MON_DIRECTION_COUNT]);

// The centre of a direction's silhouettes from the pivot, y down; zero if they are all empty.
mon_vector mon_view_centre(const mon_profile *profile, mon_point pivot, mon_direction direction);

// Fills `blots`, by the compass, from the clip as it is.
void mon_view_blots(mon_arena *arena, const mon_profile *profile, int reach,
                    mon_blot blots[MON_DIRECTION_COUNT]);

#endif
