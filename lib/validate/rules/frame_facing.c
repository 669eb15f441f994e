#include "validate/diagnose/slip_finding.h"

static void write_message(mon_check *check, const mon_slip *slip, mon_finding *finding)
{
    const char *own = mon_direction_labels[slip->direction];
    if (slip->is_copy) {
        finding->message =
            MON_SAY(check, "the frame is the same as frame %d of %s, and seems to be the copy",
                    slip->frame, mon_direction_labels[slip->faces]);
    } else if (slip->faces == MON_DIRECTION_NONE) {
        finding->message = finding->asset->timeline.frames == 2
                               ? "one of the two frames looks reflected"
                               : "the frame looks reflected, compared with the frames next to it";
    } else {
        finding->message =
            MON_SAY(check, "the frame seems to face %s, as it fits that direction's frames better",
                    mon_direction_labels[slip->faces]);
    }
    finding->hint = slip->faces == MON_DIRECTION_NONE
                        ? "flip the frame horizontally, or export it again"
                        : MON_SAY(check, "replace it with the frame that faces %s%s", own,
                                  slip->faces == mon_direction_mirror(slip->direction)
                                      ? "; it may only need to be flipped horizontally"
                                      : "");
}

static void check_clip(mon_check *check, const mon_asset *asset)
{
    mon_report_slips(check, asset, MON_FACING, write_message);
}

const mon_rule mon_rule_frame_facing = {
    .schema = {.id = "frame-facing",
               .severity = MON_NOTE,
               .limits = {{"limit", 0.2, 0, 10, 0}},
               .is_frame_fault = true},
    .gauges = {{"gain in fit if facing another way", "", MON_AT_MOST}},
    .summary = "No frame is flipped, or belongs to another direction",
    .measures = "Tries each frame flipped, and in the other directions. The gain is how much "
                "better the frame then fits the frames before and after it: 0.7 means twice as "
                "well. The gain may be at most `limit`. A copy of another direction's frame counts "
                "as at least 1.",
    .matters = "The monster looks the other way for an instant, or its weapon changes hands.",
    .mending = "Flip the frame back, or replace it with the right frame for this direction.",
    .check_clip = check_clip,
};
