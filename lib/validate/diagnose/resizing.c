#include "validate/diagnose/resizing.h"

#include "measure/frames/pose_size.h"
#include "validate/rule.h"

// Opposite views show how far apart two sizes are. Other evidence has only to say which of the two
// is wrong, and must show this share of the gap.
#define LEAST_SUPPORT 0.5
// What other clips say of a view counts this many times as much as its neighbours' heights.
#define WEIGHT_OF_CLIPS 3

// A death may shrink or melt, and is often drawn smaller so that the fallen body fits its cell.
static bool keeps_size(const mon_asset *asset)
{
    return asset->grounded || asset->timeline.loop;
}

static double clip_gap(const void *context, size_t clip, size_t other)
{
    const mon_species_trait *sizes = context;
    const mon_asset *assets = sizes->species->assets;
    if (!keeps_size(&assets[clip]) || !keeps_size(&assets[other]))
        return NAN;
    return mon_pose_size_gap(&sizes->clips[clip], &sizes->clips[other],
                             !assets[clip].grounded || !assets[other].grounded);
}

// The views that should be as large as this one: its opposite, and its mirror partner.
static mon_direction_set partners_of(const mon_trait *clip, mon_direction view)
{
    return (1U << mon_direction_turn(view, 4) | 1U << mon_direction_mirror(view)) & clip->views &
           ~mon_view_and_twin(clip, view);
}

typedef struct {
    double gap, size;
    double support; // for blaming this view, and not its partner
} suspicion;

static suspicion suspect(const mon_species_trait *sizes, size_t place, mon_direction view)
{
    const mon_trait *clip = &sizes->clips[place];
    double by_clips = mon_view_drift(sizes, place, view);
    by_clips = isnan(by_clips) ? 0 : by_clips;
    double by_height = mon_view_above_neighbours(clip, view).by[MON_BY_HEIGHT];
    mon_direction_set partners = partners_of(clip, view);
    if (!partners) {
        bool grounded = sizes->species->assets[place].grounded;
        return (suspicion){.gap = grounded ? mon_agreed(by_clips, by_height / LEAST_SUPPORT) : 0,
                           .size = exp(by_clips)};
    }
    double gap = NAN, likely = 0;
    for (mon_direction d = MON_S; d < MON_DIRECTION_COUNT; d++) {
        if (!mon_set_has(partners, d))
            continue;
        double own = mon_readings_gap(clip->usual[view], clip->usual[d]);
        gap = isnan(gap) ? own : mon_agreed(gap, own);
        likely += (clip->usual[view].by[MON_BY_AREA] - clip->usual[d].by[MON_BY_AREA]) /
                  __builtin_popcount(partners);
    }
    double sign = copysign(1, likely);
    double best = sign * fmax(sign * by_clips, sign * by_height);
    return (suspicion){mon_agreed(gap, best / LEAST_SUPPORT), exp(likely),
                       sign * (WEIGHT_OF_CLIPS * by_clips + by_height)};
}

static void weigh_views(const mon_species_trait *sizes, size_t place, mon_resizing *found)
{
    const mon_trait *clip = &sizes->clips[place];
    suspicion views[MON_DIRECTION_COUNT] = {0};
    for (mon_direction d = MON_S; d < MON_DIRECTION_COUNT; d++)
        if (mon_set_has(clip->views, d))
            views[d] = suspect(sizes, place, d);
    for (mon_direction d = MON_S; d < MON_DIRECTION_COUNT; d++) {
        const suspicion *own = &views[d], *opposite = &views[mon_direction_turn(d, 4)];
        bool excused =
            own->gap * opposite->gap < 0 && mon_rounded(opposite->support - own->support) >= 0;
        found->view_gaps[d] = excused ? 0 : own->gap;
        found->view_sizes[d] = own->size;
    }
}

static bool is_over(const mon_asset *asset, int limit, double gap)
{
    return asset->rules[MON_RULE_SCALE_DRIFT].severity != MON_OFF &&
           mon_rounded(mon_gap_share(gap)) >
               mon_rounded(mon_asset_limit(asset, MON_RULE_SCALE_DRIFT, limit, 1));
}

mon_resizing *mon_resizings_find(mon_arena *arena, const mon_species *species,
                                 const mon_profile *profiles, const bool *hidden)
{
    mon_resizing *found = MON_NEW(arena, mon_resizing, species->asset_count);
    mon_species_trait sizes =
        mon_species_trait_measure(arena, species, profiles, hidden, MON_TRAIT_SIZE);
    for (size_t i = 0; i < species->asset_count; i++) {
        weigh_views(&sizes, i, &found[i]);
        for (mon_direction d = MON_S; d < MON_DIRECTION_COUNT; d++)
            found[i].views |=
                (unsigned)is_over(&species->assets[i], MON_SCALE_VIEW, found[i].view_gaps[d]) << d;
    }
    // Such a view is no part of its clip's size.
    for (size_t i = 0; i < species->asset_count; i++)
        sizes.clips[i].views &= ~found[i].views;
    const mon_clip_drift *drifts = mon_clip_drifts(arena, &sizes, clip_gap, &sizes);
    for (size_t i = 0; i < species->asset_count; i++) {
        found[i].whole = drifts[i];
        found[i].is_whole = is_over(&species->assets[i], MON_SCALE_CLIP, drifts[i].gap);
    }
    return found;
}
