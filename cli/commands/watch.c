#include <stdio.h>

#include "command.h"
#include "os/program.h"

static bool run(const cli_arguments *arguments, mon_project *project, cli_console *console,
                mon_error *error)
{
    return cli_build.run(arguments, project, console, error);
}

// False if no change to a file can make the next build go better.
static bool build(const cli_arguments *arguments, cli_runner *run_once, mon_watch *watch,
                  const cli_console *console)
{
    mon_error error;
    mon_watch_catalog(watch, arguments->options[OPTION_CATALOG]);
    if (run_once(arguments, watch, &error) == CLI_FAILED) {
        if (error.kind == MON_ERROR_USAGE || ferror(stdout))
            return false;
        // A module that has never loaded is not in render.lock.
        if (error.kind == MON_ERROR_BLENDER && *error.file)
            mon_watch_file(watch, error.file);
    }
    if (!mon_watcher_check(watch->watcher, &error))
        cli_console_complain(console, &error);
    return true;
}

static cli_status repeat(const cli_arguments *arguments, cli_runner *run_once, cli_console *console)
{
    mon_program_outlive_readers();
    mon_error error;
    mon_watch watch = {.watcher = mon_watcher_new(&error)};
    if (!watch.watcher) {
        cli_console_print_failure(console, &error);
        return CLI_FAILED;
    }
    bool keep_watching;
    do
        keep_watching = build(arguments, run_once, &watch, console);
    while (keep_watching && mon_watcher_wait(watch.watcher));
    mon_watch_close(&watch);
    return keep_watching ? CLI_FINE : CLI_FAILED;
}

const cli_command cli_watch = {
    .name = "watch",
    .options = OPTIONS_OF_FINDINGS | OPTION_BIT(OPTION_RENDER) | OPTION_BIT(OPTION_BLENDER),
    .summary = "build now, and again whenever a file changes",
    .description =
        "Builds now, and again whenever the art, the catalog, accepted.yaml or a model\n"
        "changes. It also watches the code that the `string-id` rule searches. If a build\n"
        "fails, it says why and keeps watching. Press Ctrl-C to stop.",
    .examples = "monster-assets watch\n"
                "monster-assets watch --render\n"
                "monster-assets watch --format json --report art.sarif",
    .run = run,
    .repeat = repeat,
};
