// `validate --explain RULE`. Like the help, it needs no catalog.
#ifndef MON_CLI_EXPLAIN_H
#define MON_CLI_EXPLAIN_H

#include "command.h"

cli_status cli_explain(const cli_arguments *arguments, cli_console *console, mon_error *error);

#endif
