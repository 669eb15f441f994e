#include "yaml/text_cursor.h"

mon_text_cursor mon_text_cursor_start(mon_bytes bytes)
{
    mon_text_cursor at = {.data = bytes.data, .size = bytes.size, .unit_size = 1, .mark = {1, 1}};
    at.big_endian = mon_bytes_start_with(bytes, "\xFE\xFF");
    if (at.big_endian || mon_bytes_start_with(bytes, "\xFF\xFE"))
        at.offset = at.unit_size = 2;
    else if (mon_bytes_start_with(bytes, "\xEF\xBB\xBF"))
        at.offset = 3;
    return at;
}

static bool continues_character(const mon_text_cursor *at, int unit)
{
    return at->unit_size == 1 ? (unit & 0xC0) == 0x80 : (unit & 0xFC00) == 0xDC00;
}

int mon_text_cursor_take(mon_text_cursor *at)
{
    int unit = mon_text_cursor_peek(at);
    if (unit < 0)
        return unit;
    at->offset += at->unit_size;
    if (unit == '\n' || (unit == '\r' && mon_text_cursor_peek(at) != '\n'))
        at->mark = (mon_mark){at->mark.line + 1, 1};
    else if (!continues_character(at, unit))
        at->mark.column++;
    return unit;
}

void mon_text_cursor_skip(mon_text_cursor *at, size_t count)
{
    while (count > 0 && at->offset < at->size) {
        at->offset += at->unit_size;
        count -= !continues_character(at, mon_text_cursor_peek(at));
    }
}

static bool is_at(mon_text_cursor at, const char *text)
{
    for (; *text; text++, at.offset += at.unit_size)
        if (mon_text_cursor_peek(&at) != *text)
            return false;
    return true;
}

int mon_text_cursor_find_line(mon_text_cursor at, const char *prefix)
{
    // Few files have such a line, so the search does not count lines on its way.
    mon_text_cursor ahead = at;
    for (int before = '\n', unit = 0; unit >= 0; before = unit, ahead.offset += ahead.unit_size) {
        unit = mon_text_cursor_peek(&ahead);
        if (unit == *prefix && (before < ' ' || before > '~') && is_at(ahead, prefix)) {
            while (at.offset < ahead.offset)
                mon_text_cursor_take(&at);
            return at.mark.line;
        }
    }
    return 0;
}
