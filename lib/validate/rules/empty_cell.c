#include "validate/cell_tally.h"
#include "validate/check.h"

static const mon_gauge empty_cells = {"empty cells", "", MON_AT_MOST};

// If the only empty cells are the last frames of every direction, the catalog may count too many.
// This is then the start of a hint, and otherwise "".
static const char *fewer_frames(mon_check *check, const mon_asset *asset,
                                const mon_cell_tally *empty, int first_frame)
{
    const mon_source *source = &asset->source;
    const mon_rose *rose = &asset->geometry.directions;
    bool at_end = first_frame > 0 && !source->order.is_set && !asset->species->model.path;
    for (int slot = 0; slot < rose->count; slot++)
        for (int frame = 0; frame < asset->timeline.frames; frame++)
            at_end &= empty->has[rose->order[slot]][frame] == (frame >= first_frame);
    if (!at_end)
        return "";
    bool has_region =
        source->framing.region.width && source->format == MON_SOURCE_IMAGE && !source->has_frame;
    return MON_SAY(check, "if the clip has only %d frame%s, set `frames: %d` and %s; otherwise ",
                   first_frame, mon_plural((size_t)first_frame), first_frame,
                   !has_region          ? "remove the blank frames from the art"
                   : source->by_columns ? "shorten `region` to match"
                                        : "narrow `region` to match");
}

static void check_clip(mon_check *check, const mon_asset *asset)
{
    const mon_profile *profile = mon_check_profile(check, asset);

    mon_cell_tally empty = {0};
    mon_direction first_direction = MON_DIRECTION_NONE;
    int first_frame = MON_NO_FRAME;
    for (int slot = 0; slot < profile->directions.count; slot++) {
        mon_direction direction = profile->directions.order[slot];
        for (int frame = 0; frame < profile->frames; frame++) {
            if (mon_profile_stats(profile, direction, frame)->area)
                continue;
            if (!empty.count) {
                first_direction = direction;
                first_frame = frame;
            }
            mon_cell_tally_add(&empty, direction, frame);
        }
    }
    mon_measure measure = mon_check_measure_to(check, asset, &empty_cells, empty.count, 0);
    if (!measure.failed)
        return;

    mon_finding *finding =
        empty.count == 1
            ? mon_check_report(check, asset, "the cell is empty")
            : mon_check_report(check, asset, "cells are empty: %s",
                               mon_cell_tally_describe(check->scratch, &empty, profile));
    finding->direction = first_direction;
    finding->frame = first_frame;
    finding->measure = measure;
    finding->hint =
        MON_SAY(check,
                "%sdraw or export the missing art; if it is there but fainter than alpha "
                "%d, lower `alpha_threshold`",
                fewer_frames(check, asset, &empty, first_frame), asset->alpha_threshold);
    // Where blanks are tolerated, hiding would let a real error pass behind a warning.
    check->hidden[asset->index] = finding->severity == MON_ERROR;
}

const mon_rule mon_rule_empty_cell = {
    .schema = {.id = "empty-cell", .severity = MON_ERROR},
    .summary = "No cell is blank",
    .measures = "Looks for cells in which no pixel's alpha reaches `alpha_threshold`.",
    .matters = "The creature vanishes for a frame, or whenever it faces one way. The usual causes "
               "are a hidden layer, an export that stopped early, or fewer frames than the catalog "
               "says.",
    .mending = "Draw or export the missing art, or correct `frames`. For faint art, such as a "
               "ghost, lower `alpha_threshold`. If the cell should be blank, as at the end of a "
               "fade, relax the rule for that clip.",
    .check_clip = check_clip,
};
