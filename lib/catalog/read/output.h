// The `output` and `header` keys: where the outputs go, and what the header calls things.
#ifndef MON_CATALOG_READ_OUTPUT_H
#define MON_CATALOG_READ_OUTPUT_H

#include <stdbool.h>

#include "catalog/catalog.h"
#include "catalog/read/options.h"
#include "yaml/fields.h"

// The catalog's folder is already set.
bool mon_output_read(const mon_field *top, const mon_catalog_options *options,
                     mon_catalog *catalog);

// Fails if an output would land on another, or on the catalog. The assets are already made.
bool mon_output_check(const mon_field *top, const mon_catalog *catalog);

bool mon_header_names_read(const mon_field *top, mon_header_names *names);

#endif
