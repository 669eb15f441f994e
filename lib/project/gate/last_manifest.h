// The manifest on disk, as the record of which files the last sync wrote, and for which catalog.
// It may be missing, edited or somebody else's, and none of that is an error here.
#ifndef MON_PROJECT_GATE_LAST_MANIFEST_H
#define MON_PROJECT_GATE_LAST_MANIFEST_H

#include <stdbool.h>

#include "project/gate/claims.h"

typedef struct {
    const char *path;
    const char *hash;
    const char *id; // of a sheet's asset; NULL for an export
} mon_listed_file;

typedef struct {
    const char *path;
    const char *catalog; // that it names, or NULL
    mon_listed_file *files;
    size_t count;
    bool is_malformed;
    mon_claims listed; // the same files
} mon_last_manifest;

mon_last_manifest mon_last_manifest_load(mon_arena *arena, const mon_catalog *catalog);

bool mon_last_manifest_lists(mon_last_manifest *manifest, const char *path);

#endif
