#include "scene/properties.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "scene/state.h"

static bool takes_whole_numbers(const mon_property *row)
{
    return row->whole || row->type == MON_PROPERTY_INT;
}

bool mon_number_refuse(const mon_node *node, const mon_property *row, const char *advice)
{
    return mon_node_fail(node, "this must be a %snumber from %.16g to %.16g%s",
                         takes_whole_numbers(row) ? "whole " : "", row->min, row->max, advice);
}

static bool read_number(const mon_node *node, const mon_property *row, double *value)
{
    // A quoted number is a number.
    cJSON *unquoted = cJSON_IsString(node->json)
                          ? cJSON_ParseWithOpts(node->json->valuestring, NULL, true)
                          : NULL;
    *value = cJSON_GetNumberValue(unquoted ? unquoted : node->json);
    cJSON_Delete(unquoted);
    if (*value >= row->min && *value <= row->max &&
        (!takes_whole_numbers(row) || *value == floor(*value)))
        return true;
    const char *text = cJSON_GetStringValue(node->json);
    return mon_number_refuse(
        node, row, text && strchr(text, ',') ? ", with a decimal point and no comma" : "");
}

static bool read_color(const mon_node *node, mon_color *color)
{
    const char *text = cJSON_GetStringValue(node->json);
    size_t digits = text && *text == '#' ? strspn(text + 1, "0123456789abcdefABCDEF") : 0;
    if ((digits != 3 && digits != 6 && digits != 8) || text[1 + digits])
        return mon_node_fail(node, "this must be a colour, as \"#rrggbb\" or \"#rrggbbaa\"");
    unsigned long rgba = strtoul(text + 1, NULL, 16);
    if (digits == 3)
        rgba = ((rgba & 0xF00) << 8 | (rgba & 0xF0) << 4 | (rgba & 0xF)) * 0x11;
    rgba = digits < 8 ? rgba << 8 | 255 : rgba;
    *color = (mon_color){(uint8_t)(rgba >> 24), (uint8_t)(rgba >> 16), (uint8_t)(rgba >> 8),
                         (uint8_t)rgba};
    return true;
}

bool mon_equals_lower_case(const char *text, const char *lower)
{
    for (; *text &&
           (*text == *lower || (*text >= 'A' && *text <= 'Z' && *text - 'A' + 'a' == *lower));
         text++)
        lower++;
    return !*text && !*lower;
}

static void append_name(char *list, size_t size, const char *name)
{
    size_t used = strlen(list);
    (void)snprintf(list + used, size - used, "%s%s", used ? ", " : "", name);
}

bool mon_choice_read(const mon_node *node, const char *const *choices, int *value)
{
    char list[sizeof node->error->message] = "";
    const char *text = cJSON_GetStringValue(node->json);
    for (*value = 0; choices[*value]; ++*value) {
        if (text && mon_equals_lower_case(text, choices[*value]))
            return true;
        append_name(list, sizeof list, choices[*value]);
    }
    *value = 0;
    return mon_node_fail(node, "this must be one of %s", list);
}

static bool read_text(const mon_node *node, const char **text)
{
    if (!cJSON_IsString(node->json))
        return mon_node_fail(node, "this must be text, in quotes");
    *text = mon_scene_keep_text(node->scene, node->json->valuestring);
    return *text || mon_node_fail(node, MON_NO_MEMORY);
}

bool mon_property_read(const mon_node *node, const mon_property *row, void *field)
{
    double number = 0;
    switch (row->type) {
    case MON_PROPERTY_FLOAT:
    case MON_PROPERTY_INT:
        if (!read_number(node, row, &number))
            return false;
        if (row->type == MON_PROPERTY_INT)
            *(int *)field = (int)number;
        else
            *(float *)field = (float)number;
        return true;
    case MON_PROPERTY_DOUBLE:
        return read_number(node, row, field);
    case MON_PROPERTY_BOOL:
        *(bool *)field = cJSON_IsTrue(node->json);
        return cJSON_IsBool(node->json) ||
               mon_node_fail(node, "this must be true or false, with no quotes");
    case MON_PROPERTY_COLOR:
        return read_color(node, field);
    case MON_PROPERTY_CHOICE:
        return mon_choice_read(node, row->choices, field);
    case MON_PROPERTY_TEXT:
        return read_text(node, field);
    case MON_PROPERTY_OBJECT:
        return mon_properties_read(node, row->inner, field);
    default:
        return true;
    }
}

static bool read_rows(const mon_node *object, const mon_property *table, char *fields)
{
    for (const mon_property *row = table; row->type; row++) {
        if (row->type == MON_PROPERTY_MORE) {
            if (!read_rows(object, row->inner, fields + row->offset))
                return false;
            continue;
        }
        mon_node node = mon_node_get(object, row->key);
        if (node.json ? !mon_property_read(&node, row, fields + row->offset)
                      : row->required && !mon_node_require(object, row->key))
            return false;
    }
    return true;
}

static bool has_key(const mon_property *table, const char *key)
{
    for (const mon_property *row = table; row->type; row++)
        if (row->type == MON_PROPERTY_MORE ? has_key(row->inner, key) : strcmp(row->key, key) == 0)
            return true;
    return false;
}

static void list_keys(const mon_property *table, char *list, size_t size)
{
    for (const mon_property *row = table; row->type; row++) {
        if (row->type == MON_PROPERTY_MORE)
            list_keys(row->inner, list, size);
        else
            append_name(list, size, row->key);
    }
}

static bool check_keys(const mon_node *object, const mon_property *table)
{
    for (const cJSON *member = object->json->child; member; member = member->next) {
        mon_node node = mon_node_get(object, member->string);
        if (!has_key(table, member->string)) {
            char list[sizeof node.error->message] = "";
            list_keys(table, list, sizeof list);
            return mon_node_fail(&node, "this key is unknown; the keys allowed here are %s", list);
        }
        if (cJSON_GetObjectItemCaseSensitive(object->json, member->string) != member)
            return mon_node_fail(&node, "this key is given twice");
    }
    return true;
}

bool mon_properties_read(const mon_node *object, const mon_property *table, void *fields)
{
    if (object->json && !cJSON_IsObject(object->json))
        return mon_node_fail(object, "this must be an object, in { }");
    return (!object->json || check_keys(object, table)) && read_rows(object, table, fields);
}
