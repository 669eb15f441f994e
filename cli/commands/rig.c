#include "base/text.h"
#include "catalog/selection.h"
#include "project/render/job.h"
#include "steps.h"

static bool run(const cli_arguments *arguments, mon_project *project, cli_console *console,
                mon_error *error)
{
    const char *kind = arguments->operands[0];
    mon_render_options options = {.blender = arguments->options[OPTION_BLENDER], .rigs_only = true};
    if (!mon_select(&project->catalog, kind, NULL, &options.selection, error))
        return false;
    const mon_species *species = options.selection.assets->species;
    if (kind && !species->model.is_script)
        return MON_FAIL_AT(error, MON_ERROR_CATALOG, project->catalog.path, species->mark,
                           "%s has no rig script, a `model` that ends in .py", kind);
    mon_render_result result;
    if (!mon_render(project, &options, &result, error))
        return false;
    cli_show_written(console, (mon_listing){.names = result.rigs, .count = result.rig_count});
    cli_summarise(console, "built %zu rig%s", result.rig_count, mon_plural(result.rig_count));
    return true;
}

const cli_command cli_rig = {
    .name = "rig",
    .aliases = {"monster-init"},
    .operands = "[KIND]",
    .max_operands = 1,
    .options = OPTION_BIT(OPTION_BLENDER),
    .summary = "turn rig scripts into .blend files",
    .description =
        "Runs each rig script (a `model` that ends in .py) in Blender, and saves the\n"
        "result as generated/rigs/KIND.blend for you to open and play. To edit a rig by\n"
        "hand, copy that file and set the species' `model` to the copy.",
    .examples = "monster-assets rig\n"
                "monster-assets rig brute",
    .run = run,
};
