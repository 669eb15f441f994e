// Compares the outputs on disk with those of another build. Each side is read through its own
// manifest, and every sheet's file is compared: a hash in a manifest says only what the pixels once
// were.
#ifndef MON_PROJECT_REVIEW_DIFF_H
#define MON_PROJECT_REVIEW_DIFF_H

#include <stdbool.h>

#include "project/project.h"
#include "review/diff/changes.h"

typedef struct {
    const char *old_root; // or its manifest
    const char *picture;  // NULL for none
    int zoom;             // 0 for one that suits the cell
} mon_diff_options;

// Lives as long as the project.
typedef struct {
    mon_asset_change *assets; // those that differ, in the manifest's order; the removed ones last
    size_t count;
    size_t same_count;
} mon_diff_result;

bool mon_diff(mon_project *project, const mon_diff_options *options, mon_diff_result *result,
              mon_error *error);

#endif
