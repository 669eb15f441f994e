// The `passes` key, wherever it stands.
#ifndef MON_CATALOG_READ_PASSES_H
#define MON_CATALOG_READ_PASSES_H

#include "catalog/catalog.h"
#include "yaml/fields.h"

// Reads `owner`'s `passes` over the inherited ones, key by key.
bool mon_passes_override(const mon_field *owner, mon_asset *asset);

// Finds the art of each pass, once the asset's source is resolved. `entry` is its species'.
bool mon_passes_resolve(const mon_field *entry, mon_asset *asset);

#endif
