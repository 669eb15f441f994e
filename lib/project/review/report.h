// The HTML report, from source art to its file or its folder.
#ifndef MON_PROJECT_REVIEW_REPORT_H
#define MON_PROJECT_REVIEW_REPORT_H

#include <stdbool.h>

#include "project/project.h"
#include "validate/findings.h"

typedef struct {
    const char *path;         // a folder if it ends in '/', or if one is there
    const char *const *kinds; // the species to report on, and then NULL; none means all
} mon_report_options;

typedef struct {
    const char *page; // the file to open; it lives as long as the project
    size_t page_bytes;
    bool is_folder;
} mon_report_result;

// Findings are no failure. Whether or not this succeeds, the caller frees `findings`, which holds
// them.
bool mon_write_html_report(mon_project *project, const mon_report_options *options,
                           mon_report_result *result, mon_findings *findings, mon_error *error);

#endif
