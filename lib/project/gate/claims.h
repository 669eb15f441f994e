// What each file is to a project. A file is known by where its path leads, through links and in any
// letter case, and it need not exist yet.
#ifndef MON_PROJECT_GATE_CLAIMS_H
#define MON_PROJECT_GATE_CLAIMS_H

#include <stdbool.h>

#include "base/name_table.h"
#include "catalog/catalog.h"
#include "source/store.h"

typedef enum {
    // Inputs. Only `render` writes art and the lock, and only `accept` writes accepted.yaml.
    MON_ROLE_INPUT,
    MON_ROLE_CATALOG, // which only `fix` writes
    MON_ROLE_ART,
    MON_ROLE_LOCK,
    MON_ROLE_ACCEPTED,
    // Outputs.
    MON_ROLE_SHEET,
    MON_ROLE_HEADER,
    MON_ROLE_FRAMES_HEADER,
    MON_ROLE_MANIFEST,
    MON_ROLE_EXPORT,
    MON_ROLE_EXPORT_IMAGE,
    MON_ROLE_RIG,
    MON_ROLE_REQUESTED, // by -o
    MON_ROLE_REPORT,
    MON_ROLE_REPORT_PART, // a file in the folder of `report`
    MON_ROLE_STARTER,     // of a new project
    MON_ROLE_COUNT,
} mon_role;

typedef struct {
    mon_role role;
    const char *path;
    const void *owner; // a sheet's mon_asset, or an export's mon_export; otherwise NULL
    const char *what;  // such as "the sheet of brute_walk"
} mon_claim;

// A file to be written. `owner` is as in a mon_claim.
typedef struct {
    mon_role role;
    const char *path;
    const void *owner;
    bool is_known_own; // the cache says that the file there is as the tool left it
} mon_target;

// Zeroed but for its `arena`, it is empty and ready.
typedef struct {
    mon_arena *arena;
    mon_name_table by_file;
    mon_name_table real_folders; // by their spelling, so that a frame costs no system call
    mon_name_table atlases;      // whose files have been added
} mon_claims;

// It replaces an earlier claim to the same file.
void mon_claims_add(mon_claims *claims, mon_claim claim);
// Adds the catalog's inputs and outputs, except exports, whose pages are known only after packing.
void mon_claims_add_catalog(mon_claims *claims, const mon_catalog *catalog,
                            mon_source_store *store);
// NULL if nothing claims the file.
const mon_claim *mon_claims_find(mon_claims *claims, const char *path);

// Whether an export has, or with more pages would have, a file of this name.
bool mon_is_exported(mon_arena *arena, const mon_catalog *catalog, const char *path);

#endif
