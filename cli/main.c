#include <stdio.h>
#include <stdlib.h>

#include "command_line.h"
#include "help.h"
#include "os/program.h"
#include "render/plan.h"
#include "report_file.h"
#include "steps.h"

static void out_of_memory(void)
{
    (void)fputs("monster-assets: error: out of memory\n", stderr);
    _Exit(CLI_FAILED);
}

static bool open_project(const cli_arguments *arguments, cli_console *console, mon_project *project,
                         mon_error *error)
{
    mon_project_options options;
    return cli_project_options(arguments, console, &options, error) &&
           mon_project_open(&options, project, error);
}

static bool run(const cli_arguments *arguments, mon_project *project, cli_console *console,
                mon_error *error)
{
    if (arguments->options[OPTION_HELP]) {
        cli_help(arguments->command, &console->text);
        if (console->json)
            mon_json_add_text(console->json, "help", console->text.data);
        return true;
    }
    if (arguments->options[OPTION_VERSION]) {
        mon_buffer_puts(&console->text, "monster-assets " MON_VERSION "\n");
        if (console->json)
            mon_json_add_text(console->json, "version", MON_VERSION);
        return true;
    }
    if (arguments->command->run(arguments, project, console, error))
        return true;
    mon_plan_advise(&project->catalog, error);
    return false;
}

static cli_status fail(cli_console *console, const cli_report_file *report, const mon_error *error)
{
    mon_outcome outcome = cli_console_print_failure(console, error);
    mon_error unwritten;
    if (!cli_report_file_write(report, &outcome, &unwritten))
        cli_console_complain(console, &unwritten);
    return CLI_FAILED;
}

// The --report file is written even though the command line or the catalog is at fault.
static cli_status fail_to_start(const cli_arguments *arguments, cli_console *console,
                                const mon_error *error)
{
    cli_report_file report;
    mon_error refusal;
    bool opened = cli_report_file_open(&report, arguments, NULL, &console->outcome, &refusal);
    cli_status status = fail(console, &report, error);
    if (!opened)
        cli_console_complain(console, &refusal);
    return status;
}

static cli_status run_and_report(const cli_arguments *arguments, mon_project *project,
                                 cli_console *console, mon_error *error)
{
    cli_report_file report;
    if (!cli_report_file_open(&report, arguments, &project->catalog, &console->outcome, error) ||
        !run(arguments, project, console, error) ||
        !cli_report_file_write(&report, &console->outcome, error) ||
        !cli_console_print_result(console, error))
        return fail(console, &report, error);
    return console->has_faults ? CLI_FINDINGS : CLI_FINE;
}

static cli_status run_once(const cli_arguments *arguments, mon_watch *watch, mon_error *error)
{
    cli_console console;
    mon_project project = {0};
    bool ready = cli_console_open(&console, arguments, error) &&
                 (!arguments->needs_project || open_project(arguments, &console, &project, error));
    if (ready && watch)
        mon_watch_inputs(watch, &project.catalog);
    cli_status status = ready ? run_and_report(arguments, &project, &console, error)
                              : fail_to_start(arguments, &console, error);
    cli_console_close(&console);
    mon_project_close(&project);
    return status;
}

int main(int argc, char **argv)
{
    mon_on_out_of_memory(out_of_memory);
    argv = mon_program_start(&argc, argv);

    mon_arena arena = {0};
    cli_arguments arguments;
    cli_console console;
    mon_error error;
    bool ready = cli_parse(&arena, argc, argv, &arguments, &error);
    ready &= cli_console_open(&console, &arguments, &error);

    cli_status status;
    if (!ready)
        status = fail_to_start(&arguments, &console, &error);
    else if (console.repeats)
        status = arguments.command->repeat(&arguments, run_once, &console);
    else
        status = run_once(&arguments, NULL, &error);
    cli_console_close(&console);
    mon_arena_free(&arena);
    return (int)status;
}
