#include "review/preview/turntable.h"

#include <math.h>

enum {
    SHORTEST_LAP = 5 * MON_TICKS_PER_SECOND,
    LONGEST_CLIP = 60 * MON_TICKS_PER_SECOND, // a longer one is hurried
    LAP_CHOICES = 2 * MON_TICKS_PER_SECOND,
};

static double clip_ticks(const mon_asset *asset)
{
    return asset->timeline.frames * MON_TICKS_PER_SECOND / asset->timeline.fps;
}

static int64_t plays_in(const mon_asset *asset, int lap_ticks)
{
    return llround(fmax(1, lap_ticks / clip_ticks(asset)));
}

static double worst_speed_error(const mon_catalog *catalog, int lap_ticks)
{
    double worst = 0;
    for (size_t i = 0; i < catalog->species_count; i++) {
        const mon_asset *asset = catalog->species[i].reference;
        double speed = (double)plays_in(asset, lap_ticks) * clip_ticks(asset) / lap_ticks;
        worst = fmax(worst, fabs(speed - 1));
    }
    return worst;
}

int mon_turntable_lap_ticks(const mon_catalog *catalog)
{
    double longest = 0;
    for (size_t i = 0; i < catalog->species_count; i++)
        longest = fmax(longest, clip_ticks(catalog->species[i].reference));
    int first = (int)fmax(SHORTEST_LAP, fmin(longest, LONGEST_CLIP));
    int best = first;
    for (int lap = first + 1; lap <= first + LAP_CHOICES; lap++)
        if (worst_speed_error(catalog, lap) < worst_speed_error(catalog, best))
            best = lap;
    return best;
}

// The directions in the order of the compass, from the south.
static mon_direction direction_after(const mon_rose *rose, int64_t turns)
{
    for (mon_direction direction = MON_S;; direction = mon_direction_turn(direction, 1))
        if (mon_rose_slot(rose, direction) >= 0 && turns-- == 0)
            return direction;
}

// How many frames have ended after `part` / `whole` frames of the mean length.
static int64_t step_at(const mon_timeline *timeline, int64_t part, int whole)
{
    if (!timeline->durations_ms)
        return part / whole;
    int64_t play = (int64_t)whole * timeline->frames;
    double ms =
        (double)(part % play) / (double)play * mon_frame_start_ms(timeline, timeline->frames);
    int frame = 0;
    while (frame + 1 < timeline->frames && mon_frame_start_ms(timeline, frame + 1) <= ms)
        frame++;
    return part / play * timeline->frames + frame;
}

mon_turntable_cell mon_turntable_cell_at(const mon_asset *asset, const mon_rose *rose,
                                         int lap_ticks, int tick)
{
    int64_t directions = rose->count;
    int64_t steps = plays_in(asset, lap_ticks) * asset->timeline.frames;
    int64_t step = step_at(&asset->timeline, tick * steps, lap_ticks);
    // A turn waits for a new frame, unless frames are too few to show every direction.
    int64_t turns = steps >= directions ? step * directions / steps : tick * directions / lap_ticks;
    return (mon_turntable_cell){
        mon_rose_nearest_slot(&asset->geometry.directions, direction_after(rose, turns)),
        (int)(step % asset->timeline.frames)};
}
