#include "review/ascii.h"

#include <string.h>

#include "catalog/selection.h"
#include "command.h"
#include "project/check/run.h"
#include "project/settle.h"

#define DEFAULT_WIDTH 120
#define MAX_WIDTH 100000

typedef struct {
    mon_cell_ref *cells;
    size_t count;
} cell_list;

static bool choose_cells(const cli_arguments *arguments, mon_project *project,
                         const mon_asset *asset, cell_list *list, mon_error *error)
{
    mon_rose rose = asset->geometry.directions;
    const char *name = arguments->options[OPTION_DIRECTION];
    if (name) {
        mon_direction direction = mon_direction_parse(name, strlen(name));
        if (mon_rose_slot(&rose, direction) < 0)
            return CLI_MISUSE(error, "'%s' has no direction `%s`", asset->id, name) ||
                   MON_HINT(error, "it has %s", mon_rose_text(&project->arena, &rose, ", "));
        rose = (mon_rose){1, {direction}};
    }
    int first = 0;
    if (!cli_option_number(arguments, OPTION_FRAME, 0, asset->timeline.frames - 1, &first, error))
        return false;
    int last = name && !arguments->options[OPTION_FRAME] ? asset->timeline.frames - 1 : first;
    for (int slot = 0; slot < rose.count; slot++)
        for (int frame = first; frame <= last; frame++)
            *MON_PUSH(&project->arena, list->cells, list->count) =
                (mon_cell_ref){rose.order[slot], frame};
    return true;
}

static void add_cells(cJSON *cells, const mon_asset *asset, const mon_sheet *sheet, cell_list list)
{
    mon_size size = asset->geometry.cell;
    mon_buffer text = {0};
    mon_ascii_pixels(asset, sheet, list.cells, list.count, &text);
    char *row = text.data;
    for (size_t i = 0; i < list.count; i++) {
        cJSON *item = mon_json_add_object(cells, NULL);
        mon_json_add_text(item, "direction", mon_direction_names[list.cells[i].direction]);
        mon_json_add_number(item, "frame", list.cells[i].frame);
        cJSON *rows = mon_json_add_array(item, "rows");
        for (int y = 0; y < size.height; y++, row += size.width + 1) {
            row[size.width] = '\0';
            mon_json_add_text(rows, NULL, row);
        }
    }
    mon_buffer_free(&text);
}

// The art is drawn even if it cannot be checked, as when another clip of its species is broken.
static void draw(mon_project *project, const mon_asset *asset, const mon_sheet *sheet,
                 cell_list list, int width, mon_buffer *text)
{
    mon_findings findings = {0};
    mon_error error;
    bool checked = mon_check_sources(project, (mon_selection){asset, 1}, &findings, &error);
    mon_ascii_draw(asset, sheet, &findings, list.cells, list.count, width, text);
    if (!checked)
        mon_buffer_printf(text,
                          "Faults are not marked, since the art could not be checked; "
                          "`monster-assets describe %s` says why.\n",
                          asset->id);
    mon_findings_free(&findings);
}

static bool run(const cli_arguments *arguments, mon_project *project, cli_console *console,
                mon_error *error)
{
    const mon_asset *asset = NULL;
    cell_list list = {0};
    int width = DEFAULT_WIDTH;
    mon_sheet sheet;
    if (!mon_select_id(&project->catalog, arguments->operands[0], &asset, error) ||
        !mon_settle_from_art(project, (mon_selection){asset, 1}, error) ||
        !choose_cells(arguments, project, asset, &list, error) ||
        !cli_option_number(arguments, OPTION_WIDTH, 1, MAX_WIDTH, &width, error) ||
        !mon_project_pack(project, asset, &sheet, error))
        return false;

    if (console->json) {
        mon_json_add_text(console->json, "id", asset->id);
        add_cells(mon_json_add_array(console->json, "cells"), asset, &sheet, list);
    } else {
        draw(project, asset, &sheet, list, width, &console->text);
    }
    mon_sheet_free(&sheet);
    return true;
}

const cli_command cli_ascii = {
    .name = "ascii",
    .operands = "ID",
    .min_operands = 1,
    .max_operands = 1,
    .options = OPTION_BIT(OPTION_DIRECTION) | OPTION_BIT(OPTION_FRAME) | OPTION_BIT(OPTION_WIDTH),
    .summary = "draw an asset's frames as text",
    .description =
        "Draws the source art as text, with one character for each pixel. It marks the\n"
        "pivot, the floor line and faults in single frames. By default it shows one frame\n"
        "in every direction. With --direction it shows every frame of that direction; add\n"
        "--frame to see just one. Large frames are scaled down to fit --width.",
    .examples = "monster-assets ascii brute_attack\n"
                "monster-assets ascii brute_attack --direction w --frame 3",
    .run = run,
};
