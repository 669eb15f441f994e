// The catalog's names end up in a C header, so they must be valid in C.
#ifndef MON_CATALOG_READ_NAMES_H
#define MON_CATALOG_READ_NAMES_H

#include "yaml/fields.h"

// Whether the field's key can name a species or a clip.
bool mon_field_check_name(const mon_field *field);
bool mon_field_c_identifier(const mon_field *parent, const char *key, const char **value);

#endif
