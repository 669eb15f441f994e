// What git or an editor may have done to a text file since it was written.
#ifndef MON_YAML_TEXT_COMPARE_H
#define MON_YAML_TEXT_COMPARE_H

#include "base/buffer.h"

#define MON_CONFLICT_MARKER "<<<<<<< "

// The first line at which the text `found` is not `wanted`, or 0. A checkout may have turned its
// line ends into CRLF, and an editor may have added a byte-order mark or dropped the last line end.
// None of these is a change.
int mon_first_changed_line(mon_bytes found, mon_bytes wanted);

// Why a generated text that has changed is of no use, such as "it was saved as UTF-16". NULL if it
// shows no such cause.
const char *mon_text_compare_fault(mon_bytes found);

#endif
