#include "validate/manifest_index.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
    const char *id;
    size_t index;
} known_id;

static int compare_ids(const void *a, const void *b)
{
    return strcmp(((const known_id *)a)->id, ((const known_id *)b)->id);
}

mon_manifest_index mon_manifest_index_make(mon_arena *arena, const mon_catalog *catalog,
                                           const mon_yaml *root)
{
    mon_manifest_index index = {.of_asset = MON_NEW(arena, mon_declaration, catalog->asset_count)};
    const mon_yaml *assets = mon_yaml_get(root, "assets");
    if (!assets)
        return index;

    known_id *ids = MON_NEW(arena, known_id, catalog->asset_count);
    for (size_t i = 0; i < catalog->asset_count; i++)
        ids[i] = (known_id){catalog->assets[i].id, i};
    qsort(ids, catalog->asset_count, sizeof *ids, compare_ids);

    for (size_t i = 0; i < assets->count; i++) {
        const mon_yaml *entry = assets->values[i];
        const mon_yaml *id =
            assets->type == MON_YAML_MAPPING ? assets->keys[i] : mon_yaml_get(entry, "id");
        if (!id)
            continue;
        const known_id *known = bsearch(&(known_id){.id = id->text}, ids, catalog->asset_count,
                                        sizeof *ids, compare_ids);
        if (known && !index.of_asset[known->index].id)
            index.of_asset[known->index] = (mon_declaration){id, entry};
        else
            *MON_PUSH(arena, index.strays, index.stray_count) = (mon_declaration){id, entry};
    }
    return index;
}
