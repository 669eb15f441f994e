// The catalog's `exports`.
#ifndef MON_CATALOG_READ_EXPORTS_H
#define MON_CATALOG_READ_EXPORTS_H

#include "catalog/catalog.h"
#include "catalog/read/options.h"
#include "yaml/fields.h"

// The catalog's outputs and cell have been read.
bool mon_exports_read(const mon_field *top, const mon_catalog_options *options,
                      mon_catalog *catalog);

#endif
