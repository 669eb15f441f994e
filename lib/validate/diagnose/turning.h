// A clip as a body that turns. Its views come in pairs that lie equally far to each side of its
// axis: opposite views, or mirror partners if the east views are the west ones flipped, which moves
// a weapon to the other hand. Views can be moved here, to try out what was done to them.
#ifndef MON_VALIDATE_DIAGNOSE_TURNING_H
#define MON_VALIDATE_DIAGNOSE_TURNING_H

#include <stdbool.h>

#include "measure/view_pairs.h"

// Arrays are by direction, with the views put in `order`. Places are from the pivot.
typedef struct {
    const mon_profile *profile;
    const mon_order *order;
    mon_direction_set directions;
    bool flipped;
    mon_direction partners[MON_DIRECTION_COUNT];
    double x[MON_DIRECTION_COUNT], y[MON_DIRECTION_COUNT]; // of the centre
    mon_estimate sums[MON_DIRECTION_COUNT];                // of a view and its partner, in x
    mon_point moved[MON_DIRECTION_COUNT];                  // by mon_turning_undo()
    double roughness; // how far opposite views disagree on their widths, in pixels
} mon_turning;

// False if a view is blank or lacks its opposite. `profile` and `order` must outlive it.
bool mon_turning_measure(mon_turning *body, const mon_profile *profile, mon_point pivot,
                         const mon_order *order);

static inline bool mon_turning_has(const mon_turning *body, mon_direction direction)
{
    return mon_set_has(body->directions, direction);
}

// Flipped views show the very line that they were flipped about, while S and N were placed by eye.
static inline bool mon_turning_shows_axis(const mon_turning *body, mon_direction direction)
{
    return mon_turning_has(body, direction) &&
           !(body->flipped && mon_direction_mirror(direction) == direction);
}

// Moves a view back by `shift`.
void mon_turning_undo(mon_turning *body, mon_direction direction, mon_point shift);

// How far right of the pivot the body turns. The doubt is how much of that some pair denies.
mon_estimate mon_turning_axis(const mon_turning *body);

// How far right of its place a view lies if its partner is in its own, judged by the pairs that
// agree. The doubt is infinite if those pairs cannot be identified. A pair at the pivot outweighs
// any number that are further off than `limit`.
mon_estimate mon_turning_excess(const mon_turning *body, mon_direction direction, double limit);

// How far a view's centre lies below where the others put it. The doubt is infinite if they cannot.
mon_estimate mon_turning_drop(const mon_turning *body, mon_direction direction);

// How much of that `drop` is in doubt because the view's lowest pixels do not share it.
double mon_turning_drop_denied(const mon_turning *body, mon_direction direction, double drop);

// The sum of squares that is left of `x`, by direction, once `share` of the swing that fits it best
// is taken away. As a body turns, any point of it swings from side to side as a sine.
double mon_turning_misfit(const mon_turning *body, const double *x, double share);

#endif
