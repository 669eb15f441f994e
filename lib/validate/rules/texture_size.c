// One layout and one atlas serve the whole catalog, so a hint weighs all its sheets: it must not
// mend one of them by breaking another, nor lead to a catalog that is refused.
#include "validate/check.h"

// What the catalog as a whole allows.
typedef struct {
    int widest_cell; // which `max_side` must hold
    int least_page;  // the side that holds any one direction of any clip, even untrimmed
    bool grid_suits; // every sheet that wrapping could fit fits as a grid
    bool wrap_suits; // and so with the default `max_side`
} layout_limits;

static int longer_side(mon_sheet_shape shape)
{
    mon_size size = mon_sheet_size(shape);
    return MON_MAX(size.width, size.height);
}

static mon_asset laid_out(const mon_asset *asset, mon_layout layout, int max_side)
{
    mon_asset copy = *asset;
    copy.layout = layout;
    copy.max_side = max_side;
    return copy;
}

static bool fits(mon_asset asset, double limit)
{
    mon_error refused;
    return longer_side(mon_asset_shape(&asset)) <= limit &&
           mon_asset_check_size(&asset, NULL, &refused);
}

// The side of the least square that holds so many cells.
static int least_square(mon_size cell, int count)
{
    mon_sheet_shape shape = {MON_LAYOUT_WRAP, cell, 1, count, cell.width};
    int least = longer_side(shape);
    for (; shape.max_width < least; shape.max_width += cell.width)
        least = MON_MIN(least, longer_side(shape));
    return least;
}

static bool has_shape(const mon_asset *asset)
{
    return !asset->unsettled || !(asset->open.cell || asset->open.frames);
}

static bool is_judged(const mon_asset *asset)
{
    return has_shape(asset) && asset->rules[MON_RULE_TEXTURE_SIZE].severity != MON_OFF;
}

static double limit_of(const mon_asset *asset)
{
    return mon_asset_limit(asset, MON_RULE_TEXTURE_SIZE, 0, 1);
}

// With the longest rows that `limit` allows, and so the fewest.
static mon_asset wrapped_at(const mon_asset *asset, double limit, const layout_limits *room)
{
    int max_side = (int)MON_MIN(limit, MON_LARGEST_MAX_SIDE);
    return laid_out(asset, MON_LAYOUT_WRAP, MON_MAX(max_side, room->widest_cell));
}

static layout_limits layout_limits_of(const mon_catalog *catalog)
{
    layout_limits room = {.grid_suits = true, .wrap_suits = true};
    const mon_asset *end = catalog->assets + catalog->asset_count;
    for (const mon_asset *asset = catalog->assets; asset < end; asset++) {
        if (!has_shape(asset))
            continue;
        mon_size cell = asset->geometry.cell;
        mon_size padded = {cell.width + MON_DEFAULT_PADDING, cell.height + MON_DEFAULT_PADDING};
        int page = least_square(padded, asset->timeline.frames);
        room.widest_cell = MON_MAX(room.widest_cell, cell.width);
        room.least_page = MON_MAX(room.least_page, page);
    }
    for (const mon_asset *asset = catalog->assets; asset < end; asset++) {
        double limit = limit_of(asset);
        if (!is_judged(asset) || !fits(wrapped_at(asset, limit, &room), limit))
            continue;
        room.grid_suits &= fits(laid_out(asset, MON_LAYOUT_GRID, 0), limit);
        room.wrap_suits &= fits(laid_out(asset, MON_LAYOUT_WRAP, MON_DEFAULT_MAX_SIDE), limit);
    }
    return room;
}

// The asset in the simplest layout that fits it, or in the tightest if none does. A catalog that
// wraps already is only given another `max_side`.
static mon_asset best_layout(const mon_asset *asset, double limit, const layout_limits *room)
{
    mon_asset tightest = wrapped_at(asset, limit, room);
    mon_asset grid = laid_out(asset, MON_LAYOUT_GRID, 0);
    if (!fits(tightest, limit))
        return fits(grid, limit) ? grid : tightest;
    if (room->grid_suits && asset->layout != MON_LAYOUT_WRAP)
        return grid;
    return room->wrap_suits ? laid_out(asset, MON_LAYOUT_WRAP, MON_DEFAULT_MAX_SIDE) : tightest;
}

// What to write in the catalog to get from one layout to the other.
static const char *setting(mon_check *check, const mon_asset *now, const mon_asset *then)
{
    bool has_own_side = now->max_side && now->max_side != MON_DEFAULT_MAX_SIDE;
    if (then->layout == MON_LAYOUT_WRAP && (has_own_side || then->max_side != MON_DEFAULT_MAX_SIDE))
        return mon_text_format(check->scratch, "`output: {layout: wrap, max_side: %d}`",
                               then->max_side);
    return mon_text_format(check->scratch, "`output: {layout: %s}`%s",
                           mon_layout_names[then->layout],
                           now->max_side && !then->max_side ? " with no `max_side`" : "");
}

// The layout is one cause whatever the clips' lengths, so the sizes stay out of the message.
static mon_finding *blame_layout(mon_check *check, const mon_asset *asset, const mon_asset *better,
                                 double limit)
{
    mon_finding *finding = mon_check_report_once(
        check, asset,
        mon_text_format(check->scratch, "as a %s, the sheet has a side of over %.10g px",
                        mon_layout_noun(asset->layout), limit));
    mon_size now = mon_sheet_size(mon_asset_shape(asset));
    mon_size then = mon_sheet_size(mon_asset_shape(better));
    finding->hint =
        MON_SAY(check, "set %s, which takes it from %dx%d to %dx%d", setting(check, asset, better),
                now.width, now.height, then.width, then.height);
    return finding;
}

// How to meet the limit with a sheet that no layout fits.
static const char *hint_to_meet_limit(mon_check *check, const mon_asset *asset, double limit,
                                      const layout_limits *room)
{
    int page = (int)MON_MIN(limit, MON_MAX_PAGE_SIDE);
    if (room->least_page <= page)
        return mon_text_format(check->scratch,
                               "draw from an atlas, by adding an export with `max_size: %d`", page);
    mon_asset shorter = wrapped_at(asset, limit, room);
    while (shorter.timeline.frames > 0 && !fits(shorter, limit))
        shorter.timeline.frames--;
    if (!shorter.timeline.frames)
        return "use a smaller cell";
    return mon_text_format(check->scratch, "use fewer frames (at most %d) and %s",
                           shorter.timeline.frames, setting(check, asset, &shorter));
}

// The least of the limits that devices have, which are powers of two, for which wrapping would do.
static const char *hint_to_raise_limit(mon_check *check, const mon_asset *asset, double limit,
                                       const layout_limits *room)
{
    for (int side = 1; side <= MON_LARGEST_MAX_SIDE; side *= 2) {
        mon_asset wrapped = wrapped_at(asset, side, room);
        if (side <= limit || !fits(wrapped, side))
            continue;
        bool is_enough = fits(*asset, side);
        return mon_text_format(
            check->scratch,
            "; or, if your devices can load that size, give the rule `limit: %d`%s%s", side,
            is_enough ? "" : " and set ", is_enough ? "" : setting(check, asset, &wrapped));
    }
    return "";
}

static mon_finding *blame_frames(mon_check *check, const mon_asset *asset, double limit,
                                 const layout_limits *room)
{
    mon_size size = mon_sheet_size(mon_asset_shape(asset));
    mon_finding *finding = mon_check_report_once(
        check, asset,
        mon_text_format(check->scratch,
                        "the sheet is %dx%d, and even wrapped it has a side of over %.10g px",
                        size.width, size.height, limit));
    finding->hint = MON_SAY(check, "%s%s", hint_to_meet_limit(check, asset, limit, room),
                            hint_to_raise_limit(check, asset, limit, room));
    return finding;
}

static bool has_atlas_within(const mon_catalog *catalog, double limit)
{
    for (size_t i = 0; i < catalog->export_count; i++)
        if (catalog->exports[i].atlas.max_size <= limit)
            return true;
    return false;
}

// The size follows from the catalog alone, so a fault in the sheet on disk does not hide it.
static void check_catalog(mon_check *check)
{
    mon_selection selection = check->evidence->selection;
    layout_limits room = {0};
    for (size_t i = 0; i < selection.count; i++) {
        const mon_asset *asset = &selection.assets[i];
        if (!mon_check_selected(check, asset) || !is_judged(asset))
            continue;
        double limit = limit_of(asset);
        mon_asset best = *asset;
        if (!fits(best, limit)) {
            room = room.widest_cell ? room : layout_limits_of(check->catalog);
            best = best_layout(asset, limit, &room);
        }
        bool can_fit = fits(best, limit);
        if (!can_fit && has_atlas_within(check->catalog, limit))
            continue;
        mon_measure side = mon_check_measure(check, asset, 0, longer_side(mon_asset_shape(asset)));
        if (!side.failed)
            continue;
        mon_finding *finding = can_fit ? blame_layout(check, asset, &best, limit)
                                       : blame_frames(check, asset, limit, &room);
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
    .measures = "Works out each sheet's size from its cell, directions, frames and "
                "`output.layout`, without reading the image. The longer side may be at most "
                "`limit`.",
    .matters = "A GPU refuses a texture that is too large, and the monster is then drawn black or "
               "not at all. Desktop cards take 16384 px, so the fault shows only on phones and in "
               "browsers, some of which stop at 4096.",
    .mending = "Set `output: {layout: grid}`. If the grid is too wide, set `output: {layout: wrap, "
               "max_side: 4096}`, with your limit as `max_side`. If that is too tall, add an "
               "export and draw from its atlas. If all your devices take larger textures, raise "
               "`limit`.",
    .check_catalog = check_catalog,
};
