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
    .summary = "pack sheets only",
    .description =
        "Packs the sheets of every species, of one, or of one clip. It leaves the manifest\n"
        "and the header as they are; `sync` brings those up to date too.",
    .examples = "monster-assets pack brute attack",
    .run = run,
};
