#include "validate/check.h"

enum { STALL, JUMP };

static mon_finding *report(mon_check *check, const mon_asset *asset, mon_measure measure,
                           const char *message)
{
    const mon_rose *rose = &asset->geometry.directions;
    mon_finding *finding = mon_check_report(check, asset, "%s", message);
    finding->frame = asset->timeline.frames - 1;
    finding->measure = measure;
    for (int slot = 0; slot < rose->count; slot++)
        mon_check_mark_outline(check, finding, rose->order[slot], finding->frame);
    return finding;
}

static void check_clip(mon_check *check, const mon_asset *asset)
{
    if (!asset->timeline.loop)
        return;
    mon_seam seam = mon_check_profile(check, asset)->motion.seam;
    mon_measure stall = mon_check_measure(check, asset, STALL, seam.stall);
    mon_measure jump = mon_check_measure(check, asset, JUMP, seam.jump);
    if (stall.failed) {
        bool is_copy = seam.repeats;
        mon_finding *finding =
            report(check, asset, stall,
                   is_copy ? "the last frame repeats the first, so the loop stalls as it restarts"
                           : "the last frame is nearly the same as the first, so the loop stalls "
                             "as it restarts");
        finding->hint =
            MON_SAY(check, "delete the last frame of every direction, and set `frames: %d`",
                    finding->frame);
        finding->fix =
            (mon_fix){.drops_last_frame = mon_fix_can_drop_last_frame(asset), .sure = is_copy};
    }
    if (jump.failed)
        report(check, asset, jump, "the loop jumps from its last frame to its first")->hint =
            "add the frames that lead back to the first, and keep the body on the spot; if the "
            "clip plays once, set `loop: false`";
}

const mon_rule mon_rule_loop_seam = {
    .schema = {.id = "loop-seam",
               .severity = MON_NOTE,
               .limits = {[STALL] = {"stall", 0.8, 0, 1, 0}, [JUMP] = {"jump", 2, 0, 1000, 0}},
               .is_frame_fault = true},
    .gauges = {[STALL] = {"stillness as the loop restarts", "", MON_AT_MOST},
               [JUMP] = {"ratio of last step to largest other", "", MON_AT_MOST}},
    .summary = "A loop does not stall or jump when it starts again",
    .measures = "Compares the step from a loop's last frame to its first with the loop's other "
                "steps, over all directions. `stall` limits how still that step is: 0 means that "
                "another step changes as little, and 1 that the two frames are the same. `jump` "
                "limits how many times larger it is than the largest other step, in pose or in "
                "position.",
    .matters = "The monster pauses or jerks once in every cycle.",
    .mending = "If the last frame repeats the first, delete it, or run `monster-assets fix` to "
               "leave it out. For a jump, add the missing frames, or set `loop: false`.",
    .check_clip = check_clip,
};
