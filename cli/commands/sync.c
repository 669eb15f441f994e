#include "steps.h"

static bool run(const cli_arguments *arguments, mon_project *project, cli_console *console,
                mon_error *error)
{
    mon_sync_options options = {.selection = mon_selection_all(&project->catalog),
                                .check_only = arguments->options[OPTION_CHECK] != NULL};
    return cli_step_sync(project, &options, console, error);
}

const cli_command cli_sync = {
    .name = "sync",
    .options = OPTION_BIT(OPTION_CHECK),
    .summary = "pack the sheets, then write the manifest and the header",
    .description = "Packs the sheets, then writes the manifest and the header. An output that is\n"
                   "already right is left alone, and after a failure all of them are.",
    .examples = "monster-assets sync -v\n"
                "monster-assets sync --check",
    .run = run,
};
