#include "base/text.h"
#include "catalog/selection.h"
#include "project/render/waiting.h"
#include "steps.h"
#include "validate/formats/text.h"

static void show_waiting(mon_arena *arena, mon_waiting_clips waiting, cli_console *console)
{
    cJSON *list = console->json ? mon_json_add_array(console->json, "waiting") : NULL;
    for (size_t i = 0; i < waiting.count; i++) {
        const mon_waiting_clip *clip = &waiting.items[i];
        if (list) {
            cJSON *item = mon_json_add_object(list, NULL);
            mon_json_add_text(item, "asset", clip->asset->id);
            mon_json_add_text(item, "file", clip->file);
            mon_json_add_text(item, "reason", clip->reason);
            continue;
        }
        mon_format_place(&console->text, clip->file, (mon_mark){0}, MON_NOTE, console->color);
        mon_buffer_printf(&console->text, "%s was not packed: %s\n", clip->asset->id,
                          mon_text_printable(arena, clip->reason));
        if (*clip->hint && (i + 1 == waiting.count || !mon_text_equal(clip->hint, clip[1].hint)))
            mon_format_hint(&console->text, clip->hint, console->color);
    }
    if (waiting.count)
        cli_summarise(console,
                      "the manifest and the header were not written, as they need %zu more clip%s",
                      waiting.count, mon_plural(waiting.count));
}

// The manifest and the header need every clip. Without them all, the selected sheets are packed.
static bool sync_what_is_ready(mon_project *project, mon_selection selection, cli_console *console,
                               mon_error *error)
{
    mon_sync_options options = {.selection = mon_selection_all(&project->catalog)};
    mon_waiting_clips waiting = {0};
    if (!cli_step_sync(project, &options, console, error)) {
        if (selection.count < project->catalog.asset_count)
            waiting = mon_find_waiting(project, selection);
        options = (mon_sync_options){.selection = selection, .sheets_only = true};
        if (!waiting.count || !cli_step_sync(project, &options, console, error))
            return false;
    }
    show_waiting(&project->arena, waiting, console);
    return true;
}

static bool run(const cli_arguments *arguments, mon_project *project, cli_console *console,
                mon_error *error)
{
    const char *kind = arguments->operands[0];
    mon_selection selection;
    if (!mon_select(&project->catalog, kind, arguments->operands[1], &selection, error))
        return false;
    if (kind && !selection.assets->species->model.path)
        return MON_FAIL_AT(error, MON_ERROR_CATALOG, project->catalog.path,
                           selection.assets->species->mark, "%s has no `model` to render", kind);
    return cli_step_render(arguments, project, selection, console, error) &&
           sync_what_is_ready(project, selection, console, error);
}

const cli_command cli_render = {
    .name = "render",
    .aliases = {"monster-render", "monster-render-all"},
    .operands = "[KIND [CLIP]]",
    .max_operands = 2,
    .options = OPTION_BIT(OPTION_FORCE) | OPTION_BIT(OPTION_BLENDER),
    .summary = "render 3D models into sprites, then sync",
    .description = "Renders each clip whose art is missing or out of date, then runs `sync`. Art\n"
                   "that you retouched, or that this tool did not render, is kept unless you add\n"
                   "--force. Blender is needed only to pose a model. A change of size, cell or\n"
                   "camera is rendered without Blender.",
    .examples = "monster-assets render\n"
                "monster-assets render brute attack --force",
    .run = run,
};
