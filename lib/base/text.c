#include "base/text.h"

#include <assert.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <utf8proc.h>

#include "base/buffer.h"
#include "base/sort.h"

// Longer words are not compared for typos, which bounds the work that a hostile file can cause.
enum { MAX_WORD = 96 };

static char to_upper(char c)
{
    return (char)(c >= 'a' && c <= 'z' ? c - 'a' + 'A' : c);
}

char *mon_text_copy(mon_arena *arena, const char *text)
{
    return mon_arena_copy(arena, text, strlen(text));
}

char *mon_text_vformat(mon_arena *arena, const char *format, va_list args)
{
    va_list trial;
    va_copy(trial, args);
    int length = vsnprintf(NULL, 0, format, trial);
    va_end(trial);
    assert(length >= 0);

    char *text = MON_NEW(arena, char, (size_t)length + 1);
    (void)vsnprintf(text, (size_t)length + 1, format, args);
    return text;
}

char *mon_text_format(mon_arena *arena, const char *format, ...)
{
    va_list args;
    va_start(args, format);
    char *text = mon_text_vformat(arena, format, args);
    va_end(args);
    return text;
}

char *mon_text_upper(mon_arena *arena, const char *text)
{
    char *upper = mon_text_copy(arena, text);
    for (char *c = upper; *c; c++)
        *c = to_upper(*c);
    return upper;
}

char *mon_text_join(mon_arena *arena, const char *const *items, size_t count, const char *separator)
{
    mon_buffer joined = {0};
    for (size_t i = 0; i < count; i++) {
        if (i > 0)
            mon_buffer_puts(&joined, separator);
        mon_buffer_puts(&joined, items[i]);
    }
    return mon_buffer_to_arena(arena, &joined);
}

bool mon_text_is_ascii(const char *text)
{
    for (; *text; text++)
        if ((unsigned char)*text >= 0x80)
            return false;
    return true;
}

bool mon_text_equal(const char *a, const char *b)
{
    return strcmp(a, b) == 0;
}

bool mon_text_equal_nocase(const char *a, const char *b)
{
    return mon_text_starts_nocase(a, b) && a[strlen(b)] == '\0';
}

bool mon_text_starts_nocase(const char *text, const char *prefix)
{
    for (; *prefix; text++, prefix++) {
        if (to_upper(*text) != to_upper(*prefix))
            return false;
    }
    return true;
}

bool mon_text_ends_nocase(const char *text, const char *suffix)
{
    size_t length = strlen(text);
    size_t suffix_length = strlen(suffix);
    return suffix_length <= length && mon_text_starts_nocase(text + length - suffix_length, suffix);
}

static int compare_texts(const void *a, const void *b)
{
    return strcmp(*(const char *const *)a, *(const char *const *)b);
}

void mon_text_sort(const char **texts, size_t count)
{
    mon_stable_sort(texts, count, sizeof *texts, compare_texts);
}

// The fewest letters added, dropped, changed or swapped with a neighbour that turn `a` into `b`.
static size_t edit_distance(const char *a, size_t a_length, const char *b, size_t b_length)
{
    size_t rows[3][MAX_WORD + 1] = {{0}};
    for (size_t j = 0; j <= b_length; j++)
        rows[0][j] = j;
    for (size_t i = 1; i <= a_length; i++) {
        size_t *row = rows[i % 3];
        const size_t *above = rows[(i + 2) % 3];
        const size_t *two_above = rows[(i + 1) % 3];
        row[0] = i;
        for (size_t j = 1; j <= b_length; j++) {
            size_t changed = above[j - 1] + (to_upper(a[i - 1]) != to_upper(b[j - 1]));
            size_t gapped = MON_MIN(above[j], row[j - 1]) + 1;
            row[j] = MON_MIN(changed, gapped);
            if (i > 1 && j > 1 && to_upper(a[i - 1]) == to_upper(b[j - 2]) &&
                to_upper(a[i - 2]) == to_upper(b[j - 1]))
                row[j] = MON_MIN(row[j], two_above[j - 2] + 1);
        }
    }
    return rows[a_length % 3][b_length];
}

// SIZE_MAX if `word` is not a likely typo for `name`. A typo has about one letter in three wrong at
// most, or is the start of the name, as "elevation" is of "elevation_deg".
static size_t slip_distance(const char *word, const char *name)
{
    size_t word_length = strlen(word);
    size_t name_length = strlen(name);
    size_t longer = MON_MAX(word_length, name_length);
    if (longer > MAX_WORD)
        return SIZE_MAX;
    size_t distance = edit_distance(word, word_length, name, name_length);
    bool shortened = word_length >= 3 && mon_text_starts_nocase(name, word);
    return shortened || distance <= (longer + 1) / 3 ? distance : SIZE_MAX;
}

const char *mon_text_nearest(const char *word, const char *const *names, size_t count)
{
    const char *nearest = NULL;
    size_t least = SIZE_MAX;
    for (size_t i = 0; i < count; i++) {
        size_t distance = slip_distance(word, names[i]);
        if (distance < least) {
            least = distance;
            nearest = names[i];
        }
    }
    return nearest;
}

size_t mon_text_decode(const char *text, uint32_t *code)
{
    // The NUL that ends `text` continues no character, so no byte past it is read.
    utf8proc_int32_t decoded = 0;
    utf8proc_ssize_t length = utf8proc_iterate((const utf8proc_uint8_t *)text, -1, &decoded);
    *code = (uint32_t)decoded;
    return length < 0 ? 0 : (size_t)length;
}

bool mon_is_unprintable(uint32_t code)
{
    return code < 0x20 || (code >= 0x7F && code < 0xA0) || code == 0x2028 || code == 0x2029 ||
           code == 0xFFFE || code == 0xFFFF;
}

bool mon_text_has_line_break(const char *text)
{
    return strpbrk(text, "\r\n") || strstr(text, "\xC2\x85") || strstr(text, "\xE2\x80\xA8") ||
           strstr(text, "\xE2\x80\xA9");
}

static void spell(mon_buffer *out, uint32_t code)
{
    static const char letters[] = {['\t'] = 't', ['\n'] = 'n', ['\r'] = 'r'};
    if (code < sizeof letters && letters[code])
        mon_buffer_printf(out, "\\%c", letters[code]);
    else
        mon_buffer_printf(out, code > 0xFF ? "\\u%04x" : "\\x%02x", (unsigned)code);
}

static char *clean(mon_arena *arena, const char *text, bool spell_unprintable)
{
    mon_buffer out = {0};
    while (*text) {
        uint32_t code = 0;
        size_t length = mon_text_decode(text, &code);
        if (length == 0)
            mon_buffer_puts(&out, "\xEF\xBF\xBD");
        else if (spell_unprintable && mon_is_unprintable(code))
            spell(&out, code);
        else
            mon_buffer_append(&out, text, length);
        text += MON_MAX(length, 1);
    }
    return mon_buffer_to_arena(arena, &out);
}

char *mon_text_valid_utf8(mon_arena *arena, const char *text)
{
    return clean(arena, text, false);
}

char *mon_text_printable(mon_arena *arena, const char *text)
{
    return clean(arena, text, true);
}

char *mon_text_quoted(mon_arena *arena, const char *text)
{
    static const char special[] = "\"\\\n\r", letters[] = "\"\\nr";
    char *quoted = MON_NEW(arena, char, 2 * strlen(text) + sizeof "\"\"");
    char *end = quoted;
    *end++ = '"';
    for (; *text; text++) {
        const char *found = strchr(special, *text);
        if (found)
            *end++ = '\\';
        *end++ = *(found ? &letters[found - special] : text);
    }
    *end = '"';
    return quoted;
}

const char *mon_plural(size_t count)
{
    return count == 1 ? "" : "s";
}
