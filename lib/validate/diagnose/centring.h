// Where a clip's views lie about the pivot. As a body turns, its centre goes round its axis, so on
// screen it swings as a sine. Opposite views then cancel, however lopsided the creature, and a view
// that is off the curve has been moved.
#ifndef MON_VALIDATE_DIAGNOSE_CENTRING_H
#define MON_VALIDATE_DIAGNOSE_CENTRING_H

#include <stdbool.h>

#include "measure/profile.h"

typedef struct {
    double axis;                           // how far right of the pivot the creature turns
    mon_point strays[MON_DIRECTION_COUNT]; // by view: how far it lies from its place, if too far
    int stray_count;
    double furthest; // of any view from its place, along x or y
} mon_centring;

// Whether each direction's opposite is there too.
bool mon_rose_is_balanced(const mon_rose *rose);

// Views further than `limit` from their place are strays, and the axis is that of the rest. The
// axis takes a balanced rose, and strays take all 8 directions; without, they are zero.
mon_centring mon_centring_find(const mon_profile *profile, mon_point pivot, const mon_order *order,
                               double limit);

#endif
