// What the command line asked for, and readers for the values of its options.
#ifndef MON_CLI_ARGUMENTS_H
#define MON_CLI_ARGUMENTS_H

#include <stdbool.h>

#include "base/error.h"
#include "catalog/catalog.h"
#include "options.h"
#include "validate/rule.h"

// Sets a usage error and gives false.
#define CLI_MISUSE(error, ...) MON_FAIL(error, MON_ERROR_USAGE, NULL, __VA_ARGS__)

#define CLI_MAX_OPERANDS MON_MAX_SPECIES
#define CLI_MAX_JOBS 1024

typedef struct cli_command cli_command;

// It points into argv.
typedef struct {
    const cli_command *command;                 // NULL if none was named
    const char *operands[CLI_MAX_OPERANDS + 1]; // NULL past the last
    const char *options[OPTION_COUNT];          // NULL if absent; "" for one that takes no value
    bool needs_project;    // the help, the version, an explanation and reading a token do not
    bool gives_findings;   // the command reports findings; also true if it was mistyped
    const char *repeating; // the command's name if it is to run more than once, or else NULL
} cli_arguments;

// These leave `value` as it is when the option is absent.
bool cli_option_number(const cli_arguments *arguments, cli_option_id id, int min, int max,
                       int *value, mon_error *error);
bool cli_option_choice(const cli_arguments *arguments, cli_option_id id, const char *const *choices,
                       int count, int *value, mon_error *error);
bool cli_option_rule(const cli_arguments *arguments, cli_option_id option, const mon_rule **rule,
                     mon_error *error);
// A choice among the formats from `first` on.
bool cli_option_format(const cli_arguments *arguments, cli_option_id id, int first, int *format,
                       mon_error *error);

#endif
