#include "measure/frames/suspects.h"
#include "validate/diagnose/slip_finding.h"

static const char *skip_reason(const mon_catalog *catalog, const mon_asset *asset)
{
    (void)catalog;
    return asset->geometry.directions.count >= MON_EXCHANGE_MIN_DIRECTIONS
               ? NULL
               : "it needs 3 directions or more";
}

static void write_message(mon_check *check, const mon_slip *slip, mon_finding *finding)
{
    finding->message = MON_SAY(check,
                               "frames %d and %d seem to have changed places, since the other "
                               "directions move in another order",
                               slip->frame, slip->other_frame);
    finding->hint = "exchange the two frames, or check the numbers in their files' names";
}

static void check_clip(mon_check *check, const mon_asset *asset)
{
    if (asset->timeline.frames >= MON_EXCHANGE_MIN_FRAMES)
        mon_report_slips(check, asset, MON_EXCHANGE, write_message);
}

const mon_rule mon_rule_frame_order = {
    .schema = {.id = "frame-order",
               .severity = MON_NOTE,
               .limits = {{"limit", 0.5, 0, 10, 0}},
               .is_frame_fault = true},
    .gauges = {{"gain in fit if two frames swap", "", MON_AT_MOST}},
    .summary = "Every direction has its frames in the same order",
    .measures = "Tries swapping two frames of one direction. The gain is how much smoother that "
                "direction then moves, and how much more like the other directions. The gain may "
                "be at most `limit`.",
    .matters = "In one direction, the motion stutters or runs backward for a moment.",
    .mending = "Put the frames in order in the file, or renumber their files.",
    .skip_reason = skip_reason,
    .check_clip = check_clip,
};
