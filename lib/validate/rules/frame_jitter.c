#include <stdlib.h>

#include "validate/diagnose/slip_finding.h"

// "3 px left and 1 px down"
static const char *describe_move(mon_check *check, mon_point move)
{
    const char *parts[2] = {0};
    size_t count = 0;
    if (move.x)
        parts[count++] = MON_SAY(check, "%d px %s", abs(move.x), move.x > 0 ? "right" : "left");
    if (move.y)
        parts[count++] = MON_SAY(check, "%d px %s", abs(move.y), move.y > 0 ? "down" : "up");
    return mon_text_join(check->scratch, parts, count, " and ");
}

static void write_message(mon_check *check, const mon_slip *slip, mon_finding *finding)
{
    mon_point off = slip->displacement;
    int factor = finding->asset->source.framing.downscale;
    finding->message =
        MON_SAY(check, "the frame jumps about %s, compared with the frames next to it",
                describe_move(check, off));
    // Which of two twins is the drawn one, and so which way the artist must go, is not known here.
    finding->hint =
        slip->twin != slip->direction && off.x
            ? "move the frame back in line with its neighbours, or export it with the same crop "
              "and origin as they have"
            : MON_SAY(check,
                      "move it about %s in the file, or export it with the same crop and origin as "
                      "its neighbours",
                      describe_move(check, (mon_point){-off.x * factor, -off.y * factor}));
}

static void check_clip(mon_check *check, const mon_asset *asset)
{
    mon_report_slips(check, asset, MON_JITTER, write_message);
}

const mon_rule mon_rule_frame_jitter = {
    .schema = {.id = "frame-jitter",
               .severity = MON_NOTE,
               .limits = {{"limit", 1.25, 0, MON_MAX_CELL_SIDE, 1}},
               .is_frame_fault = true},
    .gauges = {{"unexplained jump", " px", MON_AT_MOST}},
    .summary = "No frame jumps out of line with its neighbours",
    .measures = "Measures how far a frame is from the frames before and after it, and subtracts "
                "the motion that the other directions show at that moment. What remains may be at "
                "most `limit`. A jump counts only if moving the frame back would line its pixels "
                "up with its neighbours'.",
    .matters = "The monster twitches each time that the frame is shown.",
    .mending = "Move the frame back, or export every frame with the same crop and origin.",
    .check_clip = check_clip,
};
