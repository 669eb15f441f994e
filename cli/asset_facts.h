// What `list` and `describe` both say of an asset.
#ifndef CLI_ASSET_FACTS_H
#define CLI_ASSET_FACTS_H

#include "catalog/catalog.h"
#include "os/file.h"

mon_listing cli_point_names(mon_arena *arena, const mon_asset *asset);
// The asset's passes, without the colour pass.
mon_listing cli_pass_names(mon_arena *arena, const mon_asset *asset);

// Adds the members that describe an asset to a JSON object.
void cli_add_asset(cJSON *item, const mon_catalog *catalog, const mon_asset *asset);

#endif
