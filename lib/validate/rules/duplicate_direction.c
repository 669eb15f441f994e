#include "validate/check.h"

static const mon_gauge repeats = {"repeated directions", "", MON_AT_MOST};

static const char *skip_reason(const mon_catalog *catalog, const mon_asset *asset)
{
    (void)catalog;
    return asset->geometry.directions.count > 1 ? NULL : "it needs several directions";
}

static void check_clip(mon_check *check, const mon_asset *asset)
{
    const mon_clip_diagnosis *clip = mon_check_diagnosis(check, asset);
    if (skip_reason(check->catalog, asset))
        return;
    mon_measure measure = mon_check_measure_to(check, asset, &repeats, clip->copy_count, 0);
    if (!measure.failed)
        return;
    bool all = clip->copy_count == asset->geometry.directions.count - 1;
    mon_finding *finding =
        all ? mon_check_report(check, asset, "every direction has the same pixels")
            : mon_check_report(check, asset, "%s has the same pixels as %s",
                               mon_direction_labels[clip->copy],
                               mon_direction_labels[clip->original]);
    finding->direction = clip->copy;
    finding->measure = measure;
    finding->hint = all ? "export each direction; if the creature looks the same from all sides, "
                          "turn this rule off for it"
                        : "export the direction that is missing";
}

const mon_rule mon_rule_duplicate_direction = {
    .schema = {.id = "duplicate-direction", .severity = MON_WARNING},
    .summary = "No two directions have the same pixels",
    .measures = "Looks for two directions of a clip that have the same pixels in every frame. "
                "Repeating a frame within one direction is fine.",
    .matters = "One direction was exported twice and another was left out, so the monster "
               "sometimes faces the wrong way.",
    .mending = "Export the missing direction. If the creature looks the same from all sides, turn "
               "the rule off.",
    .skip_reason = skip_reason,
    .check_clip = check_clip,
};
