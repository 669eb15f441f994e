// Outputs as their own manifest describes them, whichever catalog they were made from.
#ifndef MON_PROJECT_REVIEW_BUILT_OUTPUTS_H
#define MON_PROJECT_REVIEW_BUILT_OUTPUTS_H

#include <stdbool.h>

#include "base/name_table.h"
#include "catalog/catalog.h"
#include "os/file.h"
#include "review/diff/changes.h"

typedef struct {
    const char *manifest;
    mon_built_asset *assets;
    size_t asset_count;
    mon_name_table by_id;
    mon_listing files; // the manifest, and the sheets and exports that it lists
} mon_built_outputs;

// `catalog` only says how large a manifest is to be expected.
bool mon_built_outputs_load(mon_arena *arena, const mon_catalog *catalog, const char *manifest,
                            mon_built_outputs *outputs, mon_error *error);

// Fails unless the sheet has the size that the manifest gives. It is then zeroed.
bool mon_built_sheet_decode(const mon_built_asset *asset, mon_bytes png, mon_sheet *sheet,
                            mon_error *error);

#endif
