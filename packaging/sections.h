// The parts of the man page and of the bash completion that come from the tables of commands,
// options and rules, so that neither can drift from the tool.
#ifndef MON_PACKAGING_SECTIONS_H
#define MON_PACKAGING_SECTIONS_H

#include "base/buffer.h"

void mon_man_commands(mon_buffer *page);
void mon_man_common_options(mon_buffer *page);
void mon_man_rules(mon_buffer *page);

// Arms of a bash `case`; the template says what each sets.
void mon_completion_commands(mon_buffer *script);
void mon_completion_options(mon_buffer *script);

#endif
