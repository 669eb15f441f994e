// The manifest. Its fields are listed once, as text, so that writing it and checking it for drift
// cannot disagree.
#ifndef MON_EMIT_MANIFEST_H
#define MON_EMIT_MANIFEST_H

#include <stdbool.h>
#include <stddef.h>

#include "base/buffer.h"
#include "base/hash.h"
#include "base/memory.h"
#include "catalog/catalog.h"
#include "catalog/yaml_tree.h"

#define MON_MANIFEST_VERSION 1

typedef struct {
    const char *path;
    mon_hash hash; // of an image's pixels, or of a description's bytes
} mon_exported_file;

typedef struct {
    mon_exported_file *files;
    size_t count;
} mon_exported_files;

// Appends the manifest to `yaml`. `pixel_hashes` has one hash for each of the catalog's assets.
void mon_manifest_write(const mon_catalog *catalog, const mon_hash *pixel_hashes,
                        mon_exported_files exported, mon_buffer *yaml);

// A field in which a manifest's entry is not what would be written.
typedef struct {
    const char *key;
    const char *found; // NULL if the entry lacks the field
    const char *wanted;
    mon_mark mark;
} mon_manifest_difference;

// Compares by value, so `10.0` is `10`. With a NULL `pixel_hash`, that field is passed over.
// Returns the number of differences.
size_t mon_manifest_compare(mon_arena *arena, const mon_catalog *catalog, const mon_asset *asset,
                            const mon_hash *pixel_hash, const mon_yaml *entry,
                            mon_manifest_difference **differences);

#endif
