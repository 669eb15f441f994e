#include "asset_facts.h"

#include "emit/header/names.h"

mon_listing cli_point_names(mon_arena *arena, const mon_asset *asset)
{
    mon_listing list = {0};
    for (size_t i = 0; i < asset->point_count; i++)
        *MON_PUSH(arena, list.names, list.count) = asset->points[i].cue.name;
    return list;
}

mon_listing cli_pass_names(mon_arena *arena, const mon_asset *asset)
{
    mon_listing list = {0};
    for (int pass = MON_PASS_NORMAL; pass < MON_PASS_COUNT; pass++)
        if (asset->passes[pass])
            *MON_PUSH(arena, list.names, list.count) = mon_pass_names[pass];
    return list;
}

static void add_names(cJSON *item, const char *key, mon_listing list)
{
    cJSON *names = list.count ? mon_json_add_array(item, key) : NULL;
    for (size_t i = 0; i < list.count; i++)
        mon_json_add_text(names, NULL, list.names[i]);
}

void cli_add_asset(cJSON *item, const mon_catalog *catalog, const mon_asset *asset)
{
    mon_arena scratch = {0};
    mon_json_add_text(item, "id", asset->id);
    mon_json_add_text(item, "kind", asset->species->name);
    mon_json_add_text(item, "animation", asset->clip->name);
    mon_json_add_text(item, "constant", mon_header_constant(&scratch, catalog, asset));
    mon_json_add_text(item, "sheet", asset->sheet_path);
    mon_json_add_text(item, "layout", mon_layout_names[asset->layout]);
    if (asset->layout == MON_LAYOUT_WRAP)
        mon_json_add_number(item, "columns", mon_sheet_columns(mon_asset_shape(asset)));
    mon_json_add_number(item, "frame_width", asset->geometry.cell.width);
    mon_json_add_number(item, "frame_height", asset->geometry.cell.height);
    mon_json_add_number(item, "pivot_x", asset->geometry.pivot.x);
    mon_json_add_number(item, "pivot_y", asset->geometry.pivot.y);
    mon_rose_add_json(item, "directions", &asset->geometry.directions);
    mon_json_add_number(item, "frames", asset->timeline.frames);
    mon_json_add_number(item, "fps", asset->timeline.fps);
    mon_json_add_bool(item, "loop", asset->timeline.loop);
    mon_timeline_add_durations(&asset->timeline, item, "durations_ms");
    mon_timeline_add_events(&asset->timeline, item, "events");
    add_names(item, "points", cli_point_names(&scratch, asset));
    add_names(item, "passes", cli_pass_names(&scratch, asset));
    mon_json_add_bool(item, "grounded", asset->grounded);
    mon_json_add_bool(item, "flying", asset->species->flying);
    mon_json_add_bool(item, "reference", asset == asset->species->reference);
    mon_arena_free(&scratch);
}
