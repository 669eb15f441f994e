#include "validate/check.h"

static bool is_faulty(const mon_check *check, const mon_asset *asset)
{
    return asset->rules[check->rule].severity != MON_OFF &&
           check->evidence->profiles[asset->index].state != MON_SHEET_PROFILED;
}

// Clips with a faulty sheet are hidden before the other rules run on their species. They are
// reported later, by check_catalog(), so that the findings can be grouped by cause.
static void hide_clips(mon_check *check, const mon_species *species)
{
    for (size_t i = 0; i < species->asset_count; i++)
        check->hidden[species->assets[i].index] |= is_faulty(check, &species->assets[i]);
}

static const char *describe_fault(mon_check *check, const mon_asset *asset)
{
    const mon_profile *profile = &check->evidence->profiles[asset->index];
    if (profile->state == MON_SHEET_MISSING)
        return "the sheet is missing";
    mon_sheet_shape shape = mon_asset_shape(asset);
    mon_size wanted = mon_sheet_size(shape);
    return mon_text_format(check->scratch,
                           "the sheet is %dx%d, but a %s of %d direction%s x %d frame%s of "
                           "%dx%d is %dx%d",
                           profile->sheet_size.width, profile->sheet_size.height,
                           mon_layout_noun(shape.layout), shape.directions,
                           mon_plural((size_t)shape.directions), shape.frames,
                           mon_plural((size_t)shape.frames), shape.cell.width, shape.cell.height,
                           wanted.width, wanted.height);
}

// The fault in words that hold for clips of any length, where the size shows its cause.
static const char *describe_cause(mon_check *check, const mon_asset *asset)
{
    const mon_profile *profile = &check->evidence->profiles[asset->index];
    if (profile->state == MON_SHEET_MISSING)
        return describe_fault(check, asset);
    if (asset->unsettled)
        return "the sheet's shape is not known: the catalog leaves it to the art, and neither the "
               "manifest nor the source art gives it";
    mon_size size = profile->sheet_size;
    const mon_sheet_shape wanted = mon_asset_shape(asset);
    mon_sheet_shape other = wanted;
    other.max_width = size.width;
    // A grid with a frame too many can have the size of a wrapped one.
    mon_layout last = wanted.layout == MON_LAYOUT_GRID ? MON_LAYOUT_GRID : MON_LAYOUT_WRAP;
    for (other.layout = 0; other.layout <= last; other.layout++) {
        if (!mon_size_equal(mon_sheet_size(other), size))
            continue;
        if (wanted.layout == MON_LAYOUT_WRAP)
            return mon_text_format(check->scratch,
                                   "the sheet does not wrap at `output.max_side`, which is %d",
                                   wanted.max_width);
        return mon_text_format(check->scratch, "the sheet is a %s, but `output.layout` is %s",
                               mon_layout_noun(other.layout), mon_layout_names[wanted.layout]);
    }
    if (size.width % wanted.cell.width != 0 || size.height % wanted.cell.height != 0)
        return mon_text_format(check->scratch, "the sheet does not divide into cells of %dx%d",
                               wanted.cell.width, wanted.cell.height);
    return describe_fault(check, asset);
}

static void check_catalog(mon_check *check)
{
    mon_selection selection = check->evidence->selection;
    size_t faulty = 0;
    for (size_t i = 0; i < selection.count; i++)
        faulty += is_faulty(check, &selection.assets[i]);
    for (size_t i = 0; i < selection.count; i++) {
        const mon_asset *asset = &selection.assets[i];
        if (!is_faulty(check, asset))
            continue;
        mon_finding *finding =
            mon_check_report_once(check, asset,
                                  faulty == 1 && !asset->unsettled ? describe_fault(check, asset)
                                                                   : describe_cause(check, asset));
        finding->file = asset->sheet_path;
        finding->hint = "run `monster-assets sync` to pack it from the source art";
    }
}

const mon_rule mon_rule_sheet_size = {
    .schema = {.id = "sheet-size", .severity = MON_ERROR},
    .summary = "Each sheet exists, and has the size that the catalog gives it",
    .measures = "Compares the width and height of each sheet on disk with the size that its cell, "
                "directions and frames need.",
    .matters = "The game cuts frames out by the catalog's numbers. From a sheet of another size, "
               "it gets pieces of the wrong frames.",
    .mending = "Run `monster-assets sync` to pack the sheet again. Make your changes in the source "
               "art, not in the sheet.",
    .check_species = hide_clips,
    .check_catalog = check_catalog,
};
