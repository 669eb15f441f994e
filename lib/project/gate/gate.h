// The one way in which jobs write and delete a user's files. It refuses whatever would replace an
// input, another output or a file that the tool did not make, and commits the rest together.
// Threads may share a gate's checks and writes.
#ifndef MON_PROJECT_GATE_GATE_H
#define MON_PROJECT_GATE_GATE_H

#include <stdbool.h>

#include "emit/manifest.h"
#include "os/file.h"
#include "project/gate/claims.h"

typedef struct mon_gate mon_gate;

// The file that -o names.
static inline mon_target mon_requested(const char *path)
{
    return (mon_target){.role = MON_ROLE_REQUESTED, .path = path};
}

// A dry run replaces nothing, so it does not ask whose file is in an output's place.
typedef enum { MON_GATE_WRITE, MON_GATE_DRY_RUN } mon_gate_mode;

// `catalog` is NULL if there is none. `store` is NULL if the project must not remember what folders
// hold now, because rendering is still to come.
mon_gate *mon_gate_new(const mon_catalog *catalog, mon_source_store *store, mon_gate_mode mode);
// Whatever was not committed is left as it was. It accepts NULL.
void mon_gate_free(mon_gate *gate);

// Lets a caller skip encoding what a dry run would not write.
bool mon_gate_is_dry_run(const mon_gate *gate);

// Adds an input that the catalog does not name. `what` is as in a mon_claim.
void mon_gate_protect(mon_gate *gate, const char *path, const char *what);
// What the file is to the project, such as "the sheet of brute_walk", or NULL.
const char *mon_gate_use_of(mon_gate *gate, const char *path);

// For an output that may be right already: fails if the project has another use for the file.
bool mon_gate_reserve(mon_gate *gate, mon_target target, mon_error *error);
// Says whether a write would be refused, before a long job.
bool mon_gate_check(mon_gate *gate, mon_target target, mon_error *error);
bool mon_gate_write(mon_gate *gate, mon_target target, mon_bytes bytes, mon_error *error);

// Deletes the outputs that no catalog has a use for any more. Their paths live as long as the gate.
mon_listing mon_gate_remove_orphans(mon_gate *gate, mon_exported_files exported);
// Deletes the target's file if a write could replace it, and it is not a link.
void mon_gate_remove(mon_gate *gate, mon_target target);
// Deletes the temporary files that killed runs left among the outputs. Call it before any write.
void mon_gate_sweep(mon_gate *gate);
// The same in a folder that -o names.
void mon_gate_sweep_folder(const mon_gate *gate, const char *folder);

// Call one of these, once. The second writes one more file first.
bool mon_gate_commit(mon_gate *gate, mon_error *error);
bool mon_gate_save(mon_gate *gate, mon_target target, mon_bytes bytes, mon_error *error);

// The cache's folder is the tool's alone, and its files are disposable. So these act at once and
// report no failure, but they never act through a link, which could lead to anybody's files.
void mon_gate_write_cache(const char *path, mon_bytes bytes);
void mon_gate_remove_cache(const char *path);

#endif
