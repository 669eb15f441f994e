// How a run ended, as the formats for other programs see it: with findings, or with a failure.
#ifndef MON_VALIDATE_FORMATS_OUTCOME_H
#define MON_VALIDATE_FORMATS_OUTCOME_H

#include <stdbool.h>
#include <stddef.h>

#include "catalog/selection.h"
#include "validate/findings.h"

typedef struct {
    mon_findings findings;    // sorted; empty after a failure
    mon_selection selection;  // the assets that were checked
    const mon_error *failure; // why the job could not be done, or NULL
    bool strict;
    const char *root;    // the folder that reported paths are relative to
    const char *version; // the tool's
} mon_outcome;

// A finding or a failure in the words that every format shares. No line holds a control character.
typedef struct {
    mon_severity severity;
    const char *name; // the rule's ID, or the failure's kind
    // Raw bytes, from the root if it lies there and absolute otherwise; NULL if no file is to
    // blame.
    const char *path;
    mon_mark mark;
    const char *statement; // one line
    const char *body;      // the statement, and under it what to do
} mon_remark;

mon_remark mon_remark_on_finding(mon_arena *arena, const mon_outcome *outcome,
                                 const mon_finding *finding);
mon_remark mon_remark_on_failure(mon_arena *arena, const mon_outcome *outcome);

// The body after "path:line: ", for readers that show the text apart from its place.
const char *mon_remark_placed(mon_arena *arena, const mon_remark *remark);

#endif
