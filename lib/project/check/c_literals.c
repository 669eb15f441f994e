#include "project/check/c_literals.h"

#include <string.h>

#include "base/text.h"

#define MAX_RAW_DELIMITER 16 // set by the C++ standard

static bool ends_line(int unit)
{
    return unit < 0 || unit == '\n' || unit == '\r';
}

static bool is_digit(int unit)
{
    return unit >= '0' && unit <= '9';
}

static bool is_word(int unit)
{
    return is_digit(unit) || (unit >= 'a' && unit <= 'z') || (unit >= 'A' && unit <= 'Z') ||
           unit == '_';
}

// A backslash at the end of a line joins it to the next, even in the middle of a token.
static int peek(mon_text_cursor *at)
{
    while (mon_text_cursor_peek(at) == '\\') {
        mon_text_cursor after = *at;
        mon_text_cursor_take(&after);
        int unit = mon_text_cursor_take(&after);
        if (!ends_line(unit))
            break;
        if (unit == '\r' && mon_text_cursor_peek(&after) == '\n')
            mon_text_cursor_take(&after);
        *at = after;
    }
    return mon_text_cursor_peek(at);
}

static int take(mon_text_cursor *at)
{
    peek(at);
    return mon_text_cursor_take(at);
}

static bool take_if(mon_text_cursor *at, int unit)
{
    return peek(at) == unit && take(at) == unit;
}

static void clear(mon_c_literal *literal)
{
    literal->length = 0;
    literal->text[0] = '\0';
}

static void append(mon_c_literal *literal, int unit)
{
    if (literal->length + 1 == sizeof literal->text)
        return;
    literal->text[literal->length++] = (char)(is_word(unit) ? unit : '?');
    literal->text[literal->length] = '\0';
}

static int digit_value(int unit)
{
    if (is_digit(unit))
        return unit - '0';
    int lower = unit | 0x20;
    return lower >= 'a' && lower <= 'f' ? lower - 'a' + 10 : 16;
}

// Values stop growing past ASCII, where they no longer matter.
static int read_digits(mon_text_cursor *at, int base, size_t most)
{
    int value = 0;
    for (size_t count = 0; count < most && digit_value(peek(at)) < base; count++)
        value = MON_MIN(value, 0x80) * base + digit_value(take(at));
    return value;
}

// What follows a backslash. Only a numeric escape can spell a letter.
static int read_escape(mon_text_cursor *at)
{
    if (digit_value(peek(at)) < 8)
        return read_digits(at, 8, 3);
    switch (take(at)) {
    case 'x':
        return read_digits(at, 16, at->size);
    case 'u':
        return read_digits(at, 16, 4);
    case 'U':
        return read_digits(at, 16, 8);
    default:
        return '?';
    }
}

// From after the opening quote. Returns whether it was closed.
static bool read_quoted(mon_text_cursor *at, int quote, mon_c_literal *literal)
{
    clear(literal);
    for (int unit = take(at); !ends_line(unit); unit = take(at)) {
        if (unit == quote)
            return true;
        append(literal, unit == '\\' ? read_escape(at) : unit);
    }
    return false;
}

// Whether the `length` units at `delimiter` and a quote come next. If so, steps over them.
static bool take_raw_end(mon_text_cursor *at, mon_text_cursor delimiter, int length)
{
    mon_text_cursor after = *at;
    for (int i = 0; i < length; i++)
        if (mon_text_cursor_take(&after) != mon_text_cursor_take(&delimiter))
            return false;
    if (mon_text_cursor_take(&after) != '"')
        return false;
    *at = after;
    return true;
}

// From after the opening quote. A backslash means nothing here, even at the end of a line.
static bool read_raw(mon_text_cursor *at, mon_c_literal *literal)
{
    mon_text_cursor delimiter = *at;
    int length = 0;
    for (int unit = mon_text_cursor_take(at); unit != '('; unit = mon_text_cursor_take(at)) {
        // In C, R may be a macro before a plain string.
        if (unit <= ' ' || unit == ')' || unit == '\\' || ++length > MAX_RAW_DELIMITER) {
            *at = delimiter;
            return read_quoted(at, '"', literal);
        }
    }
    clear(literal);
    for (int unit = mon_text_cursor_take(at); unit >= 0; unit = mon_text_cursor_take(at)) {
        if (unit == ')' && take_raw_end(at, delimiter, length))
            return true;
        append(literal, unit);
    }
    return false;
}

// From after a '/', which may only be a division.
static void skip_comment(mon_text_cursor *at)
{
    if (take_if(at, '/')) {
        while (!ends_line(peek(at)))
            take(at);
    } else if (take_if(at, '*')) {
        int unit = take(at);
        while (unit >= 0 && !(unit == '*' && take_if(at, '/')))
            unit = take(at);
    }
}

// The apostrophe in 1'000 opens no character literal.
static void skip_number(mon_text_cursor *at)
{
    for (;;) {
        mon_text_cursor after = *at;
        int unit = take(&after);
        if (!is_word(unit) && unit != '.' && !(unit == '\'' && is_word(peek(&after))))
            return;
        *at = after;
    }
}

// Reads a word, and the string that follows if the word is its prefix.
static bool read_prefixed(mon_text_cursor *at, mon_c_literal *literal)
{
    static const char *const prefixes[] = {"L", "u", "U", "u8", "R", "LR", "uR", "UR", "u8R"};
    clear(literal);
    while (is_word(peek(at)))
        append(literal, take(at));
    for (size_t i = 0; peek(at) == '"' && i < MON_COUNT_OF(prefixes); i++) {
        if (mon_text_equal(literal->text, prefixes[i])) {
            take(at);
            return strchr(prefixes[i], 'R') ? read_raw(at, literal) : read_quoted(at, '"', literal);
        }
    }
    return false;
}

// Returns whether the token was a string literal.
static bool read_token(mon_text_cursor *at, mon_c_literal *literal)
{
    if (is_digit(peek(at))) {
        skip_number(at);
        return false;
    }
    if (is_word(peek(at)))
        return read_prefixed(at, literal);
    int unit = take(at);
    if (unit == '/')
        skip_comment(at);
    else if (unit == '\'')
        read_quoted(at, unit, literal);
    return unit == '"' && read_quoted(at, unit, literal);
}

bool mon_c_literal_next(mon_text_cursor *at, mon_c_literal *literal)
{
    while (peek(at) >= 0) {
        literal->mark = at->mark;
        if (read_token(at, literal))
            return true;
    }
    return false;
}
