#include "scene/json_text.h"

#include <string.h>

#include "scene/utf8.h"

#define MAX_DEPTH 64
#define MAX_VALUES 1000000
#define BYTE_ORDER_MARK "\xEF\xBB\xBF"

static bool starts_with(const char *at, const char *end, const char *start)
{
    return (size_t)(end - at) >= strlen(start) && memcmp(at, start, strlen(start)) == 0;
}

static const char *skip_spaces(const char *at, const char *end)
{
    while (at < end && strchr(" \t\r\n", *at))
        at++;
    return at;
}

// Gives the error that has just been filled its line and column, and returns false.
static bool place_error(const mon_node *top, const char *text, const char *at)
{
    top->error->line = top->error->column = 1;
    for (; text < at; text++) {
        top->error->line += *text == '\n';
        top->error->column = *text == '\n' ? 1 : top->error->column + ((*text & 0xC0) != 0x80);
    }
    return false;
}

static bool fail_at(const mon_node *top, const char *text, const char *at, const char *message)
{
    return mon_node_fail(top, "%s", message) || place_error(top, text, at);
}

static bool check_encoding(const mon_node *top, const char *text, size_t size)
{
    if (memchr(text, '\0', size))
        return mon_node_fail(top, "the text has NUL bytes, as UTF-16 does; save it as UTF-8");
    size_t span = mon_utf8_span(text, size);
    return span == size || fail_at(top, text, text + span, "this is not UTF-8; save it as UTF-8");
}

// Before cJSON spends memory and stack on it.
static bool check_text(const mon_node *top, const char *text, size_t size)
{
    if (size > MON_SCENE_MAX_TEXT)
        return mon_node_past_limit(top, 16, "MiB");
    if (!check_encoding(top, text, size))
        return false;
    int depth = 0;
    size_t values = 0;
    bool quoted = false;
    for (size_t i = 0; i < size; i++) {
        quoted ^= text[i] == '"';
        if (quoted && text[i] == '\\') {
            // cJSON would end the string there, and say nothing.
            if (starts_with(text + i, text + size, "\\u0000"))
                return fail_at(top, text, text + i, "text cannot hold a NUL character");
            i++;
        }
        if (quoted)
            continue;
        depth += (text[i] == '[' || text[i] == '{') - (text[i] == ']' || text[i] == '}');
        values += text[i] == ',' || text[i] == '[' || text[i] == '{';
        if (depth > MAX_DEPTH)
            return mon_node_past_limit(top, MAX_DEPTH, "nested levels") ||
                   place_error(top, text, text + i);
    }
    return values <= MAX_VALUES || mon_node_past_limit(top, MAX_VALUES, "values");
}

static const char *explain_syntax(const char *text, const char *at, const char *end)
{
    static const struct {
        const char *starts[3];
        const char *message;
    } mistakes[] = {
        {{"/", "#"}, "this is not JSON, which has no comments"},
        {{"'", "\xE2\x80\x9C", "\xE2\x80\x9E"},
         "this is not JSON, whose strings take straight double quotes"},
        {{"\xC2\xA0"}, "this is not JSON; replace the no-break space with a plain one"},
        {{"`"}, "this is not JSON; remove the Markdown fence around it"},
        {{"NaN", "Infinity", "-Infinity"}, "this is not JSON, which has no NaN or Infinity"},
        {{"\\ud", "\\uD"}, "this text has half of a character: a lone surrogate"},
        {{"\\"}, "this is not JSON; write a path with '/'"},
    };
    // cJSON stops at the offending character, or just after it.
    const char *before = at > text ? at - 1 : at;
    for (size_t i = 0; i < sizeof mistakes / sizeof *mistakes; i++)
        for (size_t j = 0; j < 3 && mistakes[i].starts[j]; j++)
            if (starts_with(at, end, mistakes[i].starts[j]) ||
                starts_with(before, end, mistakes[i].starts[j]))
                return mistakes[i].message;
    return "this is not JSON; look for a comma too many or too few, a decimal comma, or a missing "
           "quote or bracket";
}

bool mon_json_text_parse(mon_node *top, const char *text, size_t size)
{
    const char *end = text + size;
    // An editor does not count it as a column.
    if (starts_with(text, end, BYTE_ORDER_MARK))
        text += strlen(BYTE_ORDER_MARK);
    // As from `sizeof` a literal.
    if (end > text && !end[-1])
        end--;
    if (!check_text(top, text, (size_t)(end - text)))
        return false;
    const char *at = skip_spaces(text, end);
    if (at == end)
        return fail_at(top, text, text, "the text is empty, which is not JSON");
    top->json = cJSON_ParseWithLengthOpts(text, (size_t)(end - text), &at, false);
    if (!top->json)
        return fail_at(top, text, at, explain_syntax(text, at, end));
    at = skip_spaces(at, end);
    return at == end || fail_at(top, text, at, "there is more text after the end of the JSON");
}

char *mon_json_text_print(const mon_node *top)
{
    char *text = cJSON_Print(top->json);
    if (text && strlen(text) > MON_SCENE_MAX_TEXT) {
        cJSON_free(text);
        text = cJSON_PrintUnformatted(top->json);
    }
    if (text ? check_text(top, text, strlen(text)) : mon_node_fail(top, MON_NO_MEMORY))
        return text;
    cJSON_free(text);
    return NULL;
}
