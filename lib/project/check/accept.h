// The job of `accept`. It judges the source art, so it needs no outputs, and it writes none.
#ifndef MON_PROJECT_CHECK_ACCEPT_H
#define MON_PROJECT_CHECK_ACCEPT_H

#include <stdbool.h>

#include "project/project.h"
#include "validate/accepted/revision.h"

typedef struct {
    const char *written; // the path of accepted.yaml, or NULL if it was left as it was
    mon_revision revision;
    mon_findings present; // what `revision` refers to
    // What the selection has now: the findings about its source art, and the others that
    // `validate` gives.
    mon_findings findings;
    bool outputs_stale; // a sheet exists, but does not show the source art
} mon_accept_result;

// Call mon_accept_result_free() whether or not this succeeds.
bool mon_accept(mon_project *project, const mon_accept_request *request, mon_accept_result *result,
                mon_error *error);
void mon_accept_result_free(mon_accept_result *result);

#endif
