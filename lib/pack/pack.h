// Source art to a sheet. Any thread can pack any asset.
#ifndef MON_PACK_PACK_H
#define MON_PACK_PACK_H

#include <stdbool.h>

#include "base/error.h"
#include "catalog/catalog.h"
#include "source/find/files.h"
#include "sprite/sheet_pixels.h"

// `source` has been read. The caller frees `sheet`, which is zeroed after a failure.
bool mon_pack_sheet(mon_source_store *store, const mon_asset *asset, const mon_source_files *source,
                    mon_sheet *sheet, mon_error *error);

// The same, but the cells of other directions than these may be left blank.
bool mon_pack_directions(mon_source_store *store, const mon_asset *asset,
                         const mon_source_files *source, mon_direction_set directions,
                         mon_sheet *sheet, mon_error *error);

// Of all that mon_pack_sheet() takes from the catalog.
mon_hash mon_pack_settings_hash(const mon_asset *asset);

// A rendered shadow may reach the cell's edge, where it fades, and an offset must still work.
static inline bool mon_pack_may_cut(const mon_asset *asset)
{
    return !mon_pass_is_seen(asset->pass) ||
           (asset->pass == MON_PASS_SHADOW && asset->species->model.path);
}

#endif
