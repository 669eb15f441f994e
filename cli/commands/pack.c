#include "catalog/selection.h"
#include "steps.h"

static bool run(const cli_arguments *arguments, mon_project *project, cli_console *console,
                mon_error *error)
{
    mon_sync_options options = {.sheets_only = true};
    return mon_select(&project->catalog, arguments->operands[0], arguments->operands[1],
                      &options.selection, error) &&
           cli_step_sync(project, &options, console, error);
}

const cli_command cli_pack = {
    .name = "pack",
    .operands = "[KIND [CLIP]]",
    .max_operands = 2,
    .summary = "pack the sprite sheets only",
    .description = "Packs the sprite sheets of every species, of one species, or of one clip. It\n"
                   "does not update the manifest or the C header; use `sync` for that.",
    .examples = "monster-assets pack\n"
                "monster-assets pack brute attack",
    .run = run,
};
