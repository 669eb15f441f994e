#include <math.h>
#include <stdlib.h>

#include "validate/check.h"
#include "validate/diagnose/pivot_advice.h"

enum { OFFSET };

// Each view hides other parts of the body, and over one pair of views that does not even out. There
// a finding is an error only from this many times the limit.
#define CLEAR_OFFSET_OF_A_PAIR 2.0
// A move is known to the pixel if the views agree on it this well.
#define CLEAR_MOVE_PX 0.4

static const char *skip_reason(const mon_catalog *catalog, const mon_asset *asset)
{
    (void)catalog;
    return mon_rose_is_balanced(&asset->geometry.directions)
               ? NULL
               : "it needs the opposite of each direction, such as E for W";
}

typedef struct {
    const mon_asset *asset;
    const mon_clip_diagnosis *diagnosis;
    double axis;
    mon_measure measure;
} clip_axis;

// How far right of its place the art lies.
typedef struct {
    int pixels;
    bool exact;
} shift;

static void report(mon_check *check, const clip_axis *clip, shift off, bool whole)
{
    const mon_species *species = clip->asset->species;
    mon_finding *finding =
        mon_check_report(check, clip->asset, "%s turns about a point %s of the pivot%s",
                         whole ? species->name : "the creature", off.pixels > 0 ? "right" : "left",
                         whole ? " in every clip" : "");
    finding->measure = clip->measure;
    mon_point move = {-off.pixels, 0};
    finding->hint = MON_SAY(
        check, "move every frame %s%d px %s%s", off.exact ? "" : "about ", abs(off.pixels),
        off.pixels > 0 ? "left" : "right",
        whole || species->asset_count == 1 ? mon_pivot_advice(check->scratch, species, move) : "");
    mon_check_offer_move(check, finding, move, whole);
    mon_check_spare_ungrounded(finding);
    // Opposite views cancel in the air too, so the move is no less sure there.
    finding->fix.sure = off.exact;
    if (clip->asset->geometry.directions.count == 2 &&
        clip->measure.value < CLEAR_OFFSET_OF_A_PAIR * clip->measure.limit)
        mon_finding_soften(finding);
}

// At least one pixel, toward the pivot.
static int whole_pixels(double offset)
{
    return (int)copysign(fmax(1, round(fabs(offset))), offset);
}

// How far the clip lies from the sibling that repeats its pose nearest to the pivot; 0 if none is
// nearer than it is.
static int shift_from_siblings(const mon_centring *centring)
{
    int best = 0;
    for (size_t i = 0; i < MON_MAX_SIBLINGS; i++)
        if (centring->aligned[i] && mon_rounded(fabs(centring->axis - centring->shifts[i])) <
                                        mon_rounded(fabs(centring->axis - best)))
            best = centring->shifts[i];
    return best;
}

// A clip that was moved is off centre in every pair of views, so the value is what they all
// confirm. A pose that lies nearer the pivot in another clip leaves no such doubt.
static double offset_of(const mon_centring *centring)
{
    return fabs(centring->axis) - (shift_from_siblings(centring) ? 0 : centring->axis_doubt);
}

// `usual` is how far off the species' centred clips are, or NAN if there are none.
static shift shift_of(const clip_axis *clip, double usual)
{
    const mon_centring *centring = &clip->diagnosis->centring;
    int pixels = shift_from_siblings(centring);
    if (pixels && fabs(clip->axis - pixels) <= clip->measure.limit)
        return (shift){pixels, true};
    bool agreed = mon_rounded(centring->axis_doubt) <= 2 * CLEAR_MOVE_PX;
    pixels = isnan(usual) ? 0 : whole_pixels(clip->axis - usual);
    if (pixels && fabs(clip->axis - pixels) <= clip->measure.limit)
        return (shift){pixels,
                       agreed && mon_rounded(fabs(clip->axis - usual - pixels)) <= CLEAR_MOVE_PX};
    return (shift){whole_pixels(clip->axis), agreed};
}

static void check_species(mon_check *check, const mon_species *species)
{
    clip_axis *clips = MON_NEW(check->scratch, clip_axis, species->asset_count);
    size_t count = 0;
    double mean = 0;
    for (size_t i = 0; i < species->asset_count; i++) {
        const mon_asset *asset = &species->assets[i];
        const mon_clip_diagnosis *clip =
            skip_reason(check->catalog, asset) ? NULL : mon_check_diagnosis(check, asset);
        // A repeated view pulls the mean its own way, unless it is the only view there is.
        if (!clip || clip->lacks_view || mon_is_resized(&clip->resizing) ||
            (mon_check_repeats_direction(asset, clip) &&
             clip->copy_count < asset->geometry.directions.count - 1))
            continue;
        clips[count++] =
            (clip_axis){asset, clip, clip->centring.axis,
                        mon_check_measure_centring(check, asset, offset_of(&clip->centring))};
        mean += (clip->centring.axis - mean) / (double)count;
    }

    // The centred clips show how far off the pivot's own rounding leaves this creature.
    double usual = 0;
    size_t centred = 0, failing = 0;
    bool agree = count == species->asset_count && mon_check_speaks_for_species(check, species);
    bool exact = true;
    const clip_axis *worst = clips;
    for (const clip_axis *clip = clips; clip < clips + count; clip++) {
        if (mon_rounded(fabs(clip->axis)) <= clip->measure.limit)
            usual += (clip->axis - usual) / (double)++centred;
        failing += clip->measure.failed;
        agree &= fabs(clip->axis - round(mean)) <= clip->measure.limit;
        exact &= shift_of(clip, NAN).exact;
        worst = clip->measure.value > worst->measure.value ? clip : worst;
    }
    if (agree && 2 * failing > count && round(mean) != 0) {
        report(check, &(clip_axis){.asset = species->reference, .measure = worst->measure},
               (shift){whole_pixels(mean), exact}, true);
        return;
    }
    for (const clip_axis *clip = clips; clip < clips + count; clip++)
        if (clip->measure.failed)
            report(check, clip, shift_of(clip, centred ? usual : NAN), false);
}

const mon_rule mon_rule_rose_centering = {
    .schema = {.id = "rose-centering",
               .severity = MON_ERROR,
               .limits = {[OFFSET] = {"limit", 1, 0, MON_MAX_CELL_SIDE, 1}}},
    .gauges = {[OFFSET] = {"off centre", " px", MON_AT_MOST}},
    .summary = "A creature turns around its pivot",
    .measures = "A rose is a clip's set of directions, like the points of a compass. The rule "
                "averages the silhouette's centre over the rose, which gives the axis that the "
                "creature turns around. That axis may be at most `limit` left or right of the "
                "pivot. A weapon in one hand cancels out, because opposite views show it on "
                "opposite sides.",
    .matters = "The monster is drawn beside its real position, so hits and shadows miss it. It "
               "also jumps when this clip follows another.",
    .mending = "Move the frames, or run `monster-assets fix`, which sets `source.offset`. If every "
               "species is off by the same amount, move `pivot`. The pivot is a pixel's corner, "
               "not its centre.",
    .skip_reason = skip_reason,
    .check_species = check_species,
};
