// A source's `directions`, `offset` and `mirror`, which mend art that is out of order, out of place
// or half drawn without touching its files.
#ifndef MON_CATALOG_READ_PLACEMENT_H
#define MON_CATALOG_READ_PLACEMENT_H

#include <stdbool.h>

#include "catalog/catalog.h"
#include "catalog/read/lineage.h"

// Checks the placement against the asset's directions, once the source's path is final.
bool mon_placement_resolve(const mon_lineage *lineage, mon_asset *asset);

#endif
