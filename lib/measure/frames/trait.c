#include "measure/frames/trait.h"

#include "base/median.h"

// These are added before a logarithm is taken, so that a few levels of a dark colour, or a few
// pixels of shadow, do not make a great ratio.
#define BRIGHTNESS_FLOOR 2
#define SHADOW_FLOOR_PX 2
#define SHADOW_FLOOR_OF_AREA 0.01
// With a fringe of background on this share of its rim, a frame's size and colours are not its own.
#define FRINGED_SHARE 0.35
// What the order of a sum can change.
#define ROUNDING 1e-9

static const mon_reading_set unknown = {{NAN, NAN, NAN}};

static mon_reading_set size_of(const mon_mask_stats *stats)
{
    mon_moments moments = mon_moments_of(stats, 1);
    return (mon_reading_set){{[MON_BY_AREA] = log(moments.area) / 2,
                              [MON_BY_WIDTH] = log(moments.xx) / 2,
                              [MON_BY_HEIGHT] = log(moments.yy) / 2}};
}

static mon_reading_set brightness_of(const mon_frame_tone *tone)
{
    mon_reading_set set = {{tone->levels[0], tone->levels[1], tone->highlight}};
    for (int i = 0; i < MON_READING_COUNT; i++)
        set.by[i] = log(set.by[i] + BRIGHTNESS_FLOOR * MON_TONE_STEPS);
    return set;
}

static mon_reading_set tint_of(const mon_frame_tone *tone, int channel, int against)
{
    double upper = log((tone->tints[0][channel] + 1.0) / (tone->tints[0][against] + 1.0));
    double lower = log((tone->tints[1][channel] + 1.0) / (tone->tints[1][against] + 1.0));
    return (mon_reading_set){{upper, lower, (upper + lower) / 2}};
}

// As a share of the silhouette, so that a frame of another size has the same.
static mon_reading_set shadow_of(const mon_frame_tone *tone, double area)
{
    double shadow =
        log(((double)tone->shadow_area + SHADOW_FLOOR_PX) / area + SHADOW_FLOOR_OF_AREA);
    return (mon_reading_set){{shadow, shadow, shadow}};
}

static mon_reading_set read_frame(const mon_profile *profile, mon_direction view, int frame,
                                  mon_trait_kind kind)
{
    const mon_mask_stats *stats = mon_profile_stats(profile, view, frame);
    const mon_frame_tone *tone = &profile->tones[stats - profile->stats];
    if (profile->blemishes.of_cell[stats - profile->stats].fringe.share > FRINGED_SHARE)
        return unknown;
    if (!stats->area || (kind != MON_TRAIT_SIZE && kind != MON_TRAIT_SHADOW && !tone->measured))
        return unknown;
    switch (kind) {
    case MON_TRAIT_SIZE:
        return size_of(stats);
    case MON_TRAIT_BRIGHTNESS:
        return brightness_of(tone);
    case MON_TRAIT_RED_TO_GREEN:
        return tint_of(tone, 0, 1);
    case MON_TRAIT_RED_TO_BLUE:
        return tint_of(tone, 0, 2);
    case MON_TRAIT_GREEN_TO_BLUE:
        return tint_of(tone, 1, 2);
    default:
        return shadow_of(tone, stats->area);
    }
}

// `values` has room for every frame. A clip has few, so each is put in order as it comes.
static void sum_up(mon_trait *trait, mon_direction view, double *values)
{
    for (int i = 0; i < MON_READING_COUNT; i++) {
        size_t count = 0;
        for (int frame = 0; frame < trait->frames; frame++)
            if (!isnan(trait->of_frames[view][frame].by[i]))
                mon_insert_sorted(values, count++, trait->of_frames[view][frame].by[i]);
        if (!count)
            return;
        trait->usual[view].by[i] = (values[(count - 1) / 2] + values[count / 2]) / 2;
        trait->least[view].by[i] = values[0];
        trait->most[view].by[i] = values[count - 1];
    }
    trait->views |= 1U << view;
}

mon_trait mon_trait_measure(mon_arena *arena, const mon_profile *profile, mon_trait_kind kind)
{
    mon_trait trait = {.frames = profile->frames};
    double *values = MON_NEW(arena, double, (size_t)trait.frames);
    for (int slot = 0; slot < profile->directions.count; slot++) {
        mon_direction view = profile->directions.order[slot];
        trait.of_frames[view] = MON_NEW(arena, mon_reading_set, (size_t)trait.frames);
        for (int frame = 0; frame < trait.frames; frame++)
            trait.of_frames[view][frame] = read_frame(profile, view, frame, kind);
        sum_up(&trait, view, values);
    }
    return trait;
}

bool mon_readings_equal(mon_reading_set a, mon_reading_set b)
{
    mon_reading_set gaps = mon_readings_minus(a, b);
    return fabs(gaps.by[0]) + fabs(gaps.by[1]) + fabs(gaps.by[2]) < ROUNDING;
}
