#include "scene/utf8.h"

#include <stdint.h>
#include <string.h>

// 0 if no character starts here.
static size_t character_size(const unsigned char *bytes, size_t left)
{
    static const uint32_t least[] = {[2] = 0x80, [3] = 0x800, [4] = 0x10000};
    if (*bytes < 0x80)
        return 1;
    size_t size = *bytes >= 0xF0 ? 4 : *bytes >= 0xE0 ? 3 : 2;
    if (*bytes < 0xC0 || size > left)
        return 0;
    uint32_t code = *bytes & 0xFFU >> size;
    for (size_t i = 1; i < size; i++) {
        if ((bytes[i] & 0xC0) != 0x80)
            return 0;
        code = code << 6 | (bytes[i] & 0x3FU);
    }
    return code >= least[size] && code <= 0x10FFFF && (code < 0xD800 || code > 0xDFFF) ? size : 0;
}

size_t mon_utf8_span(const char *text, size_t size)
{
    size_t span = 0;
    for (size_t step = 1; step && span < size; span += step)
        step = character_size((const unsigned char *)text + span, size - span);
    return span;
}

void mon_utf8_trim(char *text)
{
    size_t size = strlen(text);
    size_t span = mon_utf8_span(text, size);
    if (size - span < 4)
        text[span] = '\0';
}
