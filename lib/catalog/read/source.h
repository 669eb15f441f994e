// The `source` key, wherever it stands.
#ifndef MON_CATALOG_READ_SOURCE_H
#define MON_CATALOG_READ_SOURCE_H

#include <stdbool.h>

#include "catalog/catalog.h"
#include "yaml/fields.h"

mon_source mon_source_defaults(void);

// Reads `owner`'s `source` over the inherited one.
bool mon_source_override(const mon_field *owner, mon_source *source);
// Fails if `owner` has a key that belongs in its `source`.
bool mon_source_check_keys_are_inside(const mon_field *owner);

// `render` writes plain cells, so a sheet of a species with a model drops the inherited keys that
// describe other art, and refuses them in `species` or in `clip`, the species' own entry for it.
bool mon_source_suit_model(const mon_field *species, const mon_field *clip, mon_asset *asset);

// Whether `owner` decides `directions` or `offset`, whatever it inherits.
bool mon_source_places(const mon_field *owner);

// Settles what can be judged only after the last override. `entry` is the asset's place.
bool mon_source_resolve(const mon_field *entry, mon_asset *asset);

#endif
