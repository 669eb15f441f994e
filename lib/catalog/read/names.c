#include "catalog/read/names.h"

#include <string.h>

#include "catalog/catalog.h"
#include "yaml/syntax.h"

#define LOWER "abcdefghijklmnopqrstuvwxyz"
#define UPPER "ABCDEFGHIJKLMNOPQRSTUVWXYZ"
#define DIGITS "0123456789"

static bool check_length(const mon_field *field, const char *name)
{
    return strlen(name) <= MON_MAX_NAME_LENGTH ||
           MON_FIELD_PAST_LIMIT(field, "shorten it", "is past the limit of %d characters in a name",
                                MON_MAX_NAME_LENGTH);
}

bool mon_field_check_name(const mon_field *field)
{
    const char *name = field->key;
    if (!check_length(field, name))
        return false;
    if (strspn(name, LOWER) > 0 && !name[strspn(name, LOWER DIGITS "_")])
        return true;
    const char *hint = "names become C constants: start with a-z, and go on with a-z, 0-9 and _";
    return MON_FIELD_FAIL(field, mon_yaml_lacks_space(name) ? MON_HINT_COLON : hint,
                          "is not a valid name");
}

bool mon_field_c_identifier(const mon_field *parent, const char *key, const char **value)
{
    mon_field field = mon_field_get(parent, key);
    if (!mon_field_is_set(&field))
        return true;
    const char *text = field.node->text;
    if (strspn(text, LOWER UPPER "_") == 0 || text[strspn(text, LOWER UPPER DIGITS "_")])
        return mon_field_reject(&field, "a C identifier",
                                "use letters, digits and _, and do not start with a digit");
    *value = text;
    return check_length(&field, text);
}
