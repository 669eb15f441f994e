// What a command is, and the table of them. A new one is a file in commands/ and a row here.
#ifndef MON_CLI_COMMAND_H
#define MON_CLI_COMMAND_H

#include <stdbool.h>

#include "arguments.h"
#include "console.h"
#include "project/project.h"
#include "project/watch.h"

// In the order of the help.
// clang-format off
#define CLI_COMMANDS(X) \
    X(init) X(build) X(watch) X(sync) X(pack) X(validate) X(fix) X(accept) X(rig) X(render) \
    X(list) X(describe) X(ascii) X(preview) X(report) X(diff) \
    X(identity) X(scene)
// clang-format on

// The exit statuses.
typedef enum { CLI_FINE = 0, CLI_FINDINGS = 1, CLI_FAILED = 2 } cli_status;

// Opens the project, adds its inputs to `watch`, runs the command, prints the result or the
// failure, and closes the project. Fills `error` if it gives CLI_FAILED.
typedef cli_status cli_runner(const cli_arguments *arguments, mon_watch *watch, mon_error *error);

struct cli_command {
    const char *name;
    const char *aliases[2];
    const char *operands; // as the usage line shows them
    int min_operands, max_operands;
    unsigned long long options; // OPTION_BIT() of each option beyond the common ones
    bool needs_no_catalog;      // it is given a zeroed project, and may use its arena
    bool takes_model_file;      // as its operand, and then needs no catalog
    const char *summary;
    const char *description;
    const char *examples;
    // False if the job could not be done. Findings do not make it false: see
    // cli_console.has_faults.
    bool (*run)(const cli_arguments *arguments, mon_project *project, cli_console *console,
                mon_error *error);
    // Only for a command that runs more than once. `console` is for what it says between the runs.
    cli_status (*repeat)(const cli_arguments *arguments, cli_runner *run_once,
                         cli_console *console);
};

#define CLI_COMMAND_DECLARATION(name) extern const cli_command cli_##name;
CLI_COMMANDS(CLI_COMMAND_DECLARATION)
#undef CLI_COMMAND_DECLARATION

#endif
