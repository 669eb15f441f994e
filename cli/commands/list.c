#include <string.h>

#include "asset_facts.h"
#include "base/text.h"
#include "catalog/selection.h"
#include "emit/header/names.h"
#include "project/settle.h"
#include "steps.h"

static const char *id_text(mon_arena *arena, const mon_asset *asset)
{
    (void)arena;
    return asset->id;
}

static const char *cell_text(mon_arena *arena, const mon_asset *asset)
{
    return mon_text_format(arena, "%dx%d", asset->geometry.cell.width, asset->geometry.cell.height);
}

static const char *pivot_text(mon_arena *arena, const mon_asset *asset)
{
    return mon_text_format(arena, "%d,%d", asset->geometry.pivot.x, asset->geometry.pivot.y);
}

static const char *directions_text(mon_arena *arena, const mon_asset *asset)
{
    return mon_rose_text(arena, &asset->geometry.directions, " ");
}

typedef struct {
    const char *title;
    const char *(*text_of)(mon_arena *arena, const mon_asset *asset);
    int width;
    bool shown;
} column;

// A column is shown if the assets differ in it.
static void measure_column(mon_arena *arena, mon_selection selection, column *c)
{
    const char *first = c->text_of(arena, selection.assets);
    c->width = (int)strlen(c->title);
    for (size_t i = 0; i < selection.count; i++) {
        const char *text = c->text_of(arena, &selection.assets[i]);
        c->width = MON_MAX(c->width, (int)strlen(text));
        c->shown |= !mon_text_equal(text, first);
    }
}

static void show_table(mon_arena *arena, const mon_catalog *catalog, mon_selection selection,
                       mon_buffer *text)
{
    column columns[] = {
        {.title = "ID", .text_of = id_text, .shown = true},
        {.title = "CELL", .text_of = cell_text},
        {.title = "PIVOT", .text_of = pivot_text},
        {.title = "DIRECTIONS", .text_of = directions_text},
    };
    for (column *c = columns; c < columns + MON_COUNT_OF(columns); c++) {
        measure_column(arena, selection, c);
        if (c->shown)
            mon_buffer_printf(text, "%-*s  ", c->width, c->title);
    }
    mon_buffer_puts(text, "FRAMES     FPS  PLAYS  CONSTANT\n");
    for (const mon_asset *asset = selection.assets; asset < selection.assets + selection.count;
         asset++) {
        for (const column *c = columns; c < columns + MON_COUNT_OF(columns); c++)
            if (c->shown)
                mon_buffer_printf(text, "%-*s  ", c->width, c->text_of(arena, asset));
        mon_buffer_printf(text, "%6d  %6g  %-5s  %s\n", asset->timeline.frames, asset->timeline.fps,
                          asset->timeline.loop ? "loop" : "once",
                          mon_header_constant(arena, catalog, asset));
    }
}

static void summarise(mon_arena *arena, mon_selection selection, cli_console *console)
{
    size_t cells = 0;
    bool one_size = true;
    int fewest = MON_DIRECTION_COUNT;
    int most = 0;
    for (const mon_asset *asset = selection.assets; asset < selection.assets + selection.count;
         asset++) {
        int directions = asset->geometry.directions.count;
        cells += (size_t)asset->timeline.frames * (size_t)directions;
        one_size &= mon_size_equal(asset->geometry.cell, selection.assets->geometry.cell);
        fewest = MON_MIN(fewest, directions);
        most = MON_MAX(most, directions);
    }
    cli_summarise(console, "%zu asset%s, %zu cell%s of %s in %s%d direction%s", selection.count,
                  mon_plural(selection.count), cells, mon_plural(cells),
                  one_size ? cell_text(arena, selection.assets) : "different sizes",
                  fewest < most ? mon_text_format(arena, "%d to ", fewest) : "", most,
                  mon_plural((size_t)most));
}

static bool run(const cli_arguments *arguments, mon_project *project, cli_console *console,
                mon_error *error)
{
    const mon_catalog *catalog = &project->catalog;
    mon_selection selection;
    mon_settle_from_manifest(project);
    if (!mon_select(catalog, arguments->operands[0], NULL, &selection, error) ||
        !mon_settle_from_art(project, selection, error))
        return false;
    if (!console->json) {
        show_table(&project->arena, catalog, selection, &console->text);
        summarise(&project->arena, selection, console);
        return true;
    }
    mon_json_add_text(console->json, "header", catalog->output.header);
    if (catalog->output.frames_header)
        mon_json_add_text(console->json, "frames_header", catalog->output.frames_header);
    if (catalog->output.atlas_header)
        mon_json_add_text(console->json, "atlas_header", catalog->output.atlas_header);
    cJSON *assets = mon_json_add_array(console->json, "assets");
    for (size_t i = 0; i < selection.count; i++)
        cli_add_asset(mon_json_add_object(assets, NULL), catalog, &selection.assets[i]);
    return true;
}

const cli_command cli_list = {
    .name = "list",
    .operands = "[KIND]",
    .max_operands = 1,
    .summary = "list the catalog's assets (one for each clip of each species)",
    .description =
        "Lists the assets of every species, or of one species. An asset is one clip of\n"
        "one species. Values that depend on the art, such as `cell: auto`, are read from\n"
        "the manifest.",
    .examples = "monster-assets list\n"
                "monster-assets list brute --format json",
    .run = run,
};
