#include "validate/check.h"

static void check_clip(mon_check *check, const mon_asset *asset)
{
    const mon_profile *profile = &check->evidence->profiles[asset->index];
    if (profile->state == MON_SHEET_PROFILED)
        return;

    mon_sheet_shape shape = mon_asset_shape(check->catalog, asset);
    mon_size wanted = mon_sheet_size(shape);
    mon_finding *finding =
        profile->state == MON_SHEET_MISSING
            ? mon_check_report(check, asset, "the sheet is missing")
            : mon_check_report(check, asset,
                               "the sheet is %dx%d, but a %s of %d direction%s x %d frame%s of "
                               "%dx%d is %dx%d",
                               profile->sheet_size.width, profile->sheet_size.height,
                               mon_layout_names[shape.layout], shape.directions,
                               mon_plural((size_t)shape.directions), shape.frames,
                               mon_plural((size_t)shape.frames), shape.cell.width,
                               shape.cell.height, wanted.width, wanted.height);
    finding->file = asset->sheet_path;
    finding->hint = "run `monster-assets sync` to pack it from the source art";
    check->hidden[asset->index] = true;
}

const mon_rule mon_rule_sheet_size = {
    .schema = {.id = "sheet-size", .severity = MON_ERROR},
    .summary = "Each sheet exists and has the size that its cell, directions and frames give",
    .check_clip = check_clip,
};
