// Which files the tool may delete. Only its own may be, and the manifest on disk is the proof: it
// lists the file, and the contents are still as it records.
#ifndef MON_PROJECT_ORPHANS_H
#define MON_PROJECT_ORPHANS_H

#include <stdbool.h>

#include "emit/manifest.h"
#include "project/project.h"

// Whether the file is as the manifest would record it: a PNG by its pixels, and text by its bytes
// with LF line ends.
bool mon_output_has_hash(const char *path, const char *hash);

// The sheets and exports that the catalog no longer has a use for. They live as long as the
// project.
mon_listing mon_find_orphans(mon_project *project, mon_exported_files exported);

#endif
