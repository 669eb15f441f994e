#include "catalog/selection.h"
#include "steps.h"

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
    mon_sync_options options = {.selection = mon_selection_all(&project->catalog)};
    return cli_step_render(arguments, project, selection, console, error) &&
           cli_step_sync(project, &options, console, error);
}

const cli_command cli_render = {
    .name = "render",
    .aliases = {"monster-render", "monster-render-all"},
    .operands = "[KIND [CLIP]]",
    .max_operands = 2,
    .options = OPTION_BIT(OPTION_FORCE) | OPTION_BIT(OPTION_BLENDER),
    .summary = "render models into source art with Blender, then sync",
    .description =
        "Renders each clip whose art is missing or stale, then runs `sync`. Art that was\n"
        "retouched, or that the tool did not render, is kept unless forced.",
    .examples = "monster-assets render\n"
                "monster-assets render brute attack --force",
    .run = run,
};
