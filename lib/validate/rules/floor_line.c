#include "validate/rules/floor_line.h"

#include <math.h>
#include <stdlib.h>

#include "measure/stance.h"
#include "validate/check.h"
#include "validate/diagnose/footing.h"
#include "validate/diagnose/pivot_advice.h"

// Shipped games have people who hover almost 3 px, and nobody sees it. So hovering is only a
// warning until it is this many times its limit. So is a distance between clips that share no pose.
const double mon_floor_error_factor = 1.5;
// Under a creature whose footprint reaches this far each way, at the standard stature, this share
// of that gap already shows.
#define BROAD_FOOTPRINT_PX 8
#define BROAD_GAP_SHARE 0.5

typedef struct {
    const mon_asset *asset;
    mon_footing footing;
    size_t place;
    mon_stance_offset *to; // each of the species' grounded clips, by place
    bool suspect;          // the pivot shows that it is at fault, however many clips agree with it
    bool judged;
    mon_measure apart;
    double drop; // the move down that mends it, if `apart` failed
} clip_floor;

typedef struct {
    clip_floor **clips;
    size_t count;
} clip_set;

static clip_set new_clip_set(mon_check *check, size_t count)
{
    return (clip_set){MON_NEW(check->scratch, clip_floor *, count), 0};
}

static mon_direction_set directions_of(const clip_floor *clip)
{
    return mon_directions_in(&clip->asset->geometry.directions);
}

static clip_set grounded_clips(mon_check *check, const mon_species *species)
{
    clip_set all = new_clip_set(check, species->asset_count);
    for (size_t i = 0; i < species->asset_count && !species->flying; i++) {
        const mon_asset *asset = &species->assets[i];
        const mon_clip_diagnosis *found =
            asset->grounded ? mon_check_diagnosis(check, asset) : NULL;
        if (!found || found->opaque || found->resizing.is_whole)
            continue;
        clip_floor *clip = MON_NEW(check->scratch, clip_floor, 1);
        *clip =
            (clip_floor){.asset = asset,
                         .footing = mon_footing_of(found, check->catalog->camera.elevation_deg),
                         .place = all.count,
                         .to = MON_NEW(check->scratch, mon_stance_offset, species->asset_count)};
        if (!isnan(clip->footing.hover))
            all.clips[all.count++] = clip;
    }
    return all;
}

static void compare(clip_floor *a, clip_floor *b)
{
    mon_stance_offset offset = mon_stance_compare(&a->footing.views, &b->footing.views);
    // In another pose, the feet may lie a whole footprint nearer the camera.
    mon_direction_set shared = directions_of(a) & directions_of(b);
    bool in_profile = shared == 1U << MON_W || shared == 1U << MON_E;
    if (offset.match == MON_STANCE_UNSHARED && !in_profile && !mon_views_show_height(shared)) {
        double slack = mon_ground_slope(a->footing.elevation_deg) *
                       fmax(a->footing.footprint, b->footing.footprint);
        offset.drop = (mon_floor_range){offset.drop.least - slack, offset.drop.most + slack};
    }
    if (isnan(offset.drop.least))
        offset.drop = (mon_floor_range){0, 0};
    a->to[b->place] = offset;
    b->to[a->place] = (mon_stance_offset){{-offset.drop.most, -offset.drop.least}, offset.match};
}

// Two clips that each share a pose with a third are compared by way of it, unless they match
// better.
static void compare_all(clip_set all)
{
    for (size_t a = 0; a < all.count; a++)
        for (size_t b = 0; b < a; b++)
            compare(all.clips[a], all.clips[b]);
    for (size_t via = 0; via < all.count; via++) {
        for (size_t a = 0; a < all.count; a++) {
            for (size_t b = 0; b < all.count; b++) {
                mon_stance_offset first = all.clips[a]->to[via];
                mon_stance_offset second = all.clips[via]->to[b];
                mon_stance_match match = MON_MIN(first.match, second.match);
                if (a != b && match > all.clips[a]->to[b].match)
                    all.clips[a]->to[b] = (mon_stance_offset){
                        {first.drop.least + second.drop.least, first.drop.most + second.drop.most},
                        match};
            }
        }
    }
}

// The least that `clip` must move down to stand with `other`; negative for up.
static double least_drop(const clip_floor *clip, const clip_floor *other)
{
    mon_floor_range drop = clip->to[other->place].drop;
    return fmin(fmax(0, drop.least), drop.most);
}

static double likely_drop(const clip_floor *clip, const clip_floor *other)
{
    return (clip->to[other->place].drop.least + clip->to[other->place].drop.most) / 2;
}

// The least gap under any of the clips, or NAN. The search may stop at `enough`.
static double gap_under(clip_set all, double enough)
{
    double gap = NAN;
    for (size_t i = 0; i < all.count && !(gap <= enough); i++) {
        const clip_floor *clip = all.clips[i];
        // A mirrored source has a shifted view twice, so the wrong views may have been moved back.
        if (!clip->asset->source.mirror || !clip->footing.diagnosis->centring.stray_count)
            gap = fmin(gap, mon_footing_gap(&clip->footing, enough + clip->drop) - clip->drop);
    }
    return gap;
}

static double gap_limit(const mon_check *check, clip_set all)
{
    const mon_asset *first = all.clips[0]->asset;
    double footprint = 0;
    for (size_t i = 0; i < all.count; i++)
        footprint += all.clips[i]->footing.footprint;
    double scale = mon_check_scale(check, first);
    bool broad = footprint / (double)all.count >= mon_scaled_px(scale, BROAD_FOOTPRINT_PX);
    // The hull is good to about a pixel at any size, so the default does not shrink.
    return mon_asset_limit(first, MON_RULE_FLOOR_LINE, MON_FLOOR_GAP, fmax(1, scale)) *
           (broad ? BROAD_GAP_SHARE : 1);
}

static bool floats(const mon_check *check, clip_set all)
{
    for (size_t i = 0; i < all.count; i++)
        if (all.clips[i]->footing.hover >
            mon_check_limit(check, all.clips[i]->asset, MON_FLOOR_HOVER))
            return true;
    double limit = gap_limit(check, all);
    return gap_under(all, limit) > limit;
}

// A majority vote would blame the one clip that stands when most of the others float, and say
// nothing between two clips. Then the pivot decides.
static void find_suspects(mon_check *check, clip_set all)
{
    clip_floor *lowest = all.clips[0];
    for (size_t i = 1; i < all.count; i++)
        lowest = likely_drop(lowest, all.clips[i]) > 0 ? all.clips[i] : lowest;
    clip_set higher = new_clip_set(check, all.count);
    for (size_t i = 0; i < all.count; i++)
        if (least_drop(all.clips[i], lowest) >
            mon_check_limit(check, all.clips[i]->asset, MON_FLOOR_SPREAD))
            higher.clips[higher.count++] = all.clips[i];
    if (!higher.count)
        return;
    double sinking = fmax(0, mon_footing_sinking(&lowest->footing, 0));
    double rise = fmax(higher.clips[0]->footing.hover, gap_under(higher, sinking));
    bool aloft =
        rise > sinking &&
        (all.count == 2 || (floats(check, higher) && !floats(check, (clip_set){&lowest, 1})));
    for (size_t i = 0; i < higher.count; i++)
        higher.clips[i]->suspect = aloft;
    lowest->suspect = all.count == 2 && !aloft && sinking > 0;
}

// Which clip to trust where nothing else tells: the one with more directions, or the reference.
static int trust_in(const clip_floor *clip)
{
    return 2 * clip->asset->geometry.directions.count +
           (clip->asset == clip->asset->species->reference);
}

// Of the clips that are not yet judged: a suspect, or else the one furthest from the rest.
static clip_floor *odd_one_out(clip_set all)
{
    clip_floor *odd = NULL;
    double oddest = -INFINITY;
    for (size_t i = 0; i < all.count; i++) {
        clip_floor *clip = all.clips[i];
        double sum = 0;
        for (size_t k = 0; k < all.count; k++)
            sum += all.clips[k]->judged ? 0 : least_drop(clip, all.clips[k]);
        double oddness = clip->suspect ? INFINITY : fabs(sum) - 1e-6 * trust_in(clip);
        if (!clip->judged && oddness > oddest) {
            odd = clip;
            oddest = oddness;
        }
    }
    return odd;
}

// Drops the clip furthest from the others, and repeats; returns those that agree. Each is held to
// its own limit, so a laxer limit for one does not put the blame on the rest.
static clip_set check_spread(mon_check *check, clip_set all)
{
    for (clip_floor *odd = odd_one_out(all); odd; odd = odd_one_out(all)) {
        odd->judged = true;
        double spread = 0;
        for (size_t i = 0; i < all.count; i++)
            if (!all.clips[i]->judged)
                spread = fmax(spread, fabs(least_drop(odd, all.clips[i])));
        odd->apart = mon_check_measure(check, odd->asset, MON_FLOOR_SPREAD, spread);
    }
    clip_set rest = new_clip_set(check, all.count);
    for (size_t i = 0; i < all.count; i++)
        if (!all.clips[i]->apart.failed)
            rest.clips[rest.count++] = all.clips[i];
    return rest;
}

// What is wrong with the height of a clip, or of several. Zeroed if nothing is.
typedef struct {
    mon_measure measure;
    double drop;
    bool certain; // a finding that rests on an estimate is only a warning
    bool exact;   // `drop` is known to the pixel
} height_fault;

// The clips with the most directions show best where the floor is. One of `rest` comes first.
static clip_set best_seen(mon_check *check, clip_set rest, clip_set all)
{
    clip_floor *best = rest.clips[0];
    for (size_t i = 1; i < rest.count; i++)
        best = trust_in(rest.clips[i]) > trust_in(best) ? rest.clips[i] : best;
    clip_set alike = new_clip_set(check, all.count);
    alike.clips[alike.count++] = best;
    for (size_t i = 0; i < all.count; i++)
        if (all.clips[i] != best && directions_of(all.clips[i]) == directions_of(best))
            alike.clips[alike.count++] = all.clips[i];
    return alike;
}

// Against the pivot. A clip that is apart counts as it will be once mended, so that its fault does
// not change the verdict on the rest.
static height_fault check_height(mon_check *check, clip_set all)
{
    const mon_asset *first = all.clips[0]->asset;
    bool in_full = check->evidence->keep_measures;
    double sunk_limit = mon_check_limit(check, first, MON_FLOOR_SUNK);
    double enough = in_full ? -INFINITY : sunk_limit;
    double depth = INFINITY;
    bool plainly_sunk = true;
    mon_measure hover = {0};
    for (size_t i = 0; i < all.count; i++) {
        const mon_footing *footing = &all.clips[i]->footing;
        double drop = all.clips[i]->drop;
        if (depth > enough)
            depth = fmin(depth, mon_footing_sinking(footing, enough - drop) + drop);
        if (all.clips[i]->apart.failed)
            continue;
        plainly_sunk &= mon_footing_plainly_sunk(footing, sunk_limit);
        mon_measure measure =
            mon_check_measure(check, all.clips[i]->asset, MON_FLOOR_HOVER, footing->hover);
        if (measure.failed && (!hover.failed || measure.value > hover.value))
            hover = measure;
    }
    double limit = gap_limit(check, all);
    double gap = gap_under(all, in_full ? -INFINITY : hover.failed ? 0 : limit);
    mon_measure under =
        isnan(gap) ? (mon_measure){0}
                   : mon_check_measure_to(
                         check, first, &mon_rules[check->rule]->gauges[MON_FLOOR_GAP], gap, limit);
    mon_measure sunk = mon_check_measure(check, first, MON_FLOOR_SUNK, depth);
    if (hover.failed)
        return (height_fault){.measure = hover,
                              .drop = fmax(hover.value, gap),
                              .certain = hover.value >= mon_floor_error_factor * hover.limit};
    if (under.failed)
        return (height_fault){.measure = under, .drop = gap};
    return sunk.failed ? (height_fault){.measure = sunk, .drop = -depth, .certain = plainly_sunk}
                       : (height_fault){0};
}

// The move goes by the clips that match best. It is exact if they all give the same one.
static height_fault fault_against(const clip_floor *clip, clip_set rest)
{
    mon_stance_match best = MON_STANCE_UNSHARED;
    for (size_t i = 0; i < rest.count; i++)
        best = MON_MAX(best, clip->to[rest.clips[i]->place].match);
    mon_floor_range drops = {INFINITY, -INFINITY};
    for (size_t i = 0; i < rest.count; i++) {
        double drop = likely_drop(clip, rest.clips[i]);
        if (clip->to[rest.clips[i]->place].match == best)
            drops = (mon_floor_range){fmin(drops.least, drop), fmax(drops.most, drop)};
    }
    return (height_fault){
        .measure = clip->apart,
        .drop = (drops.least + drops.most) / 2,
        .certain = best != MON_STANCE_UNSHARED ||
                   clip->apart.value >= mon_floor_error_factor * clip->apart.limit,
        .exact = best == MON_STANCE_EXACT && round(drops.least) == round(drops.most)};
}

static mon_point move_for(height_fault fault)
{
    int pixels = (int)fmax(1, round(fabs(fault.drop)));
    return (mon_point){0, fault.drop > 0 ? pixels : -pixels};
}

static void finish_finding(mon_check *check, mon_finding *finding, height_fault fault, bool whole,
                           const char *otherwise)
{
    mon_point move = move_for(fault);
    finding->measure = fault.measure;
    finding->hint = MON_SAY(check, "move %s %d px %s%s", whole ? "every clip" : "its frames",
                            abs(move.y), move.y > 0 ? "down" : "up", otherwise);
    mon_check_offer_move(check, finding, move, whole);
    finding->fix.sure = fault.exact;
    if (!fault.certain)
        mon_finding_soften(finding);
}

static void report_apart(mon_check *check, const clip_floor *clip, height_fault fault)
{
    mon_finding *finding = mon_check_report(
        check, clip->asset, "the clip %s the floor that the other clips of %s stand on",
        fault.drop > 0 ? "floats above" : "sinks below", clip->asset->species->name);
    fault.certain &= clip->footing.shows_height;
    finish_finding(check, finding, fault, false,
                   ", or set `grounded: false` if it is meant to leave the floor");
}

static void report_all(mon_check *check, clip_set all, height_fault fault)
{
    const mon_species *species = all.clips[0]->asset->species;
    bool whole = mon_check_speaks_for_species(check, species);
    const char *otherwise =
        MON_SAY(check, "%s%s", fault.drop > 0 ? ", or set `flying: true` for the species" : "",
                mon_pivot_advice(check->scratch, species, move_for(fault)));
    for (size_t i = 0; i < (whole ? 1 : all.count); i++) {
        mon_finding *finding =
            mon_check_report(check, whole ? species->reference : all.clips[i]->asset, "%s %s",
                             whole ? species->name : "the clip",
                             fault.drop > 0 ? "floats above the pivot" : "is sunk into the floor");
        finish_finding(check, finding, fault, whole, otherwise);
    }
}

// With a resized clip, the species' height above the floor is unknown, since it is taken from the
// clip that fits the pivot best.
static bool has_resized_clip(mon_check *check, const mon_species *species)
{
    for (size_t i = 0; i < species->asset_count; i++) {
        const mon_asset *asset = &species->assets[i];
        const mon_clip_diagnosis *found =
            asset->grounded ? mon_check_diagnosis(check, asset) : NULL;
        if (found && mon_is_resized(&found->resizing))
            return true;
    }
    return false;
}

static void check_species(mon_check *check, const mon_species *species)
{
    clip_set all = grounded_clips(check, species);
    if (!all.count)
        return;
    compare_all(all);
    find_suspects(check, all);
    clip_set rest = check_spread(check, all);
    for (size_t i = 0; i < all.count; i++)
        if (all.clips[i]->apart.failed)
            all.clips[i]->drop = fault_against(all.clips[i], rest).drop;
    clip_set seen = best_seen(check, rest, all);
    height_fault of_all = check_height(check, seen);
    of_all.certain &= seen.clips[0]->footing.shows_height;
    for (size_t i = 0; i < all.count; i++) {
        if (!all.clips[i]->apart.failed ||
            mon_is_resized(&all.clips[i]->footing.diagnosis->resizing))
            continue;
        height_fault fault = fault_against(all.clips[i], rest);
        // Without a majority, the others may be the ones at fault. And a fix holds that of the
        // whole species too, which is an estimate.
        fault.exact &= 2 * rest.count > all.count && !of_all.measure.failed;
        report_apart(check, all.clips[i], fault);
    }
    if (of_all.measure.failed && !has_resized_clip(check, species))
        report_all(check, rest, of_all);
}

const mon_rule mon_rule_floor_line = {
    .schema = {.id = "floor-line",
               .severity = MON_ERROR,
               .limits = {[MON_FLOOR_SPREAD] = {"limit", 2.5, 0, MON_MAX_CELL_SIDE, 1},
                          [MON_FLOOR_HOVER] = {"hover", 2, 0, MON_MAX_CELL_SIDE, 1},
                          [MON_FLOOR_GAP] = {"gap", 3, 0, MON_MAX_CELL_SIDE, 1},
                          [MON_FLOOR_SUNK] = {"sunk", 2.5, 0, MON_MAX_CELL_SIDE, 1}}},
    .gauges = {[MON_FLOOR_SPREAD] = {"distance from the other clips' floor", " px", MON_AT_MOST},
               [MON_FLOOR_HOVER] = {"feet above the pivot", " px", MON_AT_MOST},
               [MON_FLOOR_GAP] = {"gap under the body", " px", MON_AT_MOST},
               [MON_FLOOR_SUNK] = {"feet below the floor", " px", MON_AT_MOST}},
    .summary = "All of a species' clips stand on the same floor, at the pivot",
    .measures = "Compares the height of the feet in a species' clips, which may differ by at most "
                "`limit`. Three more limits compare the species with the pivot. `hover` is how far "
                "above the pivot its feet may be. `gap` is how much space may be under its body, "
                "judged from all directions together. `sunk` is how much lower its feet may reach "
                "than their stance explains.",
    .matters = "The monster floats above its shadow or sinks into the ground. It also hops when "
               "one clip follows another.",
    .mending = "Move the frames, or run `monster-assets fix`, which sets `source.offset`. Set "
               "`grounded: false` on a clip that leaves the ground, and `flying: true` on a "
               "species that never lands. If every species floats, make the `y` of `pivot` "
               "smaller; if every species is sunk, make it larger.",
    .check_species = check_species,
};
