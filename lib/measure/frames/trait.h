// What should stay the same in all of a creature's frames: its size, brightness, tint and shadow.
// Each is read in three ways, as logarithms. Scaling or recolouring a frame moves all three alike,
// while a new pose moves them apart, so a difference counts only as far as all three confirm it.
#ifndef MON_MEASURE_FRAMES_TRAIT_H
#define MON_MEASURE_FRAMES_TRAIT_H

#include <math.h>

#include "measure/profile.h"

typedef enum {
    MON_TRAIT_SIZE,
    MON_TRAIT_BRIGHTNESS,
    MON_TRAIT_RED_TO_GREEN,
    MON_TRAIT_RED_TO_BLUE,
    MON_TRAIT_GREEN_TO_BLUE,
    MON_TRAIT_SHADOW,
    MON_TRAIT_COUNT,
} mon_trait_kind;

static inline bool mon_trait_is_tint(mon_trait_kind kind)
{
    return kind >= MON_TRAIT_RED_TO_GREEN && kind <= MON_TRAIT_GREEN_TO_BLUE;
}

// The three readings of a size. An area is read as its square root.
enum { MON_BY_AREA, MON_BY_WIDTH, MON_BY_HEIGHT, MON_READING_COUNT };

typedef struct {
    double by[MON_READING_COUNT]; // NAN in a frame that is blank, or too small to tell
} mon_reading_set;

// One trait of one clip. Arrays are by direction.
typedef struct {
    int frames;
    mon_direction_set views; // those that have readings
    mon_reading_set *of_frames[MON_DIRECTION_COUNT];
    mon_reading_set usual[MON_DIRECTION_COUNT]; // the median over the frames
    mon_reading_set least[MON_DIRECTION_COUNT], most[MON_DIRECTION_COUNT];
} mon_trait;

mon_trait mon_trait_measure(mon_arena *arena, const mon_profile *profile, mon_trait_kind kind);

// The one that is nearer 0, or 0 if their signs differ or either is NAN.
static inline double mon_agreed(double a, double b)
{
    return a > 0 && b > 0 ? MON_MIN(a, b) : a < 0 && b < 0 ? MON_MAX(a, b) : 0;
}

// `value`, moved toward 0 by `doubt` and no further.
static inline double mon_discounted(double value, double doubt)
{
    return mon_agreed(value, value - copysign(doubt, value));
}

static inline mon_reading_set mon_readings_minus(mon_reading_set a, mon_reading_set b)
{
    return (mon_reading_set){{a.by[0] - b.by[0], a.by[1] - b.by[1], a.by[2] - b.by[2]}};
}

// How much greater `a` is than `b` by every reading; negative if it is less.
static inline double mon_readings_gap(mon_reading_set a, mon_reading_set b)
{
    mon_reading_set gaps = mon_readings_minus(a, b);
    return mon_agreed(gaps.by[0], mon_agreed(gaps.by[1], gaps.by[2]));
}

// As they are in a frame and its reflection.
bool mon_readings_equal(mon_reading_set a, mon_reading_set b);

// The share that the lesser of two things lacks, if their logarithms are `gap` apart.
static inline double mon_gap_share(double gap)
{
    return 1 - exp(-fabs(gap));
}

#endif
