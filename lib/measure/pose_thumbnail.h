// A clip's first frame as a thumbnail: each direction shrunk to a few pixels about its own
// centre, at a size that the creature's own sets, less what all directions have in common. What is
// left says which way it faces. Clips start from much the same stance, so they match
// direction for direction even where one was moved or drawn smaller.
#ifndef MON_MEASURE_POSE_THUMBNAIL_H
#define MON_MEASURE_POSE_THUMBNAIL_H

#include <stdint.h>

#include "image/image.h"
#include "image/mask.h"
#include "measure/silhouette.h"
#include "sprite/direction.h"
#include "sprite/sheet_pixels.h"

#define MON_THUMBNAIL_SIDE 16
#define MON_THUMBNAIL_VALUES (MON_THUMBNAIL_SIDE * MON_THUMBNAIL_SIDE * 4)

typedef struct {
    int8_t of[MON_DIRECTION_COUNT][MON_THUMBNAIL_VALUES]; // coverage, then each channel of colour
    // How far the colours on the body move left from each direction to each other. The side that
    // faces the camera moves left as the creature turns from S toward W.
    mon_pair_matrix flow;
} mon_pose_thumbnail;

// One direction's first frame.
typedef struct {
    mon_mask mask;
    const mon_mask_stats *stats;
} mon_first_frame;

// `frames` is in the order of `rose`. The thumbnail is by the compass, and blank for directions
// that the rose lacks. It is all blank if one of the frames is.
void mon_thumbnail_make(mon_pose_thumbnail *thumbnail, const mon_sheet *sheet,
                        const mon_first_frame *frames, const mon_rose *rose);

// The correlation of each direction of `a` with each of `b`: about 1 for the same view.
mon_pair_matrix mon_thumbnail_match(const mon_pose_thumbnail *a, const mon_pose_thumbnail *b);

#endif
