// Finding fields, checking their shape and reporting on them. Their values are in field_values.c.
#include "yaml/fields.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "base/text.h"
#include "yaml/syntax.h"

static mon_field absent_field(const mon_field *parent, const char *key)
{
    mon_field field = *parent;
    field.parent = parent;
    field.key = key;
    field.node = NULL;
    return field;
}

mon_field mon_field_entry(const mon_field *parent, size_t index)
{
    mon_field field = absent_field(parent, parent->node->keys[index]->text);
    field.mark = parent->node->keys[index]->mark;
    field.node = parent->node->values[index];
    return field;
}

mon_field mon_field_item(const mon_field *list, size_t index)
{
    mon_field field = absent_field(list, mon_text_format(list->arena, "%zu", index));
    field.node = list->node->values[index];
    field.mark = field.node->mark;
    return field;
}

mon_field mon_field_get(const mon_field *parent, const char *key)
{
    for (size_t i = 0; i < mon_field_count(parent); i++)
        if (mon_text_equal(parent->node->keys[i]->text, key))
            return mon_field_entry(parent, i);
    return absent_field(parent, key);
}

bool mon_field_is_set(const mon_field *field)
{
    return field->node && field->node->type != MON_YAML_NULL;
}

bool mon_field_has(const mon_field *parent, const char *key)
{
    const mon_yaml *node = mon_yaml_get(parent->node, key);
    return node && node->type != MON_YAML_NULL;
}

const char *mon_field_text(const mon_field *parent, const char *key)
{
    return mon_field_has(parent, key) ? mon_yaml_get(parent->node, key)->text : "";
}

bool mon_field_unsets(const mon_field *parent, const char *key)
{
    const mon_yaml *node = mon_yaml_get(parent->node, key);
    return node && node->type == MON_YAML_NULL;
}

size_t mon_field_count(const mon_field *field)
{
    return field->node && field->node->type == MON_YAML_MAPPING ? field->node->count : 0;
}

size_t mon_field_length(const mon_field *field)
{
    return field->node && field->node->type == MON_YAML_LIST ? field->node->count : 0;
}

// Users' text, short enough to leave room for the rest of a message.
static const char *excerpt(mon_arena *arena, const char *text)
{
    const size_t most = 100;
    if (strlen(text) > most)
        text = mon_text_format(arena, "%.*s...", (int)most, text);
    return mon_text_printable(arena, text);
}

// Such as "species.bat.clips".
static const char *dotted_name(const mon_field *field)
{
    const char *name = excerpt(field->arena, field->parent ? field->key : "");
    for (const mon_field *above = field->parent; above && above->parent; above = above->parent)
        name = mon_text_format(field->arena, "%s.%s", excerpt(field->arena, above->key), name);
    return name;
}

static const char *subject(const mon_field *field)
{
    if (field->parent)
        return mon_text_format(field->arena, "'%s'", dotted_name(field));
    return field->key ? field->key : "the catalog";
}

void mon_field_report(const mon_field *field, mon_error_kind kind, const char *hint,
                      const char *format, ...)
{
    char message[sizeof field->error->message];
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(message, sizeof message, format, arguments);
    va_end(arguments);
    mon_error_set(field->error, kind, field->file, field->mark, "%s %s", subject(field), message);
    mon_error_set_hint(field->error, "%s", hint);
}

bool mon_field_reject(const mon_field *field, const char *wanted, const char *hint)
{
    const mon_yaml *node = field->node;
    const char *found = mon_text_format(field->arena, "'%s'", excerpt(field->arena, node->text));
    if (node->type == MON_YAML_LIST || node->type == MON_YAML_MAPPING)
        found = node->type == MON_YAML_LIST ? "a list" : "a mapping";
    mon_field at_value = *field;
    at_value.mark = node->mark;
    return MON_FIELD_FAIL(&at_value, hint, "must be %s, not %s", wanted, found);
}

static const char *example_hint(const mon_field *field, const char *example)
{
    if (!field->parent)
        return mon_text_format(field->arena, "for example, %s", example);
    return mon_text_format(field->arena, "for example, %s: %s", field->key, example);
}

bool mon_field_mapping(const mon_field *field, const char *example)
{
    if (!mon_field_is_set(field) || field->node->type == MON_YAML_MAPPING)
        return true;
    bool glued = mon_yaml_lacks_space(field->node->text);
    return mon_field_reject(field, "a mapping",
                            glued ? MON_HINT_COLON : example_hint(field, example));
}

bool mon_field_list(const mon_field *field)
{
    return !mon_field_is_set(field) || field->node->type == MON_YAML_LIST ||
           mon_field_reject(field, "a list", "");
}

static bool unknown_key(const mon_field *field, const char *const *keys, size_t count)
{
    mon_error *error = field->error;
    mon_error_set(error, MON_ERROR_CATALOG, field->file, field->mark, "unknown key '%s' in %s",
                  excerpt(field->arena, field->key), subject(field->parent));
    if (mon_yaml_lacks_space(field->key))
        return MON_HINT(error, MON_HINT_COLON);
    const char *nearest = mon_text_nearest(field->key, keys, count);
    if (nearest)
        return MON_HINT(error, "did you mean '%s'?", nearest);
    return MON_HINT(error, "the keys here are %s", mon_text_join(field->arena, keys, count, ", "));
}

bool mon_field_keys(const mon_field *field, const char *example, const char *const *keys,
                    size_t count)
{
    if (!mon_field_mapping(field, example))
        return false;
    for (size_t i = 0; i < mon_field_count(field); i++) {
        mon_field entry = mon_field_entry(field, i);
        size_t known = 0;
        while (known < count && !mon_text_equal(entry.key, keys[known]))
            known++;
        if (known == count)
            return unknown_key(&entry, keys, count);
    }
    return true;
}

bool mon_field_lacks_keys_of(const mon_field *field, const char *owner, const char *const *keys,
                             size_t count)
{
    for (size_t i = 0; i < count; i++) {
        mon_field stray = mon_field_get(field, keys[i]);
        if (stray.node)
            return unknown_key(&stray, keys, count) ||
                   MON_HINT(field->error, "it goes inside '%s', as in %s: {%s: ...}", owner, owner,
                            keys[i]);
    }
    return true;
}

bool mon_field_require(const mon_field *parent, const char *key, const char *example)
{
    mon_field field = mon_field_get(parent, key);
    return mon_field_is_set(&field) ||
           MON_FIELD_FAIL(parent, example_hint(&field, example), "needs '%s'", key);
}

bool mon_field_names(const mon_field *field, const char *wanted, const char *hint,
                     const char *const **names, size_t *count)
{
    *names = NULL;
    *count = 0;
    if (!mon_field_is_set(field))
        return true;
    bool is_list = field->node->type == MON_YAML_LIST;
    size_t length = is_list ? field->node->count : 1;
    const char **found = MON_NEW(field->arena, const char *, length);
    for (size_t i = 0; i < length; i++) {
        mon_field item = *field;
        item.node = is_list ? field->node->values[i] : field->node;
        if (item.node->type != MON_YAML_SCALAR)
            return mon_field_reject(&item, wanted, hint);
        found[i] = item.node->text;
    }
    *names = found;
    *count = length;
    return true;
}
