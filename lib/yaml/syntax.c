#include "yaml/syntax.h"

#include <string.h>

#include "base/memory.h"
#include "base/text.h"
#include "yaml/text_compare.h"
#include "yaml/text_cursor.h"

#define KEY_CHARACTERS "abcdefghijklmnopqrstuvwxyz0123456789_-"

// Hints look only for ASCII, so all else reads as '?'.
typedef struct {
    char text[512];
} line_start;

static line_start read_line(mon_text_cursor at, int number)
{
    while (at.mark.line < number && mon_text_cursor_peek(&at) >= 0)
        mon_text_cursor_take(&at);
    line_start line = {""};
    for (size_t i = 0; i + 1 < sizeof line.text && at.mark.line == number; i++) {
        int unit = mon_text_cursor_peek(&at);
        if (unit < 0 || unit == '\r' || unit == '\n')
            break;
        line.text[i] = (char)(unit < 0x80 ? unit : '?');
        mon_text_cursor_take(&at);
    }
    return line;
}

bool mon_yaml_lacks_space(const char *text)
{
    size_t key = strspn(text, KEY_CHARACTERS);
    return key > 0 && text[key] == ':' && text[key + 1] != '\0' && !strchr(" \t", text[key + 1]);
}

static bool line_lacks_space(const line_start *line)
{
    return mon_yaml_lacks_space(line->text + strspn(line->text, " "));
}

static bool has_bare_colour(line_start line)
{
    const char *key = strstr(line.text, "color_key:");
    const char *value = key ? strchr(key, ':') + 1 : "";
    return value[strspn(value, " ")] == '#';
}

static bool has_bare_placeholder(const line_start *line)
{
    char quote = '\0';
    for (const char *at = line->text; *at; at++) {
        if (quote) {
            if (*at == quote)
                quote = '\0';
        } else if (*at == '"' || *at == '\'') {
            quote = *at;
        } else if (*at == '{') {
            size_t word = strspn(at + 1, KEY_CHARACTERS);
            if (word > 0 && at[word + 1] == '}')
                return true;
        }
    }
    return false;
}

// Text pasted from a web page may have U+00A0 for its spaces, and looks right in an editor. YAML
// then runs that line on into the next entry, so the fault can lie above where it is noticed.
static int line_of_no_break_space(mon_text_cursor at, int last_line)
{
    for (int before = 0; at.mark.line <= last_line && mon_text_cursor_peek(&at) >= 0;
         mon_text_cursor_take(&at)) {
        int unit = mon_text_cursor_peek(&at);
        if (unit == 0xC2 && at.unit_size == 1)
            continue;
        if (unit == 0xA0 && (before == ':' || before == '\n'))
            return at.mark.line;
        before = unit;
    }
    return 0;
}

// The cursor at one of libyaml's marks.
static mon_text_cursor cursor_at(mon_text_cursor start, yaml_mark_t mark)
{
    mon_text_cursor_skip(&start, mark.index);
    return start;
}

// The scanner blames a token that it has finished only if that is a key and no colon follows.
static bool lacks_colon(const yaml_parser_t *parser)
{
    if (parser->error != YAML_SCANNER_ERROR || !parser->context)
        return false;
    for (const yaml_token_t *token = parser->tokens.head; token < parser->tokens.tail; token++)
        if (token->start_mark.index == parser->context_mark.index &&
            token->end_mark.index > token->start_mark.index)
            return true;
    return false;
}

// The quote that opens the text in which the scanner stopped, or 0.
static int open_quote(const yaml_parser_t *parser, mon_text_cursor start)
{
    mon_text_cursor at = cursor_at(start, parser->context_mark);
    int unit = mon_text_cursor_peek(&at);
    bool in_token = parser->error == YAML_SCANNER_ERROR && parser->context && !lacks_colon(parser);
    return in_token && (unit == '"' || unit == '\'') ? unit : 0;
}

// In double quotes, the scanner stops at an unknown escape, or before the digits of a bad code.
// NULL if it stopped elsewhere.
static const char *escape_hint(const yaml_parser_t *parser, mon_text_cursor start)
{
    mon_text_cursor at = cursor_at(start, parser->context_mark);
    size_t fault = cursor_at(start, parser->problem_mark).offset;
    int letter = 0;
    while (at.offset < fault)
        letter = mon_text_cursor_take(&at) == '\\' ? mon_text_cursor_take(&at) : 0;
    if (letter != 'x' && letter != 'u' && letter != 'U')
        return mon_text_cursor_peek(&at) == '\\' ? MON_HINT_BACKSLASH : NULL;
    size_t digits = strspn(read_line(at, at.mark.line).text, "0123456789abcdefABCDEF");
    return digits >= (letter == 'U' ? 8 : 4)
               ? "write a character such as an emoji as itself, not as two \\u codes"
               : MON_HINT_BACKSLASH;
}

static bool is_in_brackets(const yaml_parser_t *parser)
{
    return parser->error == YAML_PARSER_ERROR &&
           parser->state >= YAML_PARSE_FLOW_SEQUENCE_FIRST_ENTRY_STATE &&
           parser->state <= YAML_PARSE_FLOW_MAPPING_EMPTY_VALUE_STATE;
}

static bool hint_at_slip(const yaml_parser_t *parser, mon_text_cursor start, mon_error *error)
{
    int opened = mon_yaml_mark(parser->context_mark).line;
    line_start line = read_line(start, error->mark.line);
    line_start before = read_line(start, error->mark.line - 1);

    int quote = open_quote(parser, start);
    const char *escape = quote == '"' ? escape_hint(parser, start) : NULL;
    if (escape)
        return MON_HINT(error, "%s", escape);
    if (line.text[strspn(line.text, " ")] == '\t')
        return MON_HINT(error, "indent with spaces: YAML does not allow tabs there");
    if (quote)
        return MON_HINT(error, "close the quote that opens on line %d", opened);
    int no_break = line_of_no_break_space(start, error->mark.line);
    if (no_break)
        return MON_HINT(error, "on line %d, replace the no-break spaces with plain spaces",
                        no_break);
    if (strncmp(line.text, "```", 3) == 0)
        return MON_HINT(error, "remove the lines of ```, which are Markdown");
    if (has_bare_colour(line) || has_bare_colour(before) ||
        has_bare_colour(read_line(start, opened)))
        return MON_HINT(error, MON_HINT_HASH);
    if (has_bare_placeholder(&line))
        return MON_HINT(error, MON_HINT_BRACES);
    if (line_lacks_space(&line))
        return MON_HINT(error, MON_HINT_COLON);
    if (line_lacks_space(&before))
        return MON_HINT(error, "on line %d, " MON_HINT_COLON, error->mark.line - 1);
    if (is_in_brackets(parser))
        return MON_HINT(error, "look for a missing comma or closing bracket from line %d", opened);
    return MON_HINT(error, "write each entry as 'key: value', indented like its neighbours");
}

bool mon_yaml_check_lines(mon_bytes bytes, const char *path, mon_error *error)
{
    static const struct {
        const char *prefix, *message, *hint;
    } unfit[] = {
        // The markers can be well-formed YAML, as more lines of the text before them.
        {MON_CONFLICT_MARKER, "the markers of a merge conflict start here",
         "keep the lines that you want, and remove those of <<<<<<<, ======= and >>>>>>>"},
        // libyaml compares each with all before it, and copies its prefix for every tag.
        {"%TAG", "a %TAG directive is not allowed", "remove the line"},
    };
    for (size_t i = 0; i < MON_COUNT_OF(unfit); i++) {
        mon_mark mark = {mon_text_cursor_find_line(mon_text_cursor_start(bytes), unfit[i].prefix),
                         1};
        if (mark.line)
            return MON_FAIL_AT(error, MON_ERROR_SYNTAX, path, mark, "%s", unfit[i].message) ||
                   MON_HINT(error, "%s", unfit[i].hint);
    }
    return true;
}

// Whether `text` starts, or with `at_end` ends, with one of the characters in `set`.
static bool has_at_edge(const char *text, bool at_end, const char *const *set, size_t count)
{
    for (size_t i = 0; i < count; i++)
        if (at_end ? mon_text_ends_nocase(text, set[i]) : mon_text_starts_nocase(text, set[i]))
            return true;
    return false;
}

bool mon_yaml_check_typing(const char *text, const char *path, mon_mark mark, mon_error *error)
{
    static const char *const quotes[] = {u8"\u201C", u8"\u201D", u8"\u201E", u8"\u2018",
                                         u8"\u2019", u8"\u201A", u8"\u00AB", u8"\u00BB"};
    static const char *const spaces[] = {u8"\u00A0", u8"\u202F", u8"\u200B", u8"\u3000",
                                         u8"\uFEFF"};
    const char *first = text;
    while (*first && (unsigned char)*first < 0x80)
        first++;
    if (!*first)
        return true;
    if (has_at_edge(text, false, quotes, MON_COUNT_OF(quotes)))
        return MON_FAIL_AT(error, MON_ERROR_SYNTAX, path, mark,
                           "this starts with a curly quote, which YAML reads as a letter") ||
               MON_HINT(error, "type straight quotes, \"; to keep the curly ones, put straight "
                               "ones around them");
    // After a colon, such a space joins a key and its value into one word.
    bool at_gap = first == text || first[-1] == ':';
    if ((at_gap && has_at_edge(first, false, spaces, MON_COUNT_OF(spaces))) ||
        has_at_edge(text, true, spaces, MON_COUNT_OF(spaces)))
        return MON_FAIL_AT(
                   error, MON_ERROR_SYNTAX, path, mark,
                   "this has a no-break or other special space, which YAML reads as a letter") ||
               MON_HINT(error, "on line %d, replace the special spaces with plain spaces",
                        mark.line);
    return true;
}

bool mon_yaml_syntax_error(const yaml_parser_t *parser, mon_bytes bytes, const char *path,
                           mon_error *error)
{
    // libyaml names no problem only when it runs out of memory.
    mon_allocated((void *)parser->problem);

    mon_text_cursor at = mon_text_cursor_start(bytes);
    if (parser->error == YAML_READER_ERROR) {
        while (at.offset < parser->problem_offset && mon_text_cursor_peek(&at) >= 0)
            mon_text_cursor_take(&at);
        mon_error_set(error, MON_ERROR_SYNTAX, path, at.mark, "not valid text: %s",
                      parser->problem);
        return MON_HINT(error, "save the file as plain text in UTF-8");
    }

    // A key without its colon is noticed only at the next entry, however far on that is.
    mon_mark mark =
        mon_yaml_mark(lacks_colon(parser) ? parser->context_mark : parser->problem_mark);
    mon_error_set(error, MON_ERROR_SYNTAX, path, mark, "not valid YAML: %s", parser->problem);
    return hint_at_slip(parser, at, error);
}
