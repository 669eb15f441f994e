// Finds assets by the names that users type. A wrong name fails with the nearest right one.
#ifndef MON_CATALOG_SELECTION_H
#define MON_CATALOG_SELECTION_H

#include <stdbool.h>

#include "base/error.h"
#include "catalog/catalog.h"

// A run of the catalog's assets: all of them, one species' or one alone.
typedef struct {
    const mon_asset *assets;
    size_t count;
} mon_selection;

static inline mon_selection mon_selection_all(const mon_catalog *catalog)
{
    return (mon_selection){catalog->assets, catalog->asset_count};
}

static inline bool mon_selection_has(mon_selection selection, const mon_asset *asset)
{
    return asset >= selection.assets && asset < selection.assets + selection.count;
}

// A NULL `kind` selects every asset, and a NULL `clip` every clip of the kind.
bool mon_select(const mon_catalog *catalog, const char *kind, const char *clip,
                mon_selection *selection, mon_error *error);

bool mon_select_id(const mon_catalog *catalog, const char *id, const mon_asset **asset,
                   mon_error *error);

#endif
