// How much larger one clip draws the creature than another does. A crouch or a fall changes a
// silhouette's size too, but also its proportions. So sizes are compared only between the frames
// whose proportions are most alike, in all the directions that both clips have.
#ifndef MON_MEASURE_FRAMES_POSE_SIZE_H
#define MON_MEASURE_FRAMES_POSE_SIZE_H

#include "measure/frames/trait.h"

// The logarithm of the ratio, from two MON_TRAIT_SIZEs; NAN if no poses are alike. With `strict`
// they must be the very same pose.
double mon_pose_size_gap(const mon_trait *own, const mon_trait *other, bool strict);

#endif
