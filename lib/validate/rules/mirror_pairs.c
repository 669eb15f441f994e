#include "validate/diagnose/order_finding.h"
#include <math.h>

// A spider's front is much like its back, and its left like its right. A swap of such a pair is an
// error only if it gains this many times the limit, or if other clips confirm it. With fewer than 8
// directions there is less to go by, and any swap must gain that much.
#define CLEAR_SWAP 2.0

static bool has_pair(const mon_rose *rose, mon_direction west)
{
    return mon_rose_slot(rose, west) >= 0 && mon_rose_slot(rose, mon_direction_mirror(west)) >= 0;
}

static const char *skip_reason(const mon_catalog *catalog, const mon_asset *asset)
{
    (void)catalog;
    const mon_rose *rose = &asset->geometry.directions;
    bool mirrors = has_pair(rose, MON_SW) || has_pair(rose, MON_W) || has_pair(rose, MON_NW);
    if (mon_order_has_evidence(asset))
        return mirrors || asset != asset->species->reference
                   ? NULL
                   : "comparing mirror images needs directions that mirror each other, such as W "
                     "and E; swaps were looked for";
    return mirrors ? "the search for swaps needs 3 directions, or 2 that another clip has too; "
                     "mirror images were compared"
                   : "it needs directions that mirror each other, such as W and E";
}

static void check_swaps(mon_check *check, const mon_asset *asset, const mon_ordered_clip *clip)
{
    mon_order_fault fault = mon_clip_order_fault(clip);
    if (fault == MON_TURNED || fault == MON_REVERSED)
        return;
    double gain = fault == MON_IN_ORDER ? clip->swap_gain : fmax(clip->swap_gain, clip->turn_gain);
    mon_measure measure = mon_check_measure(check, asset, MON_MIRROR_SWAP_GAIN, gain);
    mon_finding *finding =
        fault == MON_IN_ORDER ? NULL : mon_check_report_order(check, asset, measure);
    if (!finding)
        return;
    // A body that is thrown about still turns as one, and starts from the species' stance.
    mon_check_spare_ungrounded(finding);
    finding->fix.sure = clip->sure && finding->fix.reorders;
    mon_direction other = clip->order.view_at[finding->direction];
    bool alike = other == mon_direction_turn(finding->direction, 4) ||
                 other == mon_direction_mirror(finding->direction);
    bool few = asset->geometry.directions.count < MON_DIRECTION_COUNT;
    if ((few || (alike && !clip->corroborated)) && measure.value < CLEAR_SWAP * measure.limit)
        mon_finding_soften(finding);
}

static void check_likeness(mon_check *check, const mon_asset *asset, const mon_clip_diagnosis *clip)
{
    mon_direction worst = MON_DIRECTION_NONE;
    double likeness = INFINITY;
    for (mon_direction west = MON_SW; west <= MON_NW; west++) {
        double here = clip->ordered.similarity.mirrored.of[west][mon_direction_mirror(west)];
        if (has_pair(&asset->geometry.directions, west) && here < likeness) {
            worst = west;
            likeness = here;
        }
    }
    if (worst == MON_DIRECTION_NONE)
        return;
    mon_measure measure = mon_check_measure(check, asset, MON_MIRROR_LIKENESS, likeness);
    if (!measure.failed)
        return;
    mon_finding *finding = mon_check_report(check, asset, "%s is not a mirror image of %s",
                                            mon_direction_labels[worst],
                                            mon_direction_labels[mon_direction_mirror(worst)]);
    finding->direction = worst;
    finding->measure = measure;
    finding->hint = "check that both face the way they should and stand on the pivot; if the "
                    "creature is meant to be lopsided, lower this rule's `limit` for it";
    mon_check_spare_ungrounded(finding);
    // Over a walk, each limb takes its partner's place. Any other pose may well be lopsided.
    if (asset->timeline.frames == 1 || !asset->species->reference_is_walk)
        mon_finding_soften(finding);
}

static void check_clip(mon_check *check, const mon_asset *asset)
{
    const mon_clip_diagnosis *clip = mon_check_diagnosis(check, asset);
    if (clip->lacks_view || mon_is_resized(&clip->resizing) ||
        mon_check_repeats_direction(asset, clip))
        return;
    if (clip->searched)
        check_swaps(check, asset, &clip->ordered);
    if (clip->ordered.is_reference && mon_clip_order_fault(&clip->ordered) == MON_IN_ORDER)
        check_likeness(check, asset, clip);
}

const mon_rule mon_rule_mirror_pairs = {
    .schema = {.id = "mirror-pairs",
               .severity = MON_ERROR,
               .limits = {[MON_MIRROR_LIKENESS] = {"limit", 0.5, 0, 1, 0},
                          [MON_MIRROR_SWAP_GAIN] = {"swap_gain", 0.05, 0, 10, 0}}},
    .gauges = {[MON_MIRROR_LIKENESS] = {"overlap with the mirror image", "", MON_AT_LEAST},
               [MON_MIRROR_SWAP_GAIN] = {"gain in fit from the best swap", "", MON_AT_MOST}},
    .summary = "No two directions are swapped, and west views mirror east views",
    .measures = "Tries swapping each pair of directions. The gain is how much more the clip then "
                "looks like one body turning, and like the species' other clips. It may be at most "
                "`swap_gain`. In the reference clip, the rule also flips each west view and lays "
                "it over its east view. Their overlap, from 0 to 1, must be at least `limit`.",
    .matters = "A monster with two directions swapped walks sideways or backward. That happens "
               "only in those two directions, so it is easy to miss in play.",
    .mending = "Export the directions in the catalog's order, or run `monster-assets fix`, which "
               "sets `source.directions`. For a very lopsided creature, lower `limit`.",
    .skip_reason = skip_reason,
    .check_clip = check_clip,
};
