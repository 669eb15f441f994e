// One catalog's entries in accepted.yaml, and which findings they accept. An entry holds for one
// asset, or one pair, while its art is unchanged. A finding that speaks for several clips needs an
// entry for each, so the verdict is the same whether the species is checked whole or clip by clip.
#ifndef MON_VALIDATE_ACCEPTED_ACCEPTANCES_H
#define MON_VALIDATE_ACCEPTED_ACCEPTANCES_H

#include <stdbool.h>

#include "validate/accepted/file.h"
#include "validate/findings.h"

// What is accepted. The rule is MON_RULE_COUNT, and an asset NULL, if the entry names one that does
// not exist.
typedef struct {
    mon_rule_id rule;
    const char *check;
    const mon_asset *asset, *twin;
    const mon_accepted_entry *entry;
} mon_acceptance;

typedef struct {
    const mon_acceptance **items;
    size_t count;
} mon_acceptance_list;

typedef struct {
    mon_acceptance *items; // in the file's order
    size_t count;
    mon_acceptance_list *of_asset; // by asset; a pair is listed under both
    mon_hash hash;                 // of the pairs
} mon_acceptances;

// The catalog's name in the file.
const char *mon_accepted_key(mon_arena *arena, const mon_catalog *catalog);

// It refers to `file`.
mon_acceptances mon_acceptances_of(mon_arena *arena, const mon_accepted_file *file,
                                   const mon_catalog *catalog);

// In the functions below, `profiles` is by asset. An asset that has entries needs its full profile,
// not a summary.

// Whether the art is as it was when it was accepted.
bool mon_acceptance_holds(const mon_acceptance *acceptance, const mon_profile *profiles);

// The one about the same fault as `wanted`, or NULL. Of several, it is one that holds.
const mon_acceptance *mon_acceptances_find(const mon_acceptances *all, const mon_profile *profiles,
                                           mon_acceptance wanted);

bool mon_acceptances_have_pair(const mon_acceptances *all, const mon_profile *profiles,
                               const mon_asset *asset, const mon_asset *twin);

// What `finding` needs to have accepted, for `index` from 0 up to and including its `also_count`.
mon_acceptance mon_acceptance_needed(const mon_finding *finding, size_t index);

// Marks the findings about art that are accepted, and explains in the message of any whose
// acceptance has lapsed or covers only some clips.
void mon_acceptances_apply(const mon_acceptances *all, const mon_profile *profiles,
                           mon_findings *findings);

#endif
