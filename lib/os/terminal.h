// What the program's surroundings allow it to show.
#ifndef MON_OS_TERMINAL_H
#define MON_OS_TERMINAL_H

#include <stdbool.h>

#include "base/buffer.h"

typedef enum { MON_STDOUT = 1, MON_STDERR = 2 } mon_stream;

// Whether the stream is a terminal that understands escape sequences.
bool mon_is_terminal(mon_stream stream);

// Writes UTF-8 text and flushes it. A file or a pipe gets exactly these bytes.
bool mon_stream_write(mon_stream stream, mon_bytes text);

// The variable's value in UTF-8, or NULL if it is unset or empty.
const char *mon_environment(const char *name);

#endif
