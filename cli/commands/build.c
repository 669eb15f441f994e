#include "project/check/run.h"
#include "steps.h"

static bool run(const cli_arguments *arguments, mon_project *project, cli_console *console,
                mon_error *error)
{
    mon_selection all = mon_selection_all(&project->catalog);
    mon_sync_options options = {.selection = all, .profile = true};
    return mon_check_read_code(project, all, error) &&
           (!arguments->options[OPTION_RENDER] ||
            cli_step_render(arguments, project, all, console, error)) &&
           cli_step_sync(project, &options, console, error) &&
           cli_step_validate(project, all, console, error);
}

const cli_command cli_build = {
    .name = "build",
    .options = OPTIONS_OF_FINDINGS | OPTION_BIT(OPTION_RENDER) | OPTION_BIT(OPTION_BLENDER),
    .summary = "pack the sprite sheets, then check them (sync, then validate)",
    .description =
        "Packs the sprite sheets, writes the manifest and the C header, and then checks\n"
        "the art. The files are written even if the art has faults, so that you can look\n"
        "at them.",
    .examples = "monster-assets build\n"
                "monster-assets build --render\n"
                "monster-assets build --format github --report art.sarif\n"
                "monster-assets build --strict --catalog art/catalog.yaml --out build/assets",
    .run = run,
};
