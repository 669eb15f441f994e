#include "catalog/selection.h"
#include "steps.h"

static cli_status run(const cli_arguments *arguments, mon_project *project, cli_console *console,
                      mon_error *error)
{
    const char *kind = arguments->operands[0];
    mon_selection selection;
    if (!mon_select(&project->catalog, kind, arguments->operands[1], &selection, error))
        return CLI_FAILED;
    if (kind && !selection.assets->species->model.path) {
        mon_error_set(error, MON_ERROR_CATALOG, project->catalog.path,
                      selection.assets->species->mark, "%s has no `model` to render", kind);
        return CLI_FAILED;
    }
    if (cli_step_render(arguments, project, selection, console, error) == CLI_FAILED)
        return CLI_FAILED;
    mon_sync_options options = {.selection = mon_selection_all(&project->catalog)};
    return cli_step_sync(project, &options, console, error);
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
