#include "base/records.h"

#include <string.h>

static mon_bytes take(mon_reader *reader, size_t size)
{
    reader->failed |= size > reader->rest.size;
    if (reader->failed || !size)
        return (mon_bytes){"", 0};
    mon_bytes taken = {reader->rest.data, size};
    reader->rest = (mon_bytes){(const char *)taken.data + size, reader->rest.size - size};
    return taken;
}

void mon_read(mon_reader *reader, void *into, size_t size)
{
    mon_bytes taken = take(reader, size);
    memcpy(into, taken.data, taken.size);
    memset((char *)into + taken.size, 0, size - taken.size);
}

int mon_read_int(mon_reader *reader, int min, int max)
{
    int value = 0;
    MON_READ(reader, value);
    reader->failed |= value < min || value > max;
    return reader->failed ? min : value;
}

mon_bytes mon_read_bytes(mon_reader *reader)
{
    size_t size = 0;
    MON_READ(reader, size);
    return take(reader, size);
}

const char *mon_read_text(mon_reader *reader, mon_arena *arena)
{
    mon_bytes text = mon_read_bytes(reader);
    return mon_arena_copy(arena, text.data, text.size);
}

void mon_write_int(mon_buffer *buffer, int value)
{
    MON_WRITE(buffer, value);
}

void mon_write_bytes(mon_buffer *buffer, mon_bytes bytes)
{
    MON_WRITE(buffer, bytes.size);
    if (bytes.size)
        mon_buffer_append(buffer, bytes.data, bytes.size);
}

void mon_write_text(mon_buffer *buffer, const char *text)
{
    mon_write_bytes(buffer, (mon_bytes){text, strlen(text)});
}
