#include "project/sync.h"

#include "base/file.h"
#include "base/staging.h"
#include "base/threads.h"
#include "emit/header.h"
#include "emit/manifest.h"
#include "image/png.h"

typedef struct {
    mon_project *project;
    const mon_sync_options *options;
    mon_staging *staging;
    mon_sync_result *result;
    // By asset.
    mon_hash *pixel_hashes;
    bool *rewritten;
} sync_job;

static bool stage_sheet(void *context, size_t index, mon_error *error)
{
    const sync_job *job = context;
    const mon_asset *asset = &job->options->selection.assets[index];
    mon_image sheet;
    if (!mon_project_pack(job->project, asset, &sheet, error))
        return false;

    job->pixel_hashes[asset->index] = mon_image_hash(&sheet);
    if (job->options->profile)
        job->project->profiles[asset->index] =
            mon_profile_make(&job->project->catalog, asset, &sheet);
    bool staged = true;
    if (!mon_png_holds(asset->sheet_path, &sheet)) {
        mon_buffer png = {0};
        mon_png_encode(&sheet, &png);
        staged = mon_staging_write(job->staging, asset->sheet_path, mon_buffer_bytes(&png), error);
        job->rewritten[asset->index] = true;
        mon_buffer_free(&png);
    }
    mon_image_free(&sheet);
    return staged;
}

static void record(const sync_job *job, const char *path, bool written)
{
    mon_sync_result *result = job->result;
    result->output_count++;
    if (written)
        *MON_PUSH(&job->project->arena, result->written, result->written_count) = path;
}

static bool stage_sheets(sync_job *job, mon_error *error)
{
    mon_selection selection = job->options->selection;
    if (!mon_parallel_for(selection.count, job->project->jobs, stage_sheet, job, error))
        return false;
    for (size_t i = 0; i < selection.count; i++)
        record(job, selection.assets[i].sheet_path, job->rewritten[selection.assets[i].index]);
    return true;
}

static bool stage_text(const sync_job *job, const char *path, const mon_buffer *text,
                       mon_error *error)
{
    bool current = mon_file_holds(path, mon_buffer_bytes(text));
    record(job, path, !current);
    return current || mon_staging_write(job->staging, path, mon_buffer_bytes(text), error);
}

static bool stage_documents(const sync_job *job, mon_error *error)
{
    const mon_catalog *catalog = &job->project->catalog;
    mon_buffer manifest = {0};
    mon_buffer header = {0};
    mon_manifest_write(catalog, job->pixel_hashes, &manifest);
    mon_header_write(catalog, &header);
    bool staged = stage_text(job, catalog->output.manifest, &manifest, error) &&
                  stage_text(job, catalog->output.header, &header, error);
    mon_buffer_free(&manifest);
    mon_buffer_free(&header);
    return staged;
}

bool mon_sync(mon_project *project, const mon_sync_options *options, mon_sync_result *result,
              mon_error *error)
{
    *result = (mon_sync_result){0};
    sync_job job = {
        .project = project,
        .options = options,
        .staging = mon_staging_new(),
        .result = result,
        .pixel_hashes = MON_NEW(&project->arena, mon_hash, project->catalog.asset_count),
        .rewritten = MON_NEW(&project->arena, bool, project->catalog.asset_count),
    };
    bool synced = stage_sheets(&job, error) &&
                  (options->sheets_only || stage_documents(&job, error)) &&
                  mon_staging_commit(job.staging, error);
    mon_staging_free(job.staging);
    return synced;
}
