// Gets the findings on the art, from the cache for each species whose settings and pixels are
// unchanged. Only the sheets that the other findings need are profiled.
#ifndef MON_PROJECT_CHECK_ART_CACHE_H
#define MON_PROJECT_CHECK_ART_CACHE_H

#include <stdbool.h>

#include "project/project.h"
#include "validate/cached_findings.h"

// Checks the sheets on disk or, if `evidence` has no outputs, the source art.
bool mon_check_art(mon_project *project, const mon_evidence *evidence, mon_cached_findings *cached,
                   mon_error *error);

#endif
