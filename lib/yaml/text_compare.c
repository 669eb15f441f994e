#include "yaml/text_compare.h"

#include "yaml/text_cursor.h"

int mon_first_changed_line(mon_bytes found, mon_bytes wanted)
{
    const char *text = found.data;
    const char *original = wanted.data;
    size_t matched = 0;
    int line = 1;
    for (size_t i = mon_text_cursor_start(found).offset; i < found.size; i++) {
        if (text[i] == '\r' && i + 1 < found.size && text[i + 1] == '\n')
            continue;
        if (matched == wanted.size || text[i] != original[matched++])
            return line;
        line += text[i] == '\n';
    }
    size_t missing = wanted.size - matched;
    return missing == 0 || (missing == 1 && original[matched] == '\n') ? 0 : line;
}

const char *mon_text_compare_fault(mon_bytes found)
{
    mon_text_cursor at = mon_text_cursor_start(found);
    if (at.unit_size == 2)
        return "it was saved as UTF-16";
    return mon_text_cursor_find_line(at, MON_CONFLICT_MARKER)
               ? "it has the markers of a merge conflict"
               : NULL;
}
