// Decides who owns a file, and so whether an output may replace it. Most runs write nothing, so
// each kind of evidence is gathered only when it is first needed. One thread uses it at a time.
#ifndef MON_PROJECT_GATE_OWNERSHIP_H
#define MON_PROJECT_GATE_OWNERSHIP_H

#include <stdbool.h>

#include "project/gate/claims.h"
#include "project/gate/last_manifest.h"

typedef struct mon_ownership {
    mon_arena *arena;
    const mon_catalog *catalog; // or NULL
    mon_source_store *store;
    mon_claims job_inputs; // besides the catalog's
    mon_claims claims;
    mon_last_manifest last;
    bool knows_neighbours;
    struct mon_ownership *neighbours; // the same evidence, for each of the other catalogs
    size_t neighbour_count;
} mon_ownership;

mon_ownership mon_ownership_of(mon_arena *arena, const mon_catalog *catalog,
                               mon_source_store *store);

// What the project or the job uses the file for, or NULL.
const mon_claim *mon_ownership_claim(mon_ownership *ownership, const char *path);
mon_last_manifest *mon_ownership_last_manifest(mon_ownership *ownership);
// Fills in `neighbours`, and returns their number.
size_t mon_ownership_count_neighbours(mon_ownership *ownership);

// Fails if the project has another use for the target's file, whether or not it exists yet. An
// export that passes this check then owns the file.
bool mon_ownership_check_use(mon_ownership *ownership, mon_target target, mon_error *error);
// Fails if a file is there that the target may not replace.
bool mon_ownership_check_contents(mon_ownership *ownership, mon_target target, mon_error *error);

#endif
