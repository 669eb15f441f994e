// Applies fixes to a project's catalog in memory, until none is left. One fault can hide another,
// and a fix is tried only by itself. So each round checks the source art as the catalog then has
// it, and applies one fix to each species. Nothing is written: mon_sync() saves the catalog.
#ifndef MON_PROJECT_FIX_JOB_H
#define MON_PROJECT_FIX_JOB_H

#include "project/project.h"

typedef struct {
    const char *kind, *clip; // as for mon_select()
    bool unsafe;
} mon_fix_options;

typedef struct {
    const char *asset;
    const char *statement; // of the finding
    mon_rule_id rule;
    mon_fix fix;
    const char *values; // what was merged into the `source`, as JSON
    int frames;         // what the clip's `frames` became, or 0
} mon_applied_fix;

// Zeroed, it is ready.
typedef struct {
    mon_arena arena;    // holds the rest
    mon_bytes original; // the catalog's text
    mon_applied_fix *applied;
    size_t count;
} mon_fix_result;

// Reopens the project with the mended catalog, whose art is known to pack.
bool mon_fix_catalog(mon_project *project, const mon_fix_options *options, mon_fix_result *result,
                     mon_error *error);

// Whether the finding has a fix that changes only `selection`.
bool mon_fix_is_within(const mon_finding *finding, mon_selection selection);

#endif
