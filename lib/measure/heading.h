// Which way a creature faces. Its front and back have much the same silhouette, so this goes by how
// it walks and leans. Both measures take all 8 directions.
#ifndef MON_MEASURE_HEADING_H
#define MON_MEASURE_HEADING_H

#include "measure/profile.h"

// From 1 if the feet slide against the heading, as planted feet do, to -1 if they slide with it.
double mon_heading_slide(const mon_profile *profile, const mon_order *order);

// Positive if the top of the body is ahead of its base, as a head mostly is.
double mon_heading_lean(const mon_profile *profile, const mon_order *order);

#endif
