// Walks a text file as an editor shows it: in UTF-8, or in UTF-16 after a byte-order mark, with any
// line endings. Its users look only for ASCII, so it gives code units and decodes nothing.
#ifndef MON_YAML_TEXT_CURSOR_H
#define MON_YAML_TEXT_CURSOR_H

#include <stdbool.h>
#include <stddef.h>

#include "base/buffer.h"
#include "base/error.h"

// A copy is a bookmark.
typedef struct {
    const unsigned char *data;
    size_t size;
    size_t offset;
    size_t unit_size;
    bool big_endian;
    mon_mark mark; // columns count characters
} mon_text_cursor;

// Past the byte-order mark, if there is one.
mon_text_cursor mon_text_cursor_start(mon_bytes bytes);
// The next code unit, or -1 at the end.
static inline int mon_text_cursor_peek(const mon_text_cursor *at)
{
    if (at->offset + at->unit_size > at->size)
        return -1;
    const unsigned char *unit = at->data + at->offset;
    if (at->unit_size == 1)
        return unit[0];
    return at->big_endian ? unit[0] << 8 | unit[1] : unit[0] | unit[1] << 8;
}

// Steps over the next code unit and returns it. At the end it stays, and returns -1.
int mon_text_cursor_take(mon_text_cursor *at);
// Steps over `count` characters, and leaves `mark` behind.
void mon_text_cursor_skip(mon_text_cursor *at, size_t count);
// The number of the first line from here on that starts with `prefix`, or 0. Anything but printable
// ASCII is taken for a line end, since YAML has three more of them than editors do.
int mon_text_cursor_find_line(mon_text_cursor at, const char *prefix);

#endif
