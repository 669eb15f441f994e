// Gathers the evidence for validation, and tells each finding which file to open.
#ifndef MON_PROJECT_CHECK_RUN_H
#define MON_PROJECT_CHECK_RUN_H

#include <stdbool.h>

#include "project/project.h"
#include "validate/findings.h"

// Reads the game's code, and accepted.yaml, for a later mon_check_outputs() of the same selection.
// A job that writes before it checks calls this first, so that a file which cannot be read stops it
// with nothing written.
bool mon_check_read_code(mon_project *project, mon_selection selection, mon_error *error);

// Checks the sheets, manifest and header on disk. Findings do not make it fail. The caller frees
// `findings`, which refers to the project.
bool mon_check_outputs(mon_project *project, mon_selection selection, mon_findings *findings,
                       mon_error *error);

// Checks the source art as it would be packed now, and keeps every measure.
bool mon_check_sources(mon_project *project, mon_selection selection, mon_findings *findings,
                       mon_error *error);
// The same for all the species but those that are `left_out`, by index.
bool mon_check_sources_except(mon_project *project, const bool *left_out, mon_findings *findings,
                              mon_error *error);
// The same for `accept`: nothing counts as accepted, and each pair of lookalikes is a finding.
bool mon_check_sources_for_accept(mon_project *project, mon_selection selection,
                                  mon_findings *findings, mon_error *error);

#endif
