// The IDs that a YAML document declares under `assets`, as a list with `id` or as a mapping.
#ifndef MON_VALIDATE_MANIFEST_INDEX_H
#define MON_VALIDATE_MANIFEST_INDEX_H

#include <stddef.h>

#include "base/memory.h"
#include "catalog/catalog.h"
#include "yaml/tree.h"

typedef struct {
    const mon_yaml *id;
    const mon_yaml *entry;
} mon_declaration;

typedef struct {
    mon_declaration *of_asset; // by asset: its first declaration, or a zeroed one
    mon_declaration *strays;   // of IDs that the catalog lacks, and second ones of those it has
    size_t stray_count;
} mon_manifest_index;

mon_manifest_index mon_manifest_index_make(mon_arena *arena, const mon_catalog *catalog,
                                           const mon_yaml *root);

#endif
