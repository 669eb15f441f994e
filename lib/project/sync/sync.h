// Brings the outputs up to date: all of them or, after a failure, none. An output that is already
// right is left alone, so nothing that depends on it is rebuilt. That is judged by the contents of
// files, never by their times: reading and hashing a file costs little more than asking for its
// time, and cannot be fooled.
#ifndef MON_PROJECT_SYNC_SYNC_H
#define MON_PROJECT_SYNC_SYNC_H

#include <stdbool.h>
#include <stddef.h>

#include "project/project.h"
#include "project/sync/change.h"

typedef struct {
    mon_selection selection;
    bool sheets_only; // must be set unless every asset is selected
    bool profile;     // validation follows
    bool check_only;  // say what would change, and write nothing
    // If it has data, the project was reopened with other text than this, which its file must still
    // hold. The new text is then saved together with the outputs.
    mon_bytes replaced_catalog;
} mon_sync_options;

// Lives as long as the project.
typedef struct {
    mon_output_change *changes;
    size_t change_count;
    size_t output_count;
} mon_sync_result;

bool mon_sync(mon_project *project, const mon_sync_options *options, mon_sync_result *result,
              mon_error *error);

#endif
