#include "measure/frames/specks.h"
#include "validate/blemish_report.h"

static void check_clip(mon_check *check, const mon_asset *asset)
{
    mon_check_blemishes(check, asset, MON_SPECK, "a speck lies apart from the body",
                        "specks lie apart from the body",
                        "erase the stray pixels; if they are an effect, accept the finding");
}

const mon_rule mon_rule_stray_pixels = {
    // A speck shows as plainly beside a large creature as beside a small one, so it does not scale.
    .schema = {"stray-pixels",
               MON_NOTE,
               {{"limit", MON_STRAY_PX, 0, 2 * MON_MAX_CELL_SIDE, 0}},
               .is_frame_fault = true},
    .gauges = {{"distance of a lone speck", " px", MON_AT_MOST}},
    .summary = "No speck lies apart from the body",
    .measures = "The clear pixels between the body and a speck: a separate piece of a few pixels. "
                "A speck is taken for part of an effect, and passed over, if faint pixels lead "
                "away from it, or if others lie about as far out in the same frame, the frame "
                "before or after, or another direction that is not its mirror image. One that "
                "stays in place from frame to "
                "frame counts at half its distance.",
    .matters = "A stray pixel blinks beside the creature each time that its frame is shown. It "
               "also makes the frame's bounding box larger, which wastes room in a trimmed atlas.",
    .mending = "Erase the marked pixels. If they are in many frames, look for a layer that all of "
               "those share. If they are meant, accept the finding or raise `limit`.",
    .check_clip = check_clip,
};
