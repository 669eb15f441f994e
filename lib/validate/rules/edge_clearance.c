#include <limits.h>

#include "validate/cell_tally.h"
#include "validate/check.h"

enum { CLEARANCE };

typedef struct {
    int pixels;
    const char *edge;
    const char *away;
} gap;

static gap narrowest_gap(mon_rect bounds, mon_size cell)
{
    const gap gaps[] = {
        {bounds.x, "left", "right"},
        {cell.width - bounds.x - bounds.width, "right", "left"},
        {bounds.y, "top", "down"},
        {cell.height - bounds.y - bounds.height, "bottom", "up"},
    };
    gap narrowest = gaps[0];
    for (size_t i = 1; i < MON_COUNT_OF(gaps); i++)
        if (gaps[i].pixels < narrowest.pixels)
            narrowest = gaps[i];
    return narrowest;
}

static const char *hint_for(mon_check *check, mon_size cell, const mon_mask_stats *stats,
                            gap narrowest)
{
    if (stats->area == cell.width * cell.height)
        return "the whole cell is opaque: export the art with a transparent background";
    return MON_SAY(check,
                   "bring that part of the pose %s, scale the creature down, or enlarge `cell`",
                   narrowest.away);
}

static void check_clip(mon_check *check, const mon_asset *asset)
{
    const mon_profile *profile = mon_check_profile(check, asset);

    mon_cell_tally close = {0};
    gap worst = {.pixels = INT_MAX};
    mon_direction worst_direction = MON_DIRECTION_NONE;
    int worst_frame = MON_NO_FRAME;
    for (int slot = 0; slot < profile->directions.count; slot++) {
        mon_direction direction = profile->directions.order[slot];
        for (int frame = 0; frame < profile->frames; frame++) {
            const mon_mask_stats *stats = mon_profile_stats(profile, direction, frame);
            if (!stats->area)
                continue;
            gap here = narrowest_gap(stats->bounds, profile->cell);
            if (here.pixels < mon_check_limit(check, asset, CLEARANCE))
                mon_cell_tally_add(&close, direction, frame);
            if (here.pixels < worst.pixels) {
                worst = here;
                worst_direction = direction;
                worst_frame = frame;
            }
        }
    }
    if (!worst.edge)
        return;
    mon_measure measure = mon_check_measure(check, asset, CLEARANCE, worst.pixels);
    if (!measure.failed)
        return;

    const char *others = "";
    if (close.count > 1)
        others = mon_text_format(check->scratch, "; %d cells are too close: %s", close.count,
                                 mon_cell_tally_describe(check->scratch, &close, profile));
    mon_finding *finding =
        mon_check_report(check, asset, "the silhouette %s the %s edge of its cell%s%s",
                         worst.pixels ? "nears" : "touches", worst.edge,
                         worst.pixels ? "" : " and may be cut off", others);
    finding->direction = worst_direction;
    finding->frame = worst_frame;
    finding->measure = measure;
    finding->hint = hint_for(check, profile->cell,
                             mon_profile_stats(profile, worst_direction, worst_frame), worst);
}

const mon_rule mon_rule_edge_clearance = {
    // One blank pixel proves that nothing was cut off in a cell of any size, so it does not scale.
    .schema = {"edge-clearance", MON_ERROR, {[CLEARANCE] = {"limit", 1, 0, MON_MAX_CELL_SIDE, 0}}},
    .gauges = {[CLEARANCE] = {"clearance", " px", MON_AT_LEAST}},
    .summary = "No silhouette touches the edge of its cell",
    .measures = "The blank pixels between the silhouette and the nearest edge of its cell, in the "
                "clip's tightest cell.",
    .matters =
        "Art that reaches the edge was probably cut off there, so the game shows a weapon or a "
        "limb with a flat end. Under texture filtering it also bleeds into the next cell.",
    .mending = "Bring the pose in, scale the creature down, or enlarge `cell` and move `pivot` to "
               "suit. If the whole cell is opaque, export the art with a transparent background.",
    .check_clip = check_clip,
};
