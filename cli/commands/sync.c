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
    .summary = "pack the sprite sheets, and write the manifest and the C header",
    .description =
        "Packs the sprite sheets, then writes the manifest and the C header. It does not\n"
        "check the art; `build` does both. Files that are already up to date are not\n"
        "rewritten. If it fails, no output is changed.",
    .examples = "monster-assets sync -v\n"
                "monster-assets sync --check",
    .run = run,
};
