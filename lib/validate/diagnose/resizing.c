#include "validate/diagnose/resizing.h"

#include "measure/frames/pose_size.h"
#include "validate/diagnose/odd_tone.h"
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

// Opposite views are equally wide, though one may look taller; a centre that is `displaced` then
// stands in for the height. Mirror partners are equally tall, though a weapon may widen one.
static double partner_gap(const mon_trait *clip, mon_direction view, mon_direction partner,
                          bool displaced)
{
    mon_reading_set gaps = mon_readings_minus(clip->usual[view], clip->usual[partner]);
    if (partner != mon_direction_turn(view, 4))
        return mon_agreed(gaps.by[MON_BY_AREA], gaps.by[MON_BY_HEIGHT]);
    double gap = mon_agreed(gaps.by[MON_BY_AREA], gaps.by[MON_BY_WIDTH]);
    return displaced ? gap : mon_agreed(gap, gaps.by[MON_BY_HEIGHT]);
}

// From the area, and from the width against the opposite view unless the two disagree.
static double likely_size(const mon_trait *clip, mon_direction view, double area_gap)
{
    mon_direction opposite = mon_direction_turn(view, 4);
    double width_gap = clip->usual[view].by[MON_BY_WIDTH] - clip->usual[opposite].by[MON_BY_WIDTH];
    bool by_width = mon_set_has(clip->views, opposite) &&
                    mon_agreed(area_gap, width_gap / LEAST_SUPPORT) == area_gap;
    return exp(by_width ? (width_gap + area_gap) / 2 : area_gap);
}

typedef struct {
    double gap, size;
    double support; // for blaming this view, and not its partner
} suspicion;

static suspicion suspect(const mon_species_trait *sizes, size_t place, mon_direction view,
                         bool displaced)
{
    const mon_trait *clip = &sizes->clips[place];
    double by_clips = mon_view_drift(sizes, place, view, ~0U);
    double by_height = mon_view_above_neighbours(clip, view).by[MON_BY_HEIGHT];
    mon_direction_set partners = partners_of(clip, view);
    bool grounded = sizes->species->assets[place].grounded;
    if (!partners)
        return (suspicion){.gap = grounded ? mon_agreed(by_clips, by_height / LEAST_SUPPORT) : 0,
                           .size = exp(by_clips)};
    double least = NAN, mean = 0, likely = 0, count = __builtin_popcount(partners);
    for (mon_direction d = MON_S; d < MON_DIRECTION_COUNT; d++) {
        if (!mon_set_has(partners, d))
            continue;
        double own = partner_gap(clip, view, d, displaced);
        least = isnan(least) ? own : mon_agreed(least, own);
        mean += own / count;
        likely += (clip->usual[view].by[MON_BY_AREA] - clip->usual[d].by[MON_BY_AREA]) / count;
    }
    // From here on, a positive number speaks for the likely size.
    double sign = copysign(1, likely);
    double in_clip = fmin(sign * mean, fmin(sign * least, fmax(sign * by_clips, sign * by_height)) /
                                           LEAST_SUPPORT);
    double across_clips = grounded ? fmin(sign * by_clips, sign * likely) : 0;
    return (suspicion){sign * fmax(0, fmax(in_clip, across_clips)), likely_size(clip, view, likely),
                       sign * (WEIGHT_OF_CLIPS * by_clips + by_height)};
}

static void weigh_views(const mon_species_trait *sizes, size_t place, const mon_known_faults *known,
                        mon_resizing *found)
{
    const mon_trait *clip = &sizes->clips[place];
    suspicion views[MON_DIRECTION_COUNT] = {0};
    for (mon_direction d = MON_S; d < MON_DIRECTION_COUNT; d++)
        if (mon_set_has(clip->views, d))
            views[d] =
                suspect(sizes, place, d, mon_set_has(known->displaced, known->order.view_at[d]));
    for (mon_direction d = MON_S; d < MON_DIRECTION_COUNT; d++) {
        const suspicion *own = &views[d], *opposite = &views[mon_direction_turn(d, 4)];
        bool excused =
            own->gap * opposite->gap < 0 && mon_rounded(opposite->support - own->support) >= 0;
        found->view_gaps[known->order.view_at[d]] = excused ? 0 : own->gap;
        found->view_sizes[known->order.view_at[d]] = own->size;
    }
}

static mon_trait mended(const mon_trait *filed, const mon_known_faults *known)
{
    mon_trait clip = {.frames = filed->frames};
    for (mon_direction d = MON_S; d < MON_DIRECTION_COUNT; d++) {
        mon_direction view = known->order.view_at[d];
        clip.views |= (unsigned)mon_set_has(filed->views & ~known->repeated, view) << d;
        clip.of_frames[d] = filed->of_frames[view];
        clip.usual[d] = filed->usual[view];
        clip.least[d] = filed->least[view];
        clip.most[d] = filed->most[view];
    }
    return clip;
}

static bool is_over(const mon_asset *asset, int limit, double gap)
{
    return asset->rules[MON_RULE_SCALE_DRIFT].severity != MON_OFF &&
           mon_rounded(mon_gap_share(gap)) >
               mon_rounded(mon_asset_limit(asset, MON_RULE_SCALE_DRIFT, limit, 1));
}

// A shadow that is dark enough is part of the silhouette, which shrinks without it.
static void excuse_lost_shadows(mon_arena *arena, const mon_asset *asset,
                                const mon_profile *profile, mon_resizing *found)
{
    if (!found->views || asset->rules[MON_RULE_TONE_DRIFT].severity == MON_OFF)
        return;
    mon_trait shadow = mon_trait_measure(arena, profile, MON_TRAIT_SHADOW);
    double limit = mon_asset_limit(asset, MON_RULE_TONE_DRIFT, MON_TONE_SHADOW, 1);
    for (mon_direction d = MON_S; d < MON_DIRECTION_COUNT; d++) {
        if (!mon_set_has(found->views, d) ||
            mon_gap_share(fmin(0, mon_view_gap_from_all(&shadow, d))) <= limit)
            continue;
        found->views &= ~(1U << d);
        found->view_gaps[d] = 0;
        found->lost_shadow = true;
    }
}

mon_resizing *mon_resizings_find(mon_arena *arena, const mon_species *species,
                                 const mon_profile *profiles, const bool *hidden,
                                 const mon_known_faults *known)
{
    mon_resizing *found = MON_NEW(arena, mon_resizing, species->asset_count);
    mon_species_trait sizes =
        mon_species_trait_measure(arena, species, profiles, hidden, MON_TRAIT_SIZE);
    for (size_t i = 0; i < species->asset_count; i++)
        sizes.clips[i] = mended(&sizes.clips[i], &known[i]);
    for (size_t i = 0; i < species->asset_count; i++) {
        weigh_views(&sizes, i, &known[i], &found[i]);
        for (mon_direction d = MON_S; d < MON_DIRECTION_COUNT; d++)
            found[i].views |=
                (unsigned)is_over(&species->assets[i], MON_SCALE_VIEW, found[i].view_gaps[d]) << d;
    }
    // Such a view is no part of its clip's size.
    for (size_t i = 0; i < species->asset_count; i++)
        for (mon_direction d = MON_S; d < MON_DIRECTION_COUNT; d++)
            if (mon_set_has(found[i].views, known[i].order.view_at[d]))
                sizes.clips[i].views &= ~(1U << d);
    const mon_clip_drift *drifts = mon_clip_drifts(arena, &sizes, clip_gap, &sizes);
    for (size_t i = 0; i < species->asset_count; i++) {
        excuse_lost_shadows(arena, &species->assets[i], &profiles[species->assets[i].index],
                            &found[i]);
        found[i].whole = drifts[i];
        found[i].is_whole = is_over(&species->assets[i], MON_SCALE_CLIP, drifts[i].gap);
        if (found[i].is_whole && drifts[i].rival)
            found[drifts[i].rival - species->assets].is_rival = true;
    }
    return found;
}
