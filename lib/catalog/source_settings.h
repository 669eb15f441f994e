// The `source` key, wherever it stands.
#ifndef MON_CATALOG_SOURCE_SETTINGS_H
#define MON_CATALOG_SOURCE_SETTINGS_H

#include <stdbool.h>

#include "catalog/catalog.h"
#include "catalog/fields.h"

// Reads `owner`'s `source` over the inherited one. A zeroed source is the default.
bool mon_source_override(const mon_field *owner, mon_source *source);

// Checks what can be judged only after the last override. `entry` is the asset's place.
bool mon_source_check(const mon_field *entry, const mon_catalog *catalog, const mon_asset *asset);

#endif
