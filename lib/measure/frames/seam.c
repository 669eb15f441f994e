#include <math.h>

#include "measure/frames/suspects.h"

// A loop whose least step is under this holds poses on purpose, or hardly moves.
#define HELD_CHANGE 0.005
// Shorter loops have too few other steps for the last to stand out from.
#define JUMP_MIN_FRAMES 4
// A body sways by about this share of its length from frame to frame.
#define SWAY 0.04

// From a frame to the next, as a mean over the directions.
typedef struct {
    double pose, place;
} change;

static change change_after(const mon_footage *footage, int frame)
{
    change mean = {0};
    for (int view = 0; view < footage->rose.count; view++) {
        const mon_shot *shot = mon_footage_shot(footage, view, frame);
        const mon_shot *next = mon_footage_shot(footage, view, (frame + 1) % footage->frames);
        mean.pose += shot->step / footage->rose.count;
        mean.place += mon_footage_move(footage, shot, next) / footage->rose.count;
    }
    return mean;
}

static bool last_repeats_first(const mon_footage *footage)
{
    for (int view = 0; view < footage->rose.count; view++) {
        mon_image first = mon_sheet_view(footage->sheet, view, 0);
        mon_image last = mon_sheet_view(footage->sheet, view, footage->frames - 1);
        if (!mon_image_equal(&first, &last))
            return false;
    }
    return true;
}

mon_seam mon_seam_measure(const mon_footage *footage)
{
    int last = footage->frames - 1;
    double least = INFINITY;
    change greatest = {0};
    if (!footage->loops || last < 2 || !mon_footage_is_drawn(footage, last))
        return (mon_seam){0};
    for (int frame = 0; frame < last; frame++) {
        if (!mon_footage_is_drawn(footage, frame))
            return (mon_seam){0};
        change step = change_after(footage, frame);
        least = fmin(least, step.pose + step.place);
        greatest = (change){fmax(greatest.pose, step.pose), fmax(greatest.place, step.place)};
    }
    change wrap = change_after(footage, last);
    mon_seam seam = {.repeats = last_repeats_first(footage)};
    if (least >= HELD_CHANGE)
        seam.stall = fmax(1 - (wrap.pose + wrap.place) / least, 0);
    if (footage->frames >= JUMP_MIN_FRAMES)
        seam.jump = fmax(wrap.pose / (greatest.pose + MON_SLIGHT_DISTANCE),
                         wrap.place / (greatest.place + SWAY));
    return seam;
}
