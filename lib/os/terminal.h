// What the program's surroundings allow it to show.
#ifndef MON_OS_TERMINAL_H
#define MON_OS_TERMINAL_H

#include <stdbool.h>

typedef enum { MON_STDOUT = 1, MON_STDERR = 2 } mon_stream;

// Whether the stream is a terminal that understands escape sequences.
bool mon_is_terminal(mon_stream stream);

// The variable's value, or NULL if it is unset or empty.
const char *mon_environment(const char *name);

#endif
