#include "base/buffer.h"

#include <assert.h>
#include <stdarg.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { FIRST_CAPACITY = 64 };

char *mon_buffer_reserve(mon_buffer *buffer, size_t extra)
{
    assert(extra < SIZE_MAX - buffer->size);
    size_t needed = buffer->size + extra + 1;
    if (!buffer->data || needed > buffer->capacity) {
        size_t doubled = MON_MAX(buffer->capacity * 2, (size_t)FIRST_CAPACITY);
        buffer->capacity = MON_MAX(needed, doubled);
        buffer->data = mon_realloc(buffer->data, buffer->capacity, 1);
    }
    char *end = buffer->data + buffer->size;
    end[0] = '\0';
    end[extra] = '\0';
    return end;
}

void mon_buffer_append(mon_buffer *buffer, const void *data, size_t size)
{
    char *end = mon_buffer_reserve(buffer, size);
    if (size > 0)
        memcpy(end, data, size);
    buffer->size += size;
}

void mon_buffer_puts(mon_buffer *buffer, const char *text)
{
    mon_buffer_append(buffer, text, strlen(text));
}

void mon_buffer_printf(mon_buffer *buffer, const char *format, ...)
{
    va_list args;
    va_start(args, format);
    int length = vsnprintf(NULL, 0, format, args);
    va_end(args);
    assert(length >= 0);

    char *end = mon_buffer_reserve(buffer, (size_t)length);
    va_start(args, format);
    (void)vsnprintf(end, (size_t)length + 1, format, args);
    va_end(args);
    buffer->size += (size_t)length;
}

void mon_buffer_free(mon_buffer *buffer)
{
    free(buffer->data);
    *buffer = (mon_buffer){0};
}

char *mon_buffer_to_arena(mon_arena *arena, mon_buffer *buffer)
{
    char *text = mon_arena_copy(arena, buffer->data, buffer->size);
    mon_buffer_free(buffer);
    return text;
}

bool mon_bytes_start_with(mon_bytes bytes, const char *prefix)
{
    return bytes.size >= strlen(prefix) && memcmp(bytes.data, prefix, strlen(prefix)) == 0;
}

void mon_buffer_drop_carriage_returns(mon_buffer *text)
{
    size_t kept = 0;
    for (size_t i = 0; i < text->size; i++)
        if (text->data[i] != '\r')
            text->data[kept++] = text->data[i];
    text->size = kept;
}
