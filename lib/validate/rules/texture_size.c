#include "validate/check.h"

static int longer_side(mon_sheet_shape shape)
{
    mon_size size = mon_sheet_size(shape);
    return MON_MAX(size.width, size.height);
}

// The layout is one cause whatever the clips' lengths, so the sizes stay out of the message.
static mon_finding *blame_layout(mon_check *check, const mon_asset *asset, mon_sheet_shape grid,
                                 double limit)
{
    mon_sheet_shape shape = mon_asset_shape(asset);
    mon_finding *finding = mon_check_report_once(
        check, asset,
        mon_text_format(check->scratch, "as a %s, the sheet has a side of over %.10g px",
                        mon_layout_names[shape.layout], limit));
    mon_size now = mon_sheet_size(shape);
    mon_size then = mon_sheet_size(grid);
    finding->hint =
        MON_SAY(check, "set `output: {layout: grid}`, which takes it from %dx%d to %dx%d",
                now.width, now.height, then.width, then.height);
    return finding;
}

static mon_finding *blame_frames(mon_check *check, const mon_asset *asset, double limit)
{
    mon_sheet_shape shape = mon_asset_shape(asset);
    mon_size size = mon_sheet_size(shape);
    mon_finding *finding = mon_check_report_once(
        check, asset,
        mon_text_format(check->scratch, "the sheet is %dx%d, and a side may be at most %.10g px",
                        size.width, size.height, limit));
    while (shape.frames > 0 && longer_side(shape) > limit)
        shape.frames--;
    finding->hint =
        shape.frames > 0
            ? MON_SAY(check, "use fewer frames (at most %d), or raise the rule's `limit`",
                      shape.frames)
            : "even one frame is too many: use a smaller cell, or raise the rule's `limit`";
    return finding;
}

// The size follows from the catalog alone, so a fault in the sheet on disk does not hide it.
static void check_catalog(mon_check *check)
{
    mon_selection selection = check->evidence->selection;
    for (size_t i = 0; i < selection.count; i++) {
        const mon_asset *asset = &selection.assets[i];
        if (asset->rules[check->rule].severity == MON_OFF)
            continue;
        mon_sheet_shape shape = mon_asset_shape(asset);
        mon_measure side = mon_check_measure(check, asset, 0, longer_side(shape));
        if (!side.failed)
            continue;
        shape.layout = MON_LAYOUT_GRID;
        mon_finding *finding = longer_side(shape) <= side.limit
                                   ? blame_layout(check, asset, shape, side.limit)
                                   : blame_frames(check, asset, side.limit);
        finding->measure = side;
        finding->file = check->catalog->path;
        finding->mark = asset->mark;
    }
}

const mon_rule mon_rule_texture_size = {
    .schema = {.id = "texture-size",
               .severity = MON_WARNING,
               .limits = {{.key = "limit", .standard = 4096, .min = 1, .max = 1 << 30}}},
    .gauges = {{.name = "longer side", .unit = " px", .bound = MON_AT_MOST}},
    .summary = "Each sheet is small enough to load as one texture",
    .measures = "The longer side of the sheet in pixels, as the cell, directions, frames and "
                "`output.layout` give it. It reads no image.",
    .matters = "A GPU refuses a texture past its largest size, and the monster is then drawn black "
               "or not at all. Desktop cards take 16384 px, so the fault shows only on phones and "
               "in browsers, some of which stop at 4096.",
    .mending = "Set `output: {layout: grid}`, which gives each direction a row of its own. If the "
               "grid is too large as well, use fewer frames. If every device that you ship to "
               "takes more, raise `limit`.",
    .check_catalog = check_catalog,
};
