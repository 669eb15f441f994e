// `variant_of`, which marks a species as an intended copy of another.
#ifndef MON_CATALOG_READ_VARIANTS_H
#define MON_CATALOG_READ_VARIANTS_H

#include <stdbool.h>

#include "catalog/catalog.h"
#include "yaml/fields.h"

// Sets each species' `original`. `species` holds what was read from `entries`, in the same order.
bool mon_variants_resolve(const mon_field *entries, mon_species *species);

#endif
