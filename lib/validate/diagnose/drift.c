#include "validate/diagnose/drift.h"

#include "base/median.h"
#include "validate/rule.h"

// Of this many votes, one may dissent: two clips can have the same fault.
#define VOTES_WITH_DISSENT 4
// Every other vote, and any other evidence, must be for at least this share of the gap.
#define LEAST_SUPPORT 0.5
// Two clips whose other views differ by more than this say nothing of a small gap in one view.
#define UNLIKE_VIEWS 0.12

mon_species_trait mon_species_trait_measure(mon_arena *arena, const mon_species *species,
                                            const mon_profile *profiles, const bool *hidden,
                                            mon_trait_kind kind)
{
    mon_species_trait trait = {.species = species,
                               .kind = kind,
                               .clips = MON_NEW(arena, mon_trait, species->asset_count),
                               .voters = MON_MIN(species->asset_count, MON_MAX_VOTERS)};
    for (size_t i = 0; i < species->asset_count; i++) {
        const mon_asset *asset = &species->assets[i];
        const mon_profile *profile = &profiles[asset->index];
        if (profile->state == MON_SHEET_PROFILED && !hidden[asset->index] &&
            !mon_fills_frame(asset, profile->stats))
            trait.clips[i] = mon_trait_measure(arena, profile, kind);
    }
    return trait;
}

mon_direction_set mon_view_and_twin(const mon_trait *clip, mon_direction view)
{
    mon_direction mirror = mon_direction_mirror(view);
    bool twins = mon_set_has(clip->views, mirror) &&
                 mon_readings_equal(clip->usual[view], clip->usual[mirror]);
    return 1U << view | (unsigned)twins << mirror;
}

static mon_reading_set mean_over(const mon_reading_set *readings, mon_direction_set views)
{
    mon_reading_set mean = {0};
    double count = 0;
    for (mon_direction d = MON_S; d < MON_DIRECTION_COUNT; d++) {
        for (int i = 0; mon_set_has(views, d) && i < MON_READING_COUNT; i++)
            mean.by[i] += readings[d].by[i];
        count += mon_set_has(views, d);
    }
    for (int i = 0; i < MON_READING_COUNT; i++)
        mean.by[i] = views ? mean.by[i] / count : NAN;
    return mean;
}

mon_reading_set mon_view_above_neighbours(const mon_trait *clip, mon_direction view)
{
    mon_direction_set rest = clip->views & ~mon_view_and_twin(clip, view), neighbours = 0;
    for (int way = -1; rest && way <= 1; way += 2) {
        mon_direction d = view;
        while (!mon_set_has(rest, d))
            d = mon_direction_turn(d, way);
        neighbours |= 1U << d;
    }
    return mon_readings_minus(clip->usual[view], mean_over(clip->usual, neighbours));
}

double mon_view_gap_from_all(const mon_trait *clip, mon_direction view)
{
    mon_direction_set rest = clip->views & ~mon_view_and_twin(clip, view);
    double gap = NAN;
    for (mon_direction d = MON_S; d < MON_DIRECTION_COUNT; d++) {
        if (!mon_set_has(rest, d))
            continue;
        double own = mon_readings_gap(clip->usual[view], clip->usual[d]);
        gap = isnan(gap) ? own : mon_agreed(gap, own);
    }
    return rest & (rest - 1) ? gap : 0;
}

// Views that are out of order differ from the other clip's in two places or more, and so does a
// pose that is lit in another way. So the next greatest gap is taken off.
static double view_gap(const mon_trait *own, const mon_trait *other, mon_direction view)
{
    mon_direction_set shared = own->views & other->views;
    mon_direction_set rest = shared & ~mon_view_and_twin(own, view);
    if (!mon_set_has(shared, view) || !rest)
        return NAN;
    mon_reading_set gaps[MON_DIRECTION_COUNT];
    for (mon_direction d = MON_S; d < MON_DIRECTION_COUNT; d++)
        gaps[d] = mon_readings_minus(own->usual[d], other->usual[d]);
    mon_reading_set common = mean_over(gaps, rest);
    // The view itself must differ: one that a flash does not reach has not grown darker.
    double direct = mon_readings_gap(own->usual[view], other->usual[view]);
    double gap = mon_agreed(mon_readings_gap(gaps[view], common), direct / LEAST_SUPPORT), next = 0;
    // Of only two views, the odd one is that which differs more from the other clip's.
    if (!(rest & (rest - 1)))
        return mon_agreed(
            gap, mon_discounted(direct, fabs(mon_readings_gap(common, (mon_reading_set){0}))));
    for (mon_direction d = MON_S; d < MON_DIRECTION_COUNT; d++) {
        double own_gap = mon_set_has(rest, d) ? fabs(mon_readings_gap(gaps[d], common)) : 0;
        next = MON_MAX(next, own_gap);
    }
    double sure = mon_discounted(gap, next);
    return next > fmax(UNLIKE_VIEWS, fabs(sure)) ? NAN : sure;
}

typedef struct {
    double gaps[MON_MAX_VOTERS];
    size_t voters[MON_MAX_VOTERS];
    size_t count;
} ballot;

static void cast(ballot *votes, size_t voter, double gap)
{
    if (isnan(gap))
        return;
    votes->voters[votes->count] = voter;
    votes->gaps[votes->count++] = gap;
}

static double outcome(ballot votes)
{
    if (!votes.count)
        return 0;
    size_t last = votes.count - 1, dissent = votes.count >= VOTES_WITH_DISSENT;
    double median = mon_median(votes.gaps, votes.count);
    return mon_agreed(median,
                      mon_agreed(votes.gaps[dissent], votes.gaps[last - dissent]) / LEAST_SUPPORT);
}

static double oddness(const mon_trait *clip, mon_direction view)
{
    mon_reading_set above = mon_view_above_neighbours(clip, view);
    return fabs(above.by[0] + above.by[1] + above.by[2]);
}

double mon_view_drift(const mon_species_trait *trait, size_t clip, mon_direction view,
                      unsigned voters)
{
    const mon_trait *own = &trait->clips[clip];
    ballot votes = {0};
    for (size_t other = 0; other < trait->voters; other++)
        if (other != clip && voters >> other & 1)
            cast(&votes, other, view_gap(own, &trait->clips[other], view));
    // Between two clips, the fault is in the one where the view stands out more.
    if (votes.count == 1 && oddness(own, view) <= oddness(&trait->clips[votes.voters[0]], view))
        return 0;
    return outcome(votes);
}

// What is left of a clip's gap without the votes of clips that are more likely to be at fault.
static double gap_from_sound_clips(const ballot *votes, size_t clip)
{
    const ballot *own = &votes[clip];
    double gap = outcome(*own), blame = fabs(gap) * (own->count == 1 ? LEAST_SUPPORT : 1);
    ballot sound = {0};
    for (size_t i = 0; i < own->count; i++) {
        const ballot *other = &votes[own->voters[i]];
        if (other->count == 1 || mon_rounded(fabs(outcome(*other)) - blame) <= 0)
            cast(&sound, own->voters[i], own->gaps[i]);
    }
    return sound.count == own->count ? gap : mon_agreed(gap, outcome(sound));
}

// Nothing shows which of two clips is wrong. Art is more often shrunk or dimmed by mistake than the
// reverse. Of two tints, that of the reference clip, or else of the earlier, is taken to be right.
static bool is_likelier_wrong(mon_trait_kind kind, const mon_asset *own, const mon_asset *rival,
                              double gap)
{
    if (!mon_trait_is_tint(kind))
        return gap < 0;
    const mon_asset *reference = own->species->reference;
    return rival == reference || (own != reference && own > rival);
}

mon_clip_drift *mon_clip_drifts(mon_arena *arena, const mon_species_trait *trait,
                                mon_clip_gap *gap_of, const void *context)
{
    const mon_species *species = trait->species;
    ballot *votes = MON_NEW(arena, ballot, species->asset_count);
    for (size_t clip = 0; clip < species->asset_count; clip++) {
        for (size_t other = 0; other < MON_MIN(clip, trait->voters); other++) {
            if (!(trait->clips[clip].views & trait->clips[other].views))
                continue;
            double gap = gap_of(context, clip, other);
            cast(&votes[clip], other, gap);
            if (clip < trait->voters)
                cast(&votes[other], clip, -gap);
        }
    }
    mon_clip_drift *drifts = MON_NEW(arena, mon_clip_drift, species->asset_count);
    for (size_t clip = 0; clip < species->asset_count; clip++) {
        size_t other = votes[clip].voters[0];
        double gap = gap_from_sound_clips(votes, clip);
        if (votes[clip].count != 1 || votes[other].count != 1)
            drifts[clip].gap = gap;
        else if (is_likelier_wrong(trait->kind, &species->assets[clip], &species->assets[other],
                                   gap))
            drifts[clip] = (mon_clip_drift){gap, &species->assets[other]};
    }
    return drifts;
}
