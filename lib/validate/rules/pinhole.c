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
    .measures = "How deep in the body a hole lies: the distance to the nearest other clear pixel, "
                "in its own frame and in the frames before and after. Only holes of up to 6 by 6 "
                "px count, if they are fully clear and have no outline. Crossing limbs leave such "
                "holes too, so one counts for less unless it is a full block of 2 by 2 px or "
                "more, or the art round it is unchanged in those frames.",
    .matters = "The floor flickers through the creature. It is the mark of a slip of the eraser, "
               "or of a colour key that also matched a colour of the body.",
    .mending = "Paint over the marked pixels. If a colour key made the hole, use a key that the "
               "creature does not have. If the hole is meant, accept the finding or raise `limit`.",
    .skip_reason = skip_reason,
    .check_clip = check_clip,
};
