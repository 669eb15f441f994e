// Gets the verdicts on the art, from the cache where the catalog and the pixels are unchanged. Only
// the sheets that the other verdicts need are profiled.
#ifndef MON_PROJECT_CHECK_ART_CACHE_H
#define MON_PROJECT_CHECK_ART_CACHE_H

#include <stdbool.h>

#include "project/project.h"
#include "validate/cached_findings.h"

// Judges the sheets on disk or, if `evidence` has no documents, the source art.
bool mon_judge(mon_project *project, const mon_evidence *evidence, mon_verdicts *verdicts,
               mon_error *error);

#endif
