// An open catalog, and what the jobs on it share. Jobs are where stages meet files: each reads what
// its stages need, runs them, and writes what they give.
#ifndef MON_PROJECT_PROJECT_H
#define MON_PROJECT_PROJECT_H

#include <stdbool.h>

#include "base/error.h"
#include "base/memory.h"
#include "catalog/catalog.h"
#include "measure/profile.h"
#include "os/budget.h"
#include "os/folder_lock.h"
#include "os/progress.h"
#include "pack/extents.h"
#include "project/cache.h"
#include "project/gate/gate.h"
#include "source/find/files.h"
#include "validate/validate.h"

#define MON_DEFAULT_MEMORY_MB 1024
#define MON_MAX_MEMORY_MB (1 << 24)

// Zeroes mean defaults.
typedef struct {
    const char *catalog_path; // otherwise it is looked for here and in each parent folder
    mon_output_overrides output;
    int jobs;
    int memory_mb; // for the pixels that jobs are working on
    mon_progress_sink *on_progress;
    void *progress_context;
} mon_project_options;

typedef struct {
    mon_arena arena;
    mon_catalog catalog;
    mon_bytes catalog_text;
    int jobs;
    mon_budget *budget; // a task that handles pixels first takes their memory from it
    mon_progress *progress;
    mon_source_store *store;
    const mon_error **faults; // by asset: why it could not be settled
    // By asset. A job that has a sheet's pixels in hand leaves its profile for the next job.
    mon_profile *profiles;
    // By asset and pass, while a sync runs that needs them. Each is owned, or NULL if it is not
    // known.
    mon_frame_extent *(*extents)[MON_PASS_COUNT];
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
// For a job that can do without a catalog. If `options` names none, it takes the nearest above
// `folder`, which may be NULL, or else the nearest to the current folder. With none, it succeeds
// and `catalog.path` stays NULL.
bool mon_project_open_if_any(mon_project_options options, const char *folder, mon_project *project,
                             mon_error *error);
void mon_project_close(mon_project *project);

// Reloads the project as if the catalog's file held `text`. Every pointer into the project becomes
// invalid. Call it before any job claims the outputs. A failed call changes nothing.
bool mon_project_reopen(mon_project *project, mon_bytes text, mon_error *error);

// The gate for the file that -o names. It lives as long as the project, which may be a zeroed one.
mon_gate *mon_project_gate(mon_project *project);

// Waits until no other run is writing the outputs, keeps others from them until the project is
// closed, and loads the cache. Only the first call counts, so a job that writes must come first.
void mon_project_claim_outputs(mon_project *project, bool for_writing);

// Keeps the profile of the asset's sheet, for validation and for the cache. Threads may call it for
// different assets.
void mon_project_profile(mon_project *project, const mon_asset *asset, const mon_sheet *sheet,
                         mon_hash pixel_hash);

// Finds and reads the source art of an asset that a job has tried to settle. Any thread may call
// it.
bool mon_project_read_source(const mon_project *project, mon_arena *arena, const mon_asset *asset,
                             mon_source_files *source, mon_error *error);

// The most memory that a task takes to pack one of the asset's sheets, and to write and profile it.
size_t mon_project_packing_bytes(const mon_project *project, const mon_asset *asset);
// The same to decode and profile a sheet of this shape from the file at `path`.
size_t mon_sheet_reading_bytes(mon_sheet_shape shape, const char *path);

// Packs one asset from its source art. Any thread may call it.
bool mon_project_pack(const mon_project *project, const mon_asset *asset, mon_sheet *sheet,
                      mon_error *error);
// The same for one of its passes.
bool mon_project_pack_pass(const mon_project *project, const mon_asset *asset, int pass,
                           mon_sheet *sheet, mon_error *error);

#endif
