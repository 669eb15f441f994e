// The `points` key, wherever it stands.
#ifndef MON_CATALOG_READ_POINTS_H
#define MON_CATALOG_READ_POINTS_H

#include "catalog/catalog.h"
#include "yaml/fields.h"

// A point of `owner` takes the place of an inherited one of its name, and a null one removes that.
bool mon_points_override(const mon_field *owner, mon_asset *asset);

// Fails if the asset's art is not of a kind that has a point's bone or slice. `entry` is its
// species'.
bool mon_points_check(const mon_field *entry, const mon_asset *asset);

#endif
