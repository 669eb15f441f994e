// The frames that break a clip's motion. A lunge or a held pose shows in every direction, and a
// slip in one, so each measure asks how much better one direction would agree with the rest if the
// slip were undone. The likeliest slips are kept with their scores, and the rules hold those to
// limits.
#ifndef MON_MEASURE_FRAMES_MOTION_H
#define MON_MEASURE_FRAMES_MOTION_H

#include "base/records.h"
#include "catalog/catalog.h"
#include "image/mask.h"

typedef enum { MON_JITTER, MON_FACING, MON_EXCHANGE, MON_SLIP_KIND_COUNT } mon_slip_kind;

#define MON_MAX_SLIPS 4 // of each kind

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

typedef struct {
    mon_slip slips[MON_SLIP_KIND_COUNT][MON_MAX_SLIPS]; // the likeliest first
    mon_seam seam;
} mon_motion;

// `stats` are those of the sheet's cells.
mon_motion mon_motion_measure(const mon_asset *asset, const mon_image *sheet,
                              const mon_mask_stats *stats);

// Reads what MON_WRITE() wrote, and fails on a slip that is not in a clip of this shape.
void mon_motion_read(mon_reader *reader, const mon_rose *rose, int frames, mon_motion *motion);

// Whether one is within a frame of the other, where a slip upsets the measures of all directions.
bool mon_slips_are_near(const mon_slip *a, const mon_slip *b, int frames);

#endif
