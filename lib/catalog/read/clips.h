// Inheritance. An asset starts as the defaults, and four places override it in turn: the top, the
// clip, the species and the species' clip.
#ifndef MON_CATALOG_READ_CLIPS_H
#define MON_CATALOG_READ_CLIPS_H

#include <stdbool.h>

#include "catalog/catalog.h"
#include "catalog/read/rules.h"
#include "yaml/fields.h"

mon_asset mon_asset_defaults(const mon_rule_book *rules);

// The top or a species: `source` and `rules`. The caller checks `owner`'s other keys.
bool mon_asset_inherit(const mon_field *owner, const mon_rule_book *rules, mon_asset *asset);

// A clip or a species' clip: all its keys. Afterwards the asset has its `frames`.
bool mon_asset_inherit_clip(const mon_field *clip, const mon_rule_book *rules, mon_asset *asset);

#endif
