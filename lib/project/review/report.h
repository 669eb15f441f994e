// The HTML report, from source art to its file.
#ifndef MON_PROJECT_REVIEW_REPORT_H
#define MON_PROJECT_REVIEW_REPORT_H

#include <stdbool.h>

#include "project/project.h"
#include "validate/findings.h"

// Findings are no failure. Whether or not this succeeds, the caller frees `findings`, which holds
// them.
bool mon_write_html_report(mon_project *project, const char *path, mon_findings *findings,
                           mon_error *error);

#endif
