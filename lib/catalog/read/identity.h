// A species' `identity`, from the catalog or from a token. JSON is YAML, so one reader checks both.
#ifndef MON_CATALOG_READ_IDENTITY_H
#define MON_CATALOG_READ_IDENTITY_H

#include "catalog/identity.h"
#include "yaml/fields.h"

// Reads `identity` of a species' `entry`, and the token that it names, if any. Leaves `identity`
// alone if there is none.
bool mon_identity_read(const mon_field *entry, const char *catalog_folder,
                       const mon_identity **identity);

bool mon_identity_load_token(mon_arena *arena, const char *path, mon_identity *identity,
                             mon_error *error);

#endif
