// Splits up the command line. Options may stand before or after the command.
#ifndef MON_CLI_COMMAND_LINE_H
#define MON_CLI_COMMAND_LINE_H

#include "command.h"

// Ends with NULL.
extern const cli_command *const cli_commands[];

// Keeps parsing after a mistake, so that the mistake is reported in the format that was asked for.
bool cli_parse(mon_arena *arena, int argc, char **argv, cli_arguments *arguments, mon_error *error);

#endif
