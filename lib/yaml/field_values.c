// The readers of fields.h: one for each type of value.
#include "yaml/fields.h"

#include <stdlib.h>
#include <string.h>

#include "base/text.h"
#include "yaml/syntax.h"

#define DIGITS "0123456789"
#define LETTERS "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz"

// strtod() alone would also take "nan", "inf", hex and leading space.
static bool parse_decimal(const char *text, double *value)
{
    if (!*text || text[strspn(text, DIGITS "+-.eE")])
        return false;
    char *end = NULL;
    *value = strtod(text, &end);
    return !*end;
}

static bool read_number(const mon_field *field, bool whole, double min, double max, double *value)
{
    double number = 0;
    if (parse_decimal(field->node->text, &number) && number >= min && number <= max &&
        (!whole || number == (int)number)) {
        *value = number;
        return true;
    }
    const char *hint = "";
    if (strchr(field->node->text, ','))
        hint = whole ? "write the number without a comma" : "write decimals with a point: 10.5";
    const char *wanted = mon_text_format(field->arena, "a %snumber from %.10g to %.10g",
                                         whole ? "whole " : "", min, max);
    return mon_field_reject(field, wanted, hint);
}

bool mon_field_number(const mon_field *parent, const char *key, double min, double max,
                      double *value)
{
    mon_field field = mon_field_get(parent, key);
    return !mon_field_is_set(&field) || read_number(&field, false, min, max, value);
}

bool mon_field_as_number(const mon_field *field, double min, double max, double *value)
{
    return read_number(field, false, min, max, value);
}

bool mon_field_as_int(const mon_field *field, int min, int max, int *value)
{
    double number = *value;
    bool ok = read_number(field, true, min, max, &number);
    *value = (int)number;
    return ok;
}

bool mon_field_int(const mon_field *parent, const char *key, int min, int max, int *value)
{
    mon_field field = mon_field_get(parent, key);
    return !mon_field_is_set(&field) || mon_field_as_int(&field, min, max, value);
}

bool mon_field_extent(const mon_field *parent, const char *key, int limit, int *value)
{
    mon_field field = mon_field_get(parent, key);
    double number = 0;
    if (mon_field_is_set(&field) && parse_decimal(field.node->text, &number) && number > limit)
        return MON_FIELD_PAST_LIMIT(&field, "", "is %.10g, past the limit of %d", number, limit);
    return mon_field_int(parent, key, 1, limit, value);
}

static int position_of(const char *word, const char *const *names, size_t count)
{
    for (size_t i = 0; i < count; i++)
        if (mon_text_equal_nocase(word, names[i]))
            return (int)i;
    return -1;
}

bool mon_yaml_says(const mon_yaml *node, bool truth)
{
    static const char *const words[2][3] = {{"false", "no", "off"}, {"true", "yes", "on"}};
    return node && position_of(node->text, words[truth], MON_COUNT_OF(words[truth])) >= 0;
}

bool mon_field_bool(const mon_field *parent, const char *key, bool *value)
{
    mon_field field = mon_field_get(parent, key);
    if (!mon_field_is_set(&field))
        return true;
    *value = mon_yaml_says(field.node, true);
    return *value || mon_yaml_says(field.node, false) ||
           mon_field_reject(&field, "true or false", "");
}

static bool reject_choice(const mon_field *field, const char *const *names, size_t count)
{
    mon_arena *arena = field->arena;
    const char *nearest = mon_text_nearest(field->node->text, names, count);
    const char *wanted = mon_text_format(
        arena, "%s or %s", mon_text_join(arena, names, count - 1, ", "), names[count - 1]);
    return mon_field_reject(field, wanted,
                            nearest ? mon_text_format(arena, "did you mean '%s'?", nearest) : "");
}

bool mon_field_choice(const mon_field *parent, const char *key, const char *const *names,
                      size_t count, int *value)
{
    mon_field field = mon_field_get(parent, key);
    if (!mon_field_is_set(&field))
        return true;
    int position = position_of(field.node->text, names, count);
    if (position < 0)
        return reject_choice(&field, names, count);
    *value = position;
    return true;
}

// "art\new" is well-formed YAML with a line feed in it; \N, \L and \P are line breaks too.
static bool has_control_character(const char *text)
{
    for (const char *at = text; *at; at++)
        if ((unsigned char)*at < ' ')
            return true;
    return mon_text_has_line_break(text);
}

static bool starts_at_a_windows_root(const char *text)
{
    bool has_drive = strspn(text, LETTERS) == 1 && text[1] == ':' && strspn(text + 2, "\\/") > 0;
    return has_drive || strspn(text, "\\") >= 2;
}

bool mon_field_as_path(const mon_field *field, const char **value)
{
    const char *text = field->node->text;
    if (!*text)
        return mon_field_reject(field, "a path",
                                field->node->type == MON_YAML_MAPPING ? MON_HINT_BRACES : "");
    if (strlen(text) > MON_MAX_PATH_LENGTH)
        return MON_FIELD_PAST_LIMIT(field, "shorten it", "is past the limit of %d bytes in a path",
                                    MON_MAX_PATH_LENGTH);
    if (has_control_character(text))
        return mon_field_reject(field, "a path without control characters", MON_HINT_BACKSLASH);
    if (starts_at_a_windows_root(text))
        return mon_field_reject(field, "a path without a drive letter or a network share",
                                "other computers will not have that drive or share, so write the "
                                "path from the catalog's folder, as in ../art");
    char *path = mon_text_copy(field->arena, text);
    for (char *at = strchr(path, '\\'); at; at = strchr(at, '\\'))
        *at = '/';
    *value = path;
    return true;
}

bool mon_field_path(const mon_field *parent, const char *key, const char **value)
{
    mon_field field = mon_field_get(parent, key);
    return !mon_field_is_set(&field) || mon_field_as_path(&field, value);
}
