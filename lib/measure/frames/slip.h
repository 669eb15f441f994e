// One fault in a clip's motion, as it is measured.
#ifndef MON_MEASURE_FRAMES_SLIP_H
#define MON_MEASURE_FRAMES_SLIP_H

#include "image/image.h"
#include "sprite/direction.h"

typedef enum { MON_JITTER, MON_FACING, MON_EXCHANGE, MON_SLIP_KIND_COUNT } mon_slip_kind;

// The score of a frame that has the very pixels of another direction's.
#define MON_COPY_SCORE 1.0

typedef struct {
    double score; // 0 in an unused place
    mon_direction direction;
    mon_direction twin; // its reflection, which has the same slip, or else `direction`
    int frame;
    mon_point displacement; // MON_JITTER
    mon_direction faces;    // MON_FACING: or none if it is reflected
    int is_copy;            // MON_FACING: of the frame of `faces`
    int other_frame;        // MON_EXCHANGE: the later one; otherwise the same as `frame`
} mon_slip;

// How a loop wraps. Zeroed if the clip does not loop, or is too short to tell.
typedef struct {
    double stall;    // up to 1: how much less its last step changes than the least of the others
    double jump;     // how many times as much it changes as the greatest, in pose or in place
    int64_t repeats; // whether the last frame has the very pixels of the first, in every direction
} mon_seam;

// Whether one is within a frame of the other, where a slip upsets the measures of all directions.
bool mon_slips_are_near(const mon_slip *a, const mon_slip *b, int frames);

#endif
