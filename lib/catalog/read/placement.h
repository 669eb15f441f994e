// A source's `directions` and `offset`, which mend art that is out of order or out of place
// without touching its files.
#ifndef MON_CATALOG_READ_PLACEMENT_H
#define MON_CATALOG_READ_PLACEMENT_H

#include <stdbool.h>

#include "catalog/catalog.h"
#include "yaml/fields.h"

// Leaves every frame where it is. With no `labels`, mon_placement_resolve() gives the catalog's.
mon_placement mon_placement_plain(mon_rose labels);

// Reads the two keys of `settings`, a `source` mapping, over the inherited ones.
bool mon_placement_override(const mon_field *settings, mon_source *source);

// Holds the placement to the catalog's directions, once the source's path is final.
bool mon_placement_resolve(const mon_field *entry, const mon_catalog *catalog, mon_asset *asset);

#endif
