#include "review/diff/changes.h"

#include <string.h>

#include "base/text.h"

const char *const mon_change_names[MON_CHANGE_COUNT] = {"same", "changed", "added", "removed"};
const char *const mon_side_names[MON_SIDE_COUNT] = {"before", "after"};
const char *const mon_setting_names[MON_SETTING_COUNT] = {
    "fps",    "loop",    "frames",       "cell",   "pivot",  "directions",
    "layout", "columns", "durations_ms", "events", "passes",
};

mon_sheet_shape mon_built_shape(const mon_built_asset *asset)
{
    return (mon_sheet_shape){asset->layout, asset->geometry.cell, asset->geometry.directions.count,
                             asset->timeline.frames, asset->columns * asset->geometry.cell.width};
}

mon_frame_view mon_frame_view_of(const mon_built_asset *asset, const mon_sheet *sheet,
                                 mon_direction direction, int frame)
{
    int slot = asset ? mon_rose_slot(&asset->geometry.directions, direction) : -1;
    if (slot < 0 || frame >= asset->timeline.frames)
        return (mon_frame_view){0};
    return (mon_frame_view){mon_sheet_view(sheet, slot, frame), asset->geometry.pivot};
}

mon_geometry mon_shared_geometry(const mon_asset_change *asset)
{
    mon_geometry both = {0};
    for (int side = 0; side < MON_SIDE_COUNT; side++)
        if (asset->sides[side])
            both = mon_geometry_union(both, asset->sides[side]->geometry);
    return both;
}

mon_rgba mon_frame_pixel(const mon_frame_view *view, int x, int y)
{
    x += view->pivot.x;
    y += view->pivot.y;
    if (x < 0 || y < 0 || x >= view->cell.width || y >= view->cell.height)
        return (mon_rgba){0};
    return *mon_image_at(&view->cell, x, y);
}

static mon_change change_of(bool was_there, bool is_there, bool differs)
{
    if (was_there != is_there)
        return is_there ? MON_ADDED : MON_REMOVED;
    return is_there && differs ? MON_CHANGED : MON_SAME;
}

mon_change mon_pixel_change(mon_rgba before, mon_rgba after)
{
    return change_of(before.a != 0, after.a != 0, memcmp(&before, &after, sizeof after) != 0);
}

static mon_frame_change compare_frame(const mon_asset_change *asset, const mon_sheet *sheets,
                                      mon_direction direction, int frame)
{
    mon_frame_change found = {.direction = direction, .frame = frame};
    mon_frame_view before =
        mon_frame_view_of(asset->sides[MON_BEFORE], &sheets[MON_BEFORE], direction, frame);
    mon_frame_view after =
        mon_frame_view_of(asset->sides[MON_AFTER], &sheets[MON_AFTER], direction, frame);
    if (mon_image_equal(&before.cell, &after.cell) && before.pivot.x == after.pivot.x &&
        before.pivot.y == after.pivot.y)
        return found;
    mon_geometry both = mon_shared_geometry(asset);
    for (int y = -both.pivot.y; y < both.cell.height - both.pivot.y; y++)
        for (int x = -both.pivot.x; x < both.cell.width - both.pivot.x; x++) {
            mon_change change =
                mon_pixel_change(mon_frame_pixel(&before, x, y), mon_frame_pixel(&after, x, y));
            if (change != MON_SAME)
                found.pixels[change]++;
        }
    found.change = change_of(before.cell.pixels != NULL, after.cell.pixels != NULL,
                             mon_changed_pixels(&found) > 0);
    return found;
}

void mon_compare_asset(mon_arena *arena, mon_asset_change *asset,
                       const mon_sheet sheets[MON_SIDE_COUNT])
{
    const mon_built_asset *before = asset->sides[MON_BEFORE];
    const mon_built_asset *after = asset->sides[MON_AFTER];
    int frames = MON_MAX(before ? before->timeline.frames : 0, after ? after->timeline.frames : 0);
    for (int direction = 0; sheets && direction < MON_DIRECTION_COUNT; direction++)
        for (int frame = 0; frame < frames; frame++) {
            mon_frame_change found = compare_frame(asset, sheets, (mon_direction)direction, frame);
            if (found.change != MON_SAME)
                *MON_PUSH(arena, asset->frames, asset->frame_count) = found;
        }
    bool differs = asset->frame_count > 0;
    for (int setting = 0; !differs && setting < MON_SETTING_COUNT; setting++)
        differs = mon_setting_change(arena, asset, (mon_setting)setting) != NULL;
    asset->change = change_of(before != NULL, after != NULL, differs);
}

static const char *passes_text(mon_arena *arena, const mon_built_asset *asset)
{
    mon_buffer text = {0};
    for (int pass = 0; pass < MON_PASS_COUNT; pass++)
        if (asset->pass_hashes[pass])
            mon_buffer_printf(&text, "%s%s: %s", text.size ? ", " : "{", mon_pass_names[pass],
                              mon_text_printable(arena, asset->pass_hashes[pass]));
    mon_buffer_puts(&text, text.size ? "}" : "none");
    return mon_buffer_to_arena(arena, &text);
}

static const char *setting_text(mon_arena *arena, const mon_built_asset *asset, mon_setting setting)
{
    switch (setting) {
    case MON_SETTING_FPS:
        return mon_text_format(arena, "%.15g", asset->timeline.fps);
    case MON_SETTING_LOOP:
        return asset->timeline.loop ? "true" : "false";
    case MON_SETTING_FRAMES:
        return mon_text_format(arena, "%d", asset->timeline.frames);
    case MON_SETTING_CELL:
        return mon_text_format(arena, "%dx%d", asset->geometry.cell.width,
                               asset->geometry.cell.height);
    case MON_SETTING_PIVOT:
        return mon_text_format(arena, "%d,%d", asset->geometry.pivot.x, asset->geometry.pivot.y);
    case MON_SETTING_DIRECTIONS:
        return mon_text_format(arena, "[%s]",
                               mon_rose_text(arena, &asset->geometry.directions, ", "));
    case MON_SETTING_COLUMNS:
        return asset->columns ? mon_text_format(arena, "%d", asset->columns) : "none";
    case MON_SETTING_DURATIONS:
        return mon_timeline_durations_text(arena, &asset->timeline);
    case MON_SETTING_EVENTS:
        return mon_timeline_events_text(arena, &asset->timeline);
    case MON_SETTING_PASSES:
        return passes_text(arena, asset);
    default:
        return mon_layout_names[asset->layout];
    }
}

const char *mon_setting_change(mon_arena *arena, const mon_asset_change *asset, mon_setting setting)
{
    if (!asset->sides[MON_BEFORE] || !asset->sides[MON_AFTER])
        return NULL;
    const char *before = setting_text(arena, asset->sides[MON_BEFORE], setting);
    const char *after = setting_text(arena, asset->sides[MON_AFTER], setting);
    if (mon_text_equal(before, after))
        return NULL;
    return mon_text_format(arena, "%s: %s -> %s", mon_setting_names[setting], before, after);
}
