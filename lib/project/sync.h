// Brings the outputs up to date: all of them or, after a failure, none. An output that is already
// right is left alone, so nothing that depends on it is rebuilt.
#ifndef MON_PROJECT_SYNC_H
#define MON_PROJECT_SYNC_H

#include <stdbool.h>
#include <stddef.h>

#include "project/project.h"

typedef struct {
    mon_selection selection;
    bool sheets_only; // must be set unless every asset is selected
    bool profile;     // validation follows
} mon_sync_options;

// Lives as long as the project.
typedef struct {
    const char **written;
    size_t written_count;
    size_t output_count;
} mon_sync_result;

bool mon_sync(mon_project *project, const mon_sync_options *options, mon_sync_result *result,
              mon_error *error);

#endif
