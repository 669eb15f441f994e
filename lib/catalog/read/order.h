// A source's `order`: which of its frames play.
#ifndef MON_CATALOG_READ_ORDER_H
#define MON_CATALOG_READ_ORDER_H

#include <stdbool.h>

#include "catalog/catalog.h"
#include "catalog/read/lineage.h"

// Checks that a list is as long as the asset's `frames`, or sets `frames: auto` to its length.
bool mon_order_resolve(const mon_lineage *lineage, mon_asset *asset);

#endif
