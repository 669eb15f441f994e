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
    .measures = "Looks for specks: separate pieces of a few pixels. A speck may be at most `limit` "
                "from the body. If it stays in the same place from frame to frame, half its "
                "distance counts.",
    .matters = "A speck blinks beside the creature each time that its frame is shown. It also "
               "enlarges the frame's bounding box, which wastes room in a trimmed atlas.",
    .mending = "Erase the marked pixels. If many frames have them, look for a layer that those "
               "frames share. If they are deliberate, accept the finding or raise `limit`.",
    .check_clip = check_clip,
};
