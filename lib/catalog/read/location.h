// The source keys that say where the art is: `path`, and inside the file `tag`, `name` and
// `layers`.
#ifndef MON_CATALOG_READ_LOCATION_H
#define MON_CATALOG_READ_LOCATION_H

#include <stdbool.h>

#include "catalog/catalog.h"
#include "catalog/read/lineage.h"

// Tells the file's format from its path, and drops the keys that are for other formats.
bool mon_location_resolve(const mon_lineage *lineage, mon_asset *asset);

mon_source_format mon_source_format_of(const char *path);

#endif
