// The other catalogs whose files may lie among a project's. No file lists them, so they are looked
// for: in the catalog's folder and those beside it, above it and its manifest, and one folder down
// from the output root.
#ifndef MON_PROJECT_GATE_NEIGHBOURS_H
#define MON_PROJECT_GATE_NEIGHBOURS_H

#include <stdbool.h>

#include "project/gate/last_manifest.h"

typedef struct {
    mon_catalog *catalogs;
    size_t count;
} mon_neighbours;

mon_neighbours mon_neighbours_find(mon_arena *arena, const mon_catalog *catalog);

// Whether the manifest was written for another catalog, which still exists.
bool mon_manifest_names_another(mon_arena *arena, const mon_catalog *catalog,
                                const mon_last_manifest *manifest);

// The path of the other catalog that the manifest belongs to, or NULL if this one may have it.
const char *mon_manifest_other_owner(mon_arena *arena, const mon_catalog *catalog,
                                     const mon_last_manifest *manifest);

#endif
