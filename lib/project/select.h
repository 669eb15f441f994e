// Finds assets by the names that users type. A wrong name fails with the nearest right one.
#ifndef MON_PROJECT_SELECT_H
#define MON_PROJECT_SELECT_H

#include <stdbool.h>

#include "base/error.h"
#include "catalog/catalog.h"
#include "validate/validate.h"

// A NULL `kind` selects every asset, and a NULL `clip` every clip of the kind.
bool mon_select(const mon_catalog *catalog, const char *kind, const char *clip,
                mon_selection *selection, mon_error *error);

bool mon_select_id(const mon_catalog *catalog, const char *id, const mon_asset **asset,
                   mon_error *error);

#endif
