// A small project on disk, for the targets that run whole jobs. Its art has faults, so that there
// are findings to cache and to report.
#ifndef MON_TESTS_FUZZ_FIXTURE_H
#define MON_TESTS_FUZZ_FIXTURE_H

#include "project/project.h"
#include "project/sync/sync.h"

// Writes the art, and a catalog that ends with `more`, just after its last species. Then builds it.
void fixture_build(const char *more);

void fixture_open(mon_project *project);

// As `sync --check`, which decides all that `sync` does but leaves the files for the next input.
bool fixture_check_sync(mon_project *project, mon_sync_result *result);
// As `validate`, in every format.
void fixture_validate(mon_project *project);

#endif
