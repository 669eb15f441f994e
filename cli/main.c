#include <signal.h>
#include <stdio.h>
#include <stdlib.h>

#include "command.h"
#include "help.h"

#define MAX_JOBS 1024

static void out_of_memory(void)
{
    (void)fputs("monster-assets: error: out of memory\n", stderr);
    _Exit(CLI_FAILED);
}

static cli_status run(const cli_arguments *arguments, cli_console *console, mon_error *error)
{
    if (arguments->options[OPTION_HELP]) {
        cli_help(arguments->command, &console->text);
        if (console->json)
            mon_json_add_text(console->json, "help", console->text.data);
        return CLI_FINE;
    }
    if (arguments->options[OPTION_VERSION]) {
        mon_buffer_puts(&console->text, "monster-assets " MON_VERSION "\n");
        if (console->json)
            mon_json_add_text(console->json, "version", MON_VERSION);
        return CLI_FINE;
    }

    mon_project_options options = {
        .catalog_path = arguments->options[OPTION_CATALOG],
        .output_root = arguments->options[OPTION_OUT],
        .on_progress = console->shows_progress ? cli_show_progress : NULL,
        .progress_context = console,
    };
    if (!cli_option_number(arguments, OPTION_JOBS, 1, MAX_JOBS, &options.jobs, error))
        return CLI_FAILED;
    mon_project project;
    cli_status status = CLI_FAILED;
    if (mon_project_open(&options, &project, error))
        status = arguments->command->run(arguments, &project, console, error);
    mon_project_close(&project);
    return status;
}

int main(int argc, char **argv)
{
    mon_on_out_of_memory(out_of_memory);
#ifdef SIGXFSZ
    (void)signal(SIGXFSZ, SIG_IGN); // a limit on file size is then a failed write like any other
#endif

    cli_arguments arguments;
    cli_console console;
    mon_error error;
    bool valid = cli_parse(argc, argv, &arguments, &error);
    valid &= cli_console_open(&console, &arguments, &error);

    cli_status status = valid ? run(&arguments, &console, &error) : CLI_FAILED;
    if (status != CLI_FAILED && cli_console_print_result(&console, status == CLI_FINE, &error))
        return (int)status;
    cli_console_print_failure(&console, &error);
    return CLI_FAILED;
}
