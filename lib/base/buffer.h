// Growing bytes: a file's contents, or text being put together.
#ifndef MON_BASE_BUFFER_H
#define MON_BASE_BUFFER_H

#include <stdbool.h>
#include <stddef.h>

#include "base/error.h"
#include "base/memory.h"

// A zeroed buffer is empty and ready. Once anything is appended, even nothing, a NUL follows it.
typedef struct {
    char *data;
    size_t size;
    size_t capacity;
} mon_buffer;

// Bytes that belong to someone else.
typedef struct {
    const void *data;
    size_t size;
} mon_bytes;

// A file that is in memory, as those that are compiled in are.
typedef struct {
    const char *path;
    mon_bytes bytes;
} mon_named_bytes;

// Makes room for `extra` more bytes and a NUL, and returns where they go. The caller adds what it
// writes to `size`.
char *mon_buffer_reserve(mon_buffer *buffer, size_t extra);
void mon_buffer_append(mon_buffer *buffer, const void *data, size_t size);
void mon_buffer_puts(mon_buffer *buffer, const char *text);
void mon_buffer_printf(mon_buffer *buffer, const char *format, ...) MON_PRINTF(2, 3);
// Before text is hashed: a checkout on Windows gives it other line ends, and that is no change.
void mon_buffer_drop_carriage_returns(mon_buffer *text);
void mon_buffer_free(mon_buffer *buffer);
// Frees the buffer, and returns a copy of its text.
char *mon_buffer_to_arena(mon_arena *arena, mon_buffer *buffer);

bool mon_bytes_start_with(mon_bytes bytes, const char *prefix);

static inline mon_bytes mon_buffer_bytes(const mon_buffer *buffer)
{
    return (mon_bytes){buffer->data, buffer->size};
}

#endif
