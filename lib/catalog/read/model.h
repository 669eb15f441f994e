// A species' `model`, and the `look` and `outline` that it inherits from the top.
#ifndef MON_CATALOG_READ_MODEL_H
#define MON_CATALOG_READ_MODEL_H

#include "catalog/catalog.h"
#include "yaml/fields.h"

// Those beside `path`.
#define MON_MODEL_KEYS "scale", "height_px", "origin", "facing", "in_place", "hide", "actions"

// Reads `look` and `outline` under `owner` over what `model` holds.
bool mon_model_read_style(const mon_field *owner, mon_model *model);

// Reads the model of the species at `entry`, whose `assets` are resolved but for their actions.
bool mon_model_read(const mon_field *entry, const mon_catalog *catalog, mon_species *species,
                    mon_asset *assets);

#endif
