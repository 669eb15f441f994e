#include "scene/properties.h"

#include <float.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

// cJSON would print the float 0.9 as 0.899999976158142, and may drop a double's last bit.
cJSON *mon_number_new(double value, bool is_float)
{
    enum { EXACT_DIGITS = 17 }; // DBL_DECIMAL_DIG, which not every <float.h> has
    char text[40];
    for (int digits = is_float ? FLT_DIG : DBL_DIG; digits <= EXACT_DIGITS; digits++) {
        (void)snprintf(text, sizeof text, "%.*g", digits, value);
        double back = strtod(text, NULL);
        if (is_float ? (float)back == (float)value : back == value)
            break;
    }
    char *comma = strchr(text, ',');
    if (comma)
        *comma = '.';
    return cJSON_CreateRaw(text);
}

static double number_at(const mon_property *row, const void *field)
{
    if (row->type == MON_PROPERTY_FLOAT)
        return *(const float *)field;
    return row->type == MON_PROPERTY_DOUBLE ? *(const double *)field : *(const int *)field;
}

static bool is_default(const mon_property *row, const void *field, const void *standard)
{
    switch (row->type) {
    case MON_PROPERTY_BOOL:
        return *(const bool *)field == *(const bool *)standard;
    case MON_PROPERTY_COLOR:
        return memcmp(field, standard, sizeof(mon_color)) == 0;
    case MON_PROPERTY_TEXT:
        return !*(const char *const *)field;
    default:
        return number_at(row, field) == number_at(row, standard) ||
               (isnan(number_at(row, field)) && isnan(number_at(row, standard)));
    }
}

static cJSON *new_color(mon_color color)
{
    char text[sizeof "#rrggbbaa"];
    (void)snprintf(text, sizeof text, "#%02x%02x%02x%02x", color.r, color.g, color.b, color.a);
    if (color.a == 255)
        text[sizeof "#rrggbb" - 1] = '\0';
    return cJSON_CreateString(text);
}

static const char *choice_at(const char *const *choices, int value)
{
    for (; *choices && value; value--)
        choices++;
    return *choices;
}

// False if the field has no spelling. Otherwise `json` is NULL only if memory ran out.
static bool spell(const mon_property *row, const void *field, cJSON **json)
{
    if (row->type == MON_PROPERTY_BOOL || row->type == MON_PROPERTY_COLOR) {
        *json = row->type == MON_PROPERTY_BOOL ? cJSON_CreateBool(*(const bool *)field)
                                               : new_color(*(const mon_color *)field);
        return true;
    }
    if (row->type == MON_PROPERTY_TEXT || row->type == MON_PROPERTY_CHOICE) {
        const char *text = row->type == MON_PROPERTY_TEXT
                               ? *(const char *const *)field
                               : choice_at(row->choices, *(const int *)field);
        *json = text ? cJSON_CreateString(text) : NULL;
        return text != NULL;
    }
    double number = number_at(row, field);
    if (row->min == 0 && row->max == 1 && !isnan(number))
        number = fmax(0, fmin(1, number));
    bool in_range = number >= row->min && number <= row->max;
    *json = in_range ? mon_number_new(number, row->type == MON_PROPERTY_FLOAT) : NULL;
    return in_range;
}

static bool write_object(const mon_node *parent, const mon_property *row, const void *field,
                         const void *standard)
{
    mon_node object = mon_node_add(parent, row->key, 0, cJSON_CreateObject());
    if (!object.json || !mon_properties_write(&object, row->inner, field, standard))
        return false;
    if (!object.json->child)
        cJSON_DeleteItemFromObjectCaseSensitive(parent->json, row->key);
    return true;
}

static bool write_row(const mon_node *object, const mon_property *row, const void *field,
                      const void *standard)
{
    if (row->type == MON_PROPERTY_MORE)
        return mon_properties_write(object, row->inner, field, standard);
    if (row->type == MON_PROPERTY_OBJECT)
        return write_object(object, row, field, standard);
    if (row->type == MON_PROPERTY_OTHER || (!row->required && is_default(row, field, standard)))
        return true;
    cJSON *json = NULL;
    mon_node place = mon_node_get(object, row->key);
    if (spell(row, field, &json))
        return mon_node_add(object, row->key, 0, json).json != NULL;
    // An editor's pieces and placements are checked here too, so these do not speak of saving.
    if (row->type == MON_PROPERTY_TEXT || row->type == MON_PROPERTY_CHOICE)
        return mon_node_fail(&place,
                             "this is missing, or is a value that a scene file cannot hold");
    return mon_number_refuse(&place, row, "");
}

bool mon_properties_write(const mon_node *object, const mon_property *table, const void *fields,
                          const void *defaults)
{
    for (const mon_property *row = table; row->type; row++)
        if (!write_row(object, row, (const char *)fields + row->offset,
                       (const char *)defaults + row->offset))
            return false;
    return true;
}
