#include "validate/blemish_report.h"

static const char *skip_reason(const mon_catalog *catalog, const mon_asset *asset)
{
    (void)catalog;
    return asset->timeline.frames > 1 ? NULL : "it needs several frames";
}

static void check_clip(mon_check *check, const mon_asset *asset)
{
    if (!skip_reason(check->catalog, asset))
        mon_check_blemishes(check, asset, MON_PINHOLE, "a small hole opens in the body",
                            "small holes open in the body",
                            "paint over the hole; if removing a background colour made it, use a "
                            "background colour that the creature does not have");
}

const mon_rule mon_rule_pinhole = {
    .schema = {"pinhole",
               MON_NOTE,
               {{"limit", 1.6, 0, MON_MAX_CELL_SIDE, 0}},
               .is_frame_fault = true},
    .gauges = {{"depth of the hole in the body", " px", MON_AT_MOST}},
    .summary = "No small hole opens in the body for a frame or two",
    .measures = "Looks for fully transparent holes of up to 6 by 6 px. A hole's depth is its "
                "distance from the nearest other transparent pixel, in its own frame and the "
                "frames before and after. The depth may be at most `limit`.",
    .matters = "The background flickers through the creature. The usual cause is a slip of the "
               "eraser, or a colour key that also matched part of the body.",
    .mending = "Paint over the marked pixels, or choose a colour key that the creature does not "
               "use. If the hole is deliberate, accept the finding or raise `limit`.",
    .skip_reason = skip_reason,
    .check_clip = check_clip,
};
