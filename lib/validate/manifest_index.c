#include "validate/manifest_index.h"

#include "base/name_table.h"

mon_manifest_index mon_manifest_index_make(mon_arena *arena, const mon_catalog *catalog,
                                           const mon_yaml *root)
{
    mon_manifest_index index = {.of_asset = MON_NEW(arena, mon_declaration, catalog->asset_count)};
    const mon_yaml *assets = mon_yaml_get(root, "assets");
    if (!assets)
        return index;

    mon_name_table by_id = {0};
    mon_name_table_reserve(arena, &by_id, catalog->asset_count);
    for (size_t i = 0; i < catalog->asset_count; i++)
        *mon_name_table_at(arena, &by_id, catalog->assets[i].id) = &catalog->assets[i];

    for (size_t i = 0; i < assets->count; i++) {
        const mon_yaml *entry = assets->values[i];
        const mon_yaml *id =
            assets->type == MON_YAML_MAPPING ? assets->keys[i] : mon_yaml_get(entry, "id");
        if (!id)
            continue;
        const mon_asset *known = mon_name_table_get(&by_id, id->text);
        if (known && !index.of_asset[known->index].id)
            index.of_asset[known->index] = (mon_declaration){id, entry};
        else
            *MON_PUSH(arena, index.strays, index.stray_count) = (mon_declaration){id, entry};
    }
    return index;
}
