// Brings the catalog's exports and its frames header up to date. A file is made again only if its
// key (see export_keys.h) or the file itself has changed.
#ifndef MON_PROJECT_SYNC_EXPORTS_H
#define MON_PROJECT_SYNC_EXPORTS_H

#include "emit/manifest.h"
#include "project/project.h"
#include "project/sync/change.h"

// Lives as long as the project. The three are in step.
typedef struct {
    mon_exported_file *files;
    mon_output_change *changes;
    mon_hash *file_hashes; // of the bytes on disk
    size_t count;
} mon_export_sync;

// Every sheet has been synced.
bool mon_sync_exports(mon_project *project, mon_gate *gate, mon_export_sync *exported,
                      mon_error *error);

#endif
