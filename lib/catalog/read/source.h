// The `source` key, wherever it stands.
#ifndef MON_CATALOG_READ_SOURCE_H
#define MON_CATALOG_READ_SOURCE_H

#include <stdbool.h>

#include "catalog/catalog.h"
#include "yaml/fields.h"

#define MON_SOURCE_KEYS                                                                            \
    "path", "layout", "directions", "offset", "frame_size", "origin", "downscale", "margin",       \
        "spacing", "color_key", "mirror"

mon_source mon_source_defaults(void);

// Reads `owner`'s `source` over the inherited one.
bool mon_source_override(const mon_field *owner, mon_source *source);

// `render` writes plain cells, so a sheet of a species with a model drops the inherited keys that
// describe other art, and refuses them in `species` or in `clip`, the species' own entry for it.
bool mon_source_suit_model(const mon_field *species, const mon_field *clip,
                           const mon_catalog *catalog, mon_source *source);

// Whether `owner` decides `directions` or `offset`, whatever it inherits.
bool mon_source_places(const mon_field *owner);

// Settles what can be judged only after the last override. `entry` is the asset's place.
bool mon_source_resolve(const mon_field *entry, const mon_catalog *catalog, mon_asset *asset);

#endif
