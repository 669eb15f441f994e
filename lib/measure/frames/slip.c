#include "measure/frames/slip.h"

#include <stdlib.h>

static bool frames_are_near(int a, int b, int frames)
{
    return abs(a - b) <= 1 || abs(a - b) == frames - 1;
}

bool mon_slips_are_near(const mon_slip *a, const mon_slip *b, int frames)
{
    return frames_are_near(a->frame, b->frame, frames) ||
           frames_are_near(a->frame, b->other_frame, frames) ||
           frames_are_near(a->other_frame, b->frame, frames) ||
           frames_are_near(a->other_frame, b->other_frame, frames);
}
