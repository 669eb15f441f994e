// How a clip stands on the floor. Feet project above and below the pivot as a creature turns, and
// leave the ground as it walks, so each measure is of all directions, in the frame that is lowest.
// Lengths are in pixels, and down from the pivot.
#ifndef MON_MEASURE_FLOOR_H
#define MON_MEASURE_FLOOR_H

#include "measure/profile.h"

// The limits of floor-line, which `init --from` keeps to as it places a pivot.
enum { MON_FLOOR_SPREAD, MON_FLOOR_HOVER, MON_FLOOR_GAP, MON_FLOOR_SUNK };
// Shipped games have people who hover almost 3 px. So hovering is only a warning until it is this
// many times its limit.
#define MON_PLAIN_HOVER 1.5

// How far down the screen a step toward the camera goes, for each step that it would go across.
double mon_ground_slope(double elevation_deg);

// The mean over directions of the lowest pixel, with each view moved back by its `strays`. NAN if
// every cell is empty.
double mon_floor_depth(const mon_profile *profile, mon_point pivot,
                       const mon_point strays[MON_DIRECTION_COUNT]);

// How far down every direction reaches, or NAN if they differ. Views that are drawn on a baseline
// were lined up by their feet, and do not follow one camera's perspective.
double mon_floor_baseline(const mon_profile *profile, mon_point pivot);

// Half the width of the lowest part of the body, as a mean over directions and frames.
double mon_floor_footprint(const mon_profile *profile);

// The lowest that any point of the body could be, given all of its views: the underside of its
// visual hull. If this is above the pivot, nothing touches the floor. The search may stop at
// a frame that reaches `enough`.
double mon_floor_underside(const mon_profile *profile, mon_point pivot, const mon_order *order,
                           double elevation_deg, double enough);

// From 1 if the feet slide against the heading, as planted feet do, to -1 if they slide with it.
double mon_heading_slide(const mon_profile *profile, const mon_order *order);

// Positive if the top of the body is ahead of its base, as a head mostly is.
double mon_heading_lean(const mon_profile *profile, const mon_order *order);

#endif
