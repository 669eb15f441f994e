#include "base/path.h"
#include "base/text.h"
#include "project/starter.h"
#include "steps.h"

static cli_status run(const cli_arguments *arguments, mon_project *project, cli_console *console,
                      mon_error *error)
{
    mon_arena *arena = &project->arena;
    const char *folder =
        mon_path_resolve(arena, arguments->operands[0] ? arguments->operands[0] : ".");
    mon_listing written;
    if (!mon_new_starter(arena, folder, &written, error))
        return CLI_FAILED;
    cli_show_written(console, written);
    cli_summarise(console, "next, run `monster-assets build`%s",
                  mon_text_equal(folder, ".")
                      ? ""
                      : mon_text_format(arena, " in %s", mon_text_printable(arena, folder)));
    return CLI_FINE;
}

const cli_command cli_init = {
    .name = "init",
    .operands = "[DIR]",
    .max_operands = 1,
    .needs_no_catalog = true,
    .summary = "start a project",
    .description =
        "Starts a small project in DIR, or here: a commented catalog and the art of two\n"
        "species, on which `build` passes at once. It overwrites nothing.",
    .examples = "monster-assets init monsters",
    .run = run,
};
