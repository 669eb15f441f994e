// An open catalog, and what the jobs on it share. Jobs are where stages meet files: each reads what
// its stages need, runs them, and writes what they give.
#ifndef MON_PROJECT_PROJECT_H
#define MON_PROJECT_PROJECT_H

#include <stdbool.h>

#include "base/error.h"
#include "base/memory.h"
#include "catalog/catalog.h"
#include "measure/profile.h"
#include "os/folder_lock.h"
#include "os/progress.h"
#include "project/cache.h"
#include "project/gate/gate.h"
#include "source/find/files.h"
#include "validate/validate.h"

// Zeroes mean defaults.
typedef struct {
    const char *catalog_path; // otherwise it is looked for here and in each parent folder
    mon_output_overrides output;
    int jobs;
    mon_progress_sink *on_progress;
    void *progress_context;
} mon_project_options;

typedef struct {
    mon_arena arena;
    mon_catalog catalog;
    mon_bytes catalog_text;
    int jobs;
    mon_progress *progress;
    mon_source_store *store;
    const mon_error **faults; // by asset: why it could not be settled
    // By asset. A job that has a sheet's pixels in hand leaves its profile for the next job.
    mon_profile *profiles;
    mon_id_literals *id_literals; // from mon_check_read_code(), until a check uses them
    mon_acceptances *acceptances; // from the first check, or from mon_check_read_code()
    mon_gate *gate;               // from mon_project_gate()
    // From mon_project_claim_outputs().
    mon_folder_lock *lock;
    mon_cache cache;
    bool saves_cache; // when the project is closed; only a sync that succeeds sets it
} mon_project;

// Call mon_project_close() whether or not this succeeds. A zeroed project can be closed too.
bool mon_project_open(const mon_project_options *options, mon_project *project, mon_error *error);
void mon_project_close(mon_project *project);

// Starts again as if the catalog's file held `text`, and ends the life of all that came from the
// project. No job may have claimed the outputs yet. After a failure, the project is as it was.
bool mon_project_reopen(mon_project *project, mon_bytes text, mon_error *error);

// The gate for the file that -o names. It lives as long as the project, which may be a zeroed one.
mon_gate *mon_project_gate(mon_project *project);

// Waits until no other run is writing the outputs, keeps others from them until the project is
// closed, and loads the cache. Only the first call counts, so a job that writes must come first.
void mon_project_claim_outputs(mon_project *project, bool for_writing);

// Keeps the profile of the asset's sheet, for validation and for the cache.
void mon_project_profile(mon_project *project, const mon_asset *asset, const mon_image *sheet,
                         mon_hash pixel_hash);

// Finds and reads the source art of an asset that a job has tried to settle. Any thread may call
// it.
bool mon_project_read_source(const mon_project *project, mon_arena *arena, const mon_asset *asset,
                             mon_source_files *source, mon_error *error);

// Packs one asset from its source art, in memory. Any thread may call it.
bool mon_project_pack(const mon_project *project, const mon_asset *asset, mon_image *sheet,
                      mon_error *error);
// The same for one of its passes.
bool mon_project_pack_pass(const mon_project *project, const mon_asset *asset, int pass,
                           mon_image *sheet, mon_error *error);

#endif
