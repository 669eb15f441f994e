// Plain data as bytes, for files that only this very program reads back.
#ifndef MON_BASE_RECORDS_H
#define MON_BASE_RECORDS_H

#include <stdbool.h>
#include <stddef.h>

#include "base/buffer.h"
#include "base/memory.h"

// Reading past the end gives zeroes and sets `failed`, so a caller checks once, when it is done.
typedef struct {
    mon_bytes rest;
    bool failed;
} mon_reader;

void mon_read(mon_reader *reader, void *into, size_t size);
// A number from `min` to `max`; any other fails.
int mon_read_int(mon_reader *reader, int min, int max);
// It points into the reader's bytes.
mon_bytes mon_read_bytes(mon_reader *reader);
const char *mon_read_text(mon_reader *reader, mon_arena *arena);

void mon_write_int(mon_buffer *buffer, int value);
void mon_write_bytes(mon_buffer *buffer, mon_bytes bytes);
void mon_write_text(mon_buffer *buffer, const char *text);

// For a value that has no padding and no pointer.
#define MON_READ(reader, value) mon_read(reader, &(value), sizeof(value))
#define MON_WRITE(buffer, value) mon_buffer_append(buffer, &(value), sizeof(value))

#endif
