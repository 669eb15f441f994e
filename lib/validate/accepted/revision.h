// What `accept` does to the entries: it adds those that the present findings lack, and drops those
// that accept nothing any more. It touches none outside the request.
#ifndef MON_VALIDATE_ACCEPTED_REVISION_H
#define MON_VALIDATE_ACCEPTED_REVISION_H

#include "catalog/selection.h"
#include "validate/accepted/file.h"
#include "validate/findings.h"

typedef struct {
    mon_selection selection;
    const mon_rule *rule; // NULL for every rule about art
    const char *reason;   // for new entries; NULL if none was given
    bool dry_run;
} mon_accept_request;

typedef struct {
    mon_accepted_entry entry;
    const mon_finding *finding; // the one that needs the entry; NULL if the entry is dropped
    bool renewed;               // it replaces an entry that had lapsed
} mon_entry_change;

typedef struct {
    mon_accepted_file file; // as it is to be written
    mon_entry_change *added, *dropped;
    size_t added_count, dropped_count; // an entry that is renewed counts only as added
} mon_revision;

// `findings` are all that the selection has, with every pair of lookalikes and none taken out.
// `profiles` is by asset.
mon_revision mon_accepted_revise(mon_arena *arena, const mon_accepted_file *file,
                                 const mon_catalog *catalog, const mon_profile *profiles,
                                 const mon_findings *findings, const mon_accept_request *request);

#endif
