// The help, put together from the tables of commands and options.
#ifndef MON_CLI_HELP_H
#define MON_CLI_HELP_H

#include "base/buffer.h"
#include "command.h"

// A NULL `command` gives the overview.
void cli_help(const cli_command *command, mon_buffer *text);

#endif
