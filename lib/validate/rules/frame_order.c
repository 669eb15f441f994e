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
    .summary = "A direction's frames are in the same order as the others'",
    .measures = "How much smoother one direction would move, and how much more like the other "
                "directions, if two of its frames changed places. "
                "Clips of fewer than 5 frames are passed over.",
    .matters = "The motion stutters or runs backward for a moment, on one heading only.",
    .mending = "Put the frames in order in the file, or renumber their files.",
    .skip_reason = skip_reason,
    .check_clip = check_clip,
};
