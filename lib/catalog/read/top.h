// Reads a catalog: the keys at its top here, and each group of keys in a file beside this one.
#ifndef MON_CATALOG_READ_TOP_H
#define MON_CATALOG_READ_TOP_H

#include "catalog/read/options.h"

// All that `catalog` points to lives in `arena`. `path` places the catalog; it is not opened,
// but the identity tokens that it names are.
bool mon_catalog_parse(mon_arena *arena, mon_bytes bytes, const char *path,
                       const mon_catalog_options *options, mon_catalog *catalog, mon_error *error);

#endif
