#include <math.h>

#include "validate/diagnose/order_finding.h"

// Turning or reversing two directions is a swap.
static const char *skip_reason(const mon_catalog *catalog, const mon_asset *asset)
{
    (void)catalog;
    return asset->geometry.directions.count > 2 ? NULL : "it needs 3 directions";
}

static void check_clip(mon_check *check, const mon_asset *asset)
{
    const mon_clip_diagnosis *clip = mon_check_diagnosis(check, asset);
    if (!clip->searched || skip_reason(check->catalog, asset))
        return;
    const mon_ordered_clip *ordered = &clip->ordered;
    mon_order_fault fault = mon_clip_order_fault(ordered);
    if (fault == MON_IN_ORDER)
        mon_check_measure(check, asset, MON_ORDER_GAIN, ordered->turn_gain);
    if (fault == MON_TURNED || fault == MON_REVERSED)
        mon_check_report_order(check, asset,
                               mon_check_measure(check, asset, MON_ORDER_GAIN,
                                                 fmax(ordered->turn_gain, ordered->swap_gain)));
}

const mon_rule mon_rule_direction_order = {
    .schema = {.id = "direction-order",
               .severity = MON_WARNING,
               .limits = {[MON_ORDER_GAIN] = {"limit", 0.05, 0, 10, 0}}},
    .gauges = {[MON_ORDER_GAIN] = {"gain in fit if turned or reversed", "", MON_AT_MOST}},
    .summary = "The directions start where the catalog says, and go around the same way",
    .measures = "Tries starting the clip's directions at every other place, and tries them in "
                "reverse. Each order gets a score for how much the views look like one body "
                "turning, and like the species' other clips. The gain is how much the best order "
                "raises that score. It may be at most `limit`.",
    .matters = "Art tools disagree on which direction comes first, and on which way to go around. "
               "With the wrong order, a monster does not face where it is going.",
    .mending = "Run `monster-assets fix`, which sets `source.directions`, or export the directions "
               "in the catalog's order. For a 3D model, set its `facing`.",
    .skip_reason = skip_reason,
    .check_clip = check_clip,
};
