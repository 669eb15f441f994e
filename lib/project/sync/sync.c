#include "project/sync/sync.h"

#include <stdlib.h>

#include "base/text.h"
#include "emit/header/header.h"
#include "emit/manifest.h"
#include "os/file.h"
#include "os/threads.h"
#include "project/settle.h"
#include "project/sync/exports.h"
#include "project/sync/sheets.h"
#include "yaml/text_compare.h"
#include "yaml/tree.h"

typedef struct {
    mon_project *project;
    const mon_sync_options *options;
    mon_gate *gate;
    mon_sync_result *result;
    const mon_asset **sheets;   // each pass of each asset of the selection
    mon_output_change *changes; // by sheet
} sync_job;

static void record(const sync_job *job, mon_output_change change)
{
    mon_sync_result *result = job->result;
    result->output_count += change.fate != MON_OUTPUT_REMOVED;
    if (change.reason)
        *MON_PUSH(&job->project->arena, result->changes, result->change_count) = change;
}

static bool stage_sheet(void *context, size_t index, mon_error *error)
{
    const sync_job *job = context;
    bool staged = mon_sync_sheet(job->project, job->sheets[index], job->options->profile, job->gate,
                                 &job->changes[index], error);
    mon_progress_advance(job->project->progress, 1);
    return staged;
}

static bool stage_sheets(sync_job *job, mon_error *error)
{
    mon_arena *arena = &job->project->arena;
    mon_selection selection = job->options->selection;
    size_t count = 0;
    for (const mon_asset *asset = selection.assets; asset < selection.assets + selection.count;
         asset++) {
        *MON_PUSH(arena, job->sheets, count) = asset;
        for (int pass = MON_PASS_NORMAL; pass < MON_PASS_COUNT; pass++) {
            if (!asset->passes[pass])
                continue;
            mon_asset in_pass = mon_asset_in_pass(arena, asset, pass);
            *MON_PUSH(arena, job->sheets, count) = mon_arena_copy(arena, &in_pass, sizeof in_pass);
        }
    }
    job->changes = MON_NEW(arena, mon_output_change, count);
    mon_progress_begin(job->project->progress, "packing sheets", count);
    if (!mon_parallel_for(count, job->project->jobs, stage_sheet, job, error))
        return false;
    for (size_t i = 0; i < count; i++)
        record(job, job->changes[i]);
    return true;
}

// `stale` is the reason to give if the file is there but differs.
static mon_output_change compare_text(const char *path, const mon_buffer *text, const char *stale)
{
    mon_buffer existing = {0};
    mon_error unreadable;
    mon_output_change change = {.path = path};
    // Saved as UTF-16 with CRLF, a text is at most four times its size.
    if (!mon_file_read(path, MON_YAML_MAX_SIZE + 4 * text->size, &existing, &unreadable)) {
        change.reason = unreadable.kind == MON_ERROR_LIMIT ? stale : "it is missing";
    } else if (mon_first_changed_line(mon_buffer_bytes(&existing), mon_buffer_bytes(text))) {
        const char *fault = mon_text_compare_fault(mon_buffer_bytes(&existing));
        change.reason = fault ? fault : stale;
    }
    mon_buffer_free(&existing);
    return change;
}

static bool stage_text(const sync_job *job, mon_role role, mon_output_change change,
                       const mon_buffer *text, mon_error *error)
{
    record(job, change);
    return !change.reason ||
           mon_gate_write(job->gate, (mon_target){.role = role, .path = change.path},
                          mon_buffer_bytes(text), error);
}

static void stage_removals(const sync_job *job, mon_exported_files exported)
{
    mon_listing orphans = mon_gate_remove_orphans(job->gate, exported);
    for (size_t i = 0; i < orphans.count; i++)
        record(job, (mon_output_change){mon_text_copy(&job->project->arena, orphans.names[i]),
                                        MON_OUTPUT_REMOVED, "the catalog no longer calls for it"});
}

static mon_output_change make_manifest(const sync_job *job, mon_exported_files exported,
                                       bool names_catalog, mon_buffer *manifest)
{
    const mon_catalog *catalog = &job->project->catalog;
    mon_pixel_hashes *pixel_hashes = mon_alloc(catalog->asset_count, sizeof *pixel_hashes);
    for (size_t i = 0; i < catalog->asset_count; i++)
        for (int pass = 0; pass < MON_PASS_COUNT; pass++)
            pixel_hashes[i].of_pass[pass] = job->project->cache.sheets[i][pass].pixels;
    manifest->size = 0;
    mon_manifest_write(catalog, pixel_hashes, exported, names_catalog, manifest);
    free(pixel_hashes);
    return compare_text(catalog->output.manifest, manifest,
                        "a sheet or the catalog changed, or it was edited");
}

static bool stage_documents(const sync_job *job, mon_error *error)
{
    const mon_catalog *catalog = &job->project->catalog;
    mon_export_sync exports;
    if (!mon_sync_exports(job->project, job->gate, &exports, error))
        return false;
    for (size_t i = 0; i < exports.count; i++)
        record(job, exports.changes[i]);
    mon_exported_files exported = {exports.files, exports.count};

    mon_buffer manifest = {0};
    mon_buffer header = {0};
    bool names_catalog = !mon_catalog_has_default_name(catalog);
    mon_output_change of_manifest = make_manifest(job, exported, names_catalog, &manifest);
    // A manifest of release 0.1 names no catalog, and is not out of date for that.
    if (of_manifest.reason && names_catalog && job->options->check_only)
        of_manifest = make_manifest(job, exported, false, &manifest);
    mon_header_write(catalog, &header);
    mon_output_change of_header =
        compare_text(catalog->output.header, &header, "the catalog changed, or it was edited");
    // Only the old manifest lists the orphans, so remove them first in case the run is killed.
    if (of_manifest.reason)
        stage_removals(job, exported);
    bool staged = stage_text(job, MON_ROLE_MANIFEST, of_manifest, &manifest, error) &&
                  stage_text(job, MON_ROLE_HEADER, of_header, &header, error);
    mon_buffer_free(&manifest);
    mon_buffer_free(&header);
    return staged;
}

static bool stage_catalog(const sync_job *job, mon_error *error)
{
    mon_target target = {.role = MON_ROLE_CATALOG, .path = job->project->catalog.path};
    return !job->options->replaced_catalog.data ||
           mon_gate_write(job->gate, target, job->project->catalog_text, error);
}

static bool check_catalog_is_untouched(const sync_job *job, mon_error *error)
{
    const char *path = job->project->catalog.path;
    mon_bytes before = job->options->replaced_catalog;
    return !before.data || mon_file_holds(path, before) ||
           MON_FAIL(error, MON_ERROR_WRITE, path,
                    "the catalog changed while `fix` ran, so nothing was written") ||
           MON_HINT(error, "run `monster-assets fix` again");
}

static void free_extents(mon_project *project)
{
    for (size_t i = 0; project->extents && i < project->catalog.asset_count; i++)
        for (int pass = 0; pass < MON_PASS_COUNT; pass++)
            free(project->extents[i][pass]);
    project->extents = NULL;
}

bool mon_sync(mon_project *project, const mon_sync_options *options, mon_sync_result *result,
              mon_error *error)
{
    *result = (mon_sync_result){0};
    sync_job job = {.project = project, .options = options, .result = result};
    mon_project_claim_outputs(project, !options->check_only);
    job.gate = mon_gate_new(&project->catalog, project->store,
                            options->check_only ? MON_GATE_DRY_RUN : MON_GATE_WRITE);
    mon_gate_sweep(job.gate);
    if (!options->sheets_only && mon_catalog_has_exports(&project->catalog))
        project->extents = (void *)MON_NEW(&project->arena, mon_frame_extent *,
                                           project->catalog.asset_count * MON_PASS_COUNT);
    bool synced =
        stage_catalog(&job, error) && mon_settle_from_art(project, options->selection, error) &&
        stage_sheets(&job, error) && (options->sheets_only || stage_documents(&job, error)) &&
        check_catalog_is_untouched(&job, error) && mon_gate_commit(job.gate, error);
    mon_gate_free(job.gate);
    free_extents(project);
    // The records that a failure left half made would vouch for the wrong sheets in another try.
    if (!synced) {
        mon_memo_free(&project->cache.memo);
        project->cache = mon_cache_load(&project->arena, &project->catalog);
    }
    project->saves_cache = synced && !options->check_only;
    return synced;
}
