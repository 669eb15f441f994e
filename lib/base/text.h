// Strings. Case is ASCII only, so no result depends on the locale.
#ifndef MON_BASE_TEXT_H
#define MON_BASE_TEXT_H

#include <stdarg.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "base/error.h"
#include "base/memory.h"

char *mon_text_copy(mon_arena *arena, const char *text);
char *mon_text_format(mon_arena *arena, const char *format, ...) MON_PRINTF(2, 3);
char *mon_text_vformat(mon_arena *arena, const char *format, va_list args) MON_PRINTF(2, 0);
char *mon_text_upper(mon_arena *arena, const char *text);
char *mon_text_join(mon_arena *arena, const char *const *items, size_t count,
                    const char *separator);

bool mon_text_is_ascii(const char *text);
bool mon_text_equal(const char *a, const char *b);
bool mon_text_equal_nocase(const char *a, const char *b);
bool mon_text_starts_nocase(const char *text, const char *prefix);
bool mon_text_ends_nocase(const char *text, const char *suffix);
// In strcmp() order.
void mon_text_sort(const char **texts, size_t count);

// The name that `word` is most likely a typo for, or NULL if none is close.
const char *mon_text_nearest(const char *word, const char *const *names, size_t count);

// The length of the UTF-8 character at `text`, or 0 if there is no valid one.
size_t mon_text_decode(const char *text, uint32_t *code);
// Whether terminals or YAML would act on it, or XML cannot hold it: a control, a separator of lines
// or paragraphs, U+FFFE or U+FFFF.
bool mon_is_unprintable(uint32_t code);
// Of the five that YAML knows: CR, LF, U+0085, U+2028 and U+2029.
bool mon_text_has_line_break(const char *text);

// `text` as valid UTF-8: each byte that is not becomes U+FFFD. File names can be any bytes.
char *mon_text_valid_utf8(mon_arena *arena, const char *text);
// The same, with what is unprintable spelled out (\n, \x1b), so it stays on its line of a log.
char *mon_text_printable(mon_arena *arena, const char *text);

// `text` as a string of C, Lua or Godot, with its quotes.
char *mon_text_quoted(mon_arena *arena, const char *text);

// "" for 1 and "s" otherwise.
const char *mon_plural(size_t count);

#endif
