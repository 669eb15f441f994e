#include "catalog/catalog.h"

#include "base/text.h"
#include "catalog/identity.h"
#include "os/path.h"

const mon_catalog mon_catalog_defaults = {
    .geometry = {.cell = {48, 56},
                 .pivot = {24, 47},
                 .directions = {8, {MON_S, MON_SW, MON_W, MON_NW, MON_N, MON_NE, MON_E, MON_SE}}},
    .alpha_threshold = 128,
    // The elevation is atan(0.5).
    .camera = {.elevation_deg = 26.565051, .pixels_per_meter = 24},
};

bool mon_catalog_has_default_name(const mon_catalog *catalog)
{
    return mon_text_equal_nocase(mon_path_name(catalog->path), MON_CATALOG_NAME);
}

bool mon_species_has_palette(const mon_species *species)
{
    return species->identity && species->identity->palette_count;
}

mon_sheet_shape mon_asset_shape(const mon_asset *asset)
{
    return (mon_sheet_shape){asset->layout, asset->geometry.cell, asset->geometry.directions.count,
                             asset->timeline.frames};
}

mon_hash mon_asset_cells_hash(const mon_asset *asset)
{
    mon_sheet_shape shape = mon_asset_shape(asset);
    mon_hash hash = mon_hash_more((mon_hash)asset->alpha_threshold, &shape, sizeof shape);
    return mon_hash_more(hash, asset->geometry.directions.order,
                         (size_t)shape.directions * sizeof(mon_direction));
}
