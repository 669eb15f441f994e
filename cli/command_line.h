// Splits up the command line. Options may stand before or after the command.
#ifndef MON_CLI_COMMAND_LINE_H
#define MON_CLI_COMMAND_LINE_H

#include "command.h"

// Ends with NULL.
extern const cli_command *const cli_commands[];

// Reads on after a mistake, so that it is reported in the format that was asked for.
bool cli_parse(mon_arena *arena, int argc, char **argv, cli_arguments *arguments, mon_error *error);

#endif
