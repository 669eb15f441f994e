#include "base/error.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

// Drops what is left of a UTF-8 character whose end did not fit.
static void cut_between_characters(char *text, size_t length)
{
    for (size_t kept = 1; kept <= 3 && kept <= length; kept++) {
        unsigned char byte = (unsigned char)text[length - kept];
        if ((byte & 0xC0) == 0x80)
            continue;
        size_t whole = 1U + (byte >= 0xC0) + (byte >= 0xE0) + (byte >= 0xF0);
        if (kept < whole)
            text[length - kept] = '\0';
        return;
    }
}

// `wanted` is what snprintf() returned on filling `text`.
static void mend_if_cut(char *text, size_t capacity, int wanted)
{
    if (wanted >= (int)capacity)
        cut_between_characters(text, capacity - 1);
}

// Both setters work on a copy, so that the new text may quote the error that it replaces.
void mon_error_set(mon_error *error, mon_error_kind kind, const char *file, mon_mark mark,
                   const char *format, ...)
{
    mon_error fresh = {.kind = kind, .mark = mark};
    int wanted = snprintf(fresh.file, sizeof fresh.file, "%s", file ? file : "");
    mend_if_cut(fresh.file, sizeof fresh.file, wanted);

    va_list args;
    va_start(args, format);
    wanted = vsnprintf(fresh.message, sizeof fresh.message, format, args);
    va_end(args);
    mend_if_cut(fresh.message, sizeof fresh.message, wanted);
    *error = fresh;
}

void mon_error_set_hint(mon_error *error, const char *format, ...)
{
    char hint[sizeof error->hint] = "";
    va_list args;
    va_start(args, format);
    int wanted = vsnprintf(hint, sizeof hint, format, args);
    va_end(args);
    mend_if_cut(hint, sizeof hint, wanted);
    memcpy(error->hint, hint, sizeof hint);
}

const char *mon_error_kind_name(mon_error_kind kind)
{
    static const char *const names[] = {
        [MON_ERROR_USAGE] = "usage",   [MON_ERROR_CATALOG] = "catalog",
        [MON_ERROR_SYNTAX] = "syntax", [MON_ERROR_MISSING] = "missing",
        [MON_ERROR_READ] = "read",     [MON_ERROR_IMAGE] = "image",
        [MON_ERROR_SOURCE] = "source", [MON_ERROR_LIMIT] = "limit",
        [MON_ERROR_WRITE] = "write",   [MON_ERROR_BLENDER] = "blender",
        [MON_ERROR_SCENE] = "scene",   [MON_ERROR_INTERRUPTED] = "interrupted",
    };
    return names[kind];
}
