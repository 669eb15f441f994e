#include "project/review/diff.h"

#include "base/text.h"
#include "review/diff/text.h"
#include "review/tile.h"
#include "steps.h"

static void add_pair(cJSON *item, const char *key, const char *first, int a, const char *second,
                     int b)
{
    cJSON *pair = mon_json_add_object(item, key);
    mon_json_add_number(pair, first, a);
    mon_json_add_number(pair, second, b);
}

static void add_setting(cJSON *item, const char *key, const mon_built_asset *asset,
                        mon_setting setting)
{
    switch (setting) {
    case MON_SETTING_FPS:
        mon_json_add_number(item, key, asset->timeline.fps);
        break;
    case MON_SETTING_LOOP:
        mon_json_add_bool(item, key, asset->timeline.loop);
        break;
    case MON_SETTING_FRAMES:
        mon_json_add_number(item, key, asset->timeline.frames);
        break;
    case MON_SETTING_CELL:
        add_pair(item, key, "width", asset->geometry.cell.width, "height",
                 asset->geometry.cell.height);
        break;
    case MON_SETTING_PIVOT:
        add_pair(item, key, "x", asset->geometry.pivot.x, "y", asset->geometry.pivot.y);
        break;
    case MON_SETTING_DIRECTIONS:
        mon_rose_add_json(item, key, &asset->geometry.directions);
        break;
    case MON_SETTING_COLUMNS:
        if (asset->columns)
            mon_json_add_number(item, key, asset->columns);
        else
            mon_json_add_text(item, key, NULL);
        break;
    case MON_SETTING_DURATIONS:
        if (!mon_timeline_add_durations(&asset->timeline, item, key))
            mon_json_add_text(item, key, NULL);
        break;
    case MON_SETTING_EVENTS:
        if (!mon_timeline_add_events(&asset->timeline, item, key))
            mon_json_add_object(item, key);
        break;
    case MON_SETTING_PASSES:
        item = mon_json_add_object(item, key);
        for (int pass = 0; pass < MON_PASS_COUNT; pass++)
            if (asset->pass_hashes[pass])
                mon_json_add_text(item, mon_pass_names[pass], asset->pass_hashes[pass]);
        break;
    default:
        mon_json_add_text(item, key, mon_layout_names[asset->layout]);
    }
}

static void add_frame(cJSON *item, const mon_frame_change *frame)
{
    mon_json_add_text(item, "direction", mon_direction_names[frame->direction]);
    mon_json_add_number(item, "frame", frame->frame);
    mon_json_add_text(item, "change", mon_change_names[frame->change]);
    mon_json_add_number(item, "pixels", mon_changed_pixels(frame));
    mon_json_add_number(item, "pixels_added", frame->pixels[MON_ADDED]);
    mon_json_add_number(item, "pixels_removed", frame->pixels[MON_REMOVED]);
    mon_json_add_number(item, "pixels_recolored", frame->pixels[MON_CHANGED]);
}

static void add_changed(mon_arena *arena, cJSON *item, const mon_asset_change *asset)
{
    mon_json_add_text(item, "asset", asset->id);
    cJSON *fields = mon_json_add_object(item, "fields");
    for (int setting = 0; setting < MON_SETTING_COUNT; setting++) {
        if (!mon_setting_change(arena, asset, (mon_setting)setting))
            continue;
        cJSON *field = mon_json_add_object(fields, mon_setting_names[setting]);
        for (int side = 0; side < MON_SIDE_COUNT; side++)
            add_setting(field, mon_side_names[side], asset->sides[side], (mon_setting)setting);
    }
    cJSON *frames = mon_json_add_array(item, "frames");
    for (size_t i = 0; i < asset->frame_count; i++)
        add_frame(mon_json_add_object(frames, NULL), &asset->frames[i]);
}

static void show_json(mon_arena *arena, const mon_diff_result *result, cJSON *json)
{
    for (int change = MON_CHANGED; change < MON_CHANGE_COUNT; change++) {
        cJSON *list = mon_json_add_array(json, mon_change_names[change]);
        for (size_t i = 0; i < result->count; i++) {
            const mon_asset_change *asset = &result->assets[i];
            if (asset->change != (mon_change)change)
                continue;
            if (change == MON_CHANGED)
                add_changed(arena, mon_json_add_object(list, NULL), asset);
            else
                mon_json_add_text(list, NULL, asset->id);
        }
    }
    mon_json_add_number(json, "unchanged", (double)result->same_count);
}

static void show_text(const mon_diff_result *result, cli_console *console)
{
    size_t counts[MON_CHANGE_COUNT] = {0};
    for (size_t i = 0; i < result->count; i++) {
        mon_change_text(&result->assets[i], &console->text);
        counts[result->assets[i].change]++;
    }
    if (result->count)
        cli_summarise(console, "%zu asset%s changed, %zu added, %zu removed, %zu unchanged",
                      counts[MON_CHANGED], mon_plural(counts[MON_CHANGED]), counts[MON_ADDED],
                      counts[MON_REMOVED], result->same_count);
    else
        cli_summarise(console, "no differences in %zu asset%s", result->same_count,
                      mon_plural(result->same_count));
}

static bool read_options(const cli_arguments *arguments, mon_diff_options *options,
                         mon_error *error)
{
    *options = (mon_diff_options){.old_root = arguments->operands[0],
                                  .picture = arguments->options[OPTION_OUTPUT]};
    // An unset variable in a script must not be mistaken for the current folder, which never
    // differs.
    if (!*options->old_root)
        return CLI_MISUSE(error, "OLD_ROOT is empty") ||
               MON_HINT(error, "name the folder of the old outputs");
    if (arguments->options[OPTION_ZOOM] && !options->picture)
        return CLI_MISUSE(error, "--zoom needs -o FILE") ||
               MON_HINT(error, "name the picture, as in `-o changes.png`");
    return cli_option_number(arguments, OPTION_ZOOM, 1, MON_MAX_ZOOM, &options->zoom, error);
}

static bool run(const cli_arguments *arguments, mon_project *project, cli_console *console,
                mon_error *error)
{
    mon_diff_options options;
    mon_diff_result result;
    if (!read_options(arguments, &options, error) || !mon_diff(project, &options, &result, error))
        return false;
    if (console->json)
        show_json(&project->arena, &result, console->json);
    else
        show_text(&result, console);
    cli_show_output(console, options.picture);
    console->has_faults = result.count > 0;
    return true;
}

const cli_command cli_diff = {
    .name = "diff",
    .operands = "OLD_ROOT",
    .min_operands = 1,
    .max_operands = 1,
    .options = OPTION_BIT(OPTION_OUTPUT) | OPTION_BIT(OPTION_ZOOM),
    .summary = "list the assets and frames that differ from another build",
    .description = "Compares this project's outputs with those of another build, pixel by pixel.\n"
                   "OLD_ROOT is the folder that holds the other build's outputs, or its manifest.\n"
                   "Run `sync` first. The exit status is 1 if the builds differ. With -o, it also\n"
                   "draws the changed frames as a PNG: before, after and the difference.",
    .examples = "monster-assets diff ../main\n"
                "monster-assets diff ../main -o changes.png --zoom 4",
    .run = run,
};
