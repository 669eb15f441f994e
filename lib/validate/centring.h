// Where a clip's axis of rotation lies. Seen from opposite sides, a body's centre is as far left of
// its axis as right, so the mean over a whole rose is the axis, however lopsided the creature.
#ifndef MON_VALIDATE_CENTRING_H
#define MON_VALIDATE_CENTRING_H

#include <stdbool.h>

#include "validate/profile.h"

// Whether each direction's opposite is there too.
bool mon_rose_is_balanced(const mon_rose *rose);

// How far right of the pivot the axis lies. The profile's rose is balanced.
double mon_axis_offset(const mon_profile *profile, mon_point pivot);

#endif
