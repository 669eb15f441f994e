// The parts of the man page and of the completions that come from the tables of commands,
// options and rules, so that none can drift from the tool.
#ifndef MON_PACKAGING_SECTIONS_H
#define MON_PACKAGING_SECTIONS_H

#include "base/buffer.h"

void mon_man_commands(mon_buffer *page);
void mon_man_common_options(mon_buffer *page);
void mon_man_rules(mon_buffer *page);

void mon_completion_command_names(mon_buffer *script);
// Arms of a bash `case`; the template says what each sets.
void mon_bash_commands(mon_buffer *script);
void mon_bash_options(mon_buffer *script);
// The same as hash tables.
void mon_powershell_commands(mon_buffer *script);
void mon_powershell_options(mon_buffer *script);

#endif
