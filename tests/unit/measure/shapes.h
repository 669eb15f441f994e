// Clips made of rectangles, whose every measure can be worked out by hand.
#ifndef MON_TESTS_MEASURE_SHAPES_H
#define MON_TESTS_MEASURE_SHAPES_H

#include "measure/profile.h"

#define PIVOT ((mon_point){24, 47})
#define GREY ((mon_rgba){128, 128, 128, 255})
enum { EVERY = -1, FRAMES = 2 };

// Draws on a clip of 8 directions and FRAMES frames, in cells of 48x56. `direction` and `frame` may
// be EVERY.
void paint(int direction, int frame, mon_rect rect, mon_rgba colour);

// Profiles what was painted, and starts a blank clip. The profile lasts until the next call.
const mon_profile *finish_clip(void);

#endif
