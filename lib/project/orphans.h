// Sheets that the catalog no longer has a use for. Only the tool's own may be deleted, and the
// manifest on disk is the proof: it lists the file, and the pixels are still those that it records.
#ifndef MON_PROJECT_ORPHANS_H
#define MON_PROJECT_ORPHANS_H

#include <stddef.h>

#include "project/project.h"

// `paths` lives as long as the project.
size_t mon_find_orphans(mon_project *project, const char ***paths);

#endif
