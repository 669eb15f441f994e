#include "project/sync/sheets.h"

#include "image/png/png.h"
#include "pack/pack.h"

typedef struct {
    const mon_asset *asset; // in the pass
    const mon_asset *owner; // as the catalog has it
    mon_sheet_record before, now;
    mon_buffer file; // the sheet as it is on disk
    bool exists;
} sheet_job;

// NULL if nothing has changed since the record was made.
static const char *reason_to_pack(const sheet_job *job)
{
    if (!job->exists)
        return "it is missing";
    if (!job->before.settings)
        return "the cache has no record of it";
    if (job->before.settings != job->now.settings)
        return "its settings changed";
    if (job->before.source != job->now.source)
        return "its source art changed";
    return job->before.file != job->now.file ? "it was edited" : NULL;
}

// Compressors differ between machines, so a sheet is judged by its pixels.
static bool holds(const sheet_job *job, const mon_image *sheet)
{
    if (!job->exists)
        return false;
    if (job->before.file == job->now.file && job->before.pixels != job->now.pixels)
        return false;
    mon_image existing;
    mon_error damaged;
    bool same =
        mon_png_decode(mon_buffer_bytes(&job->file), job->asset->sheet_path, &existing, &damaged) &&
        mon_image_equal(&existing, sheet);
    mon_image_free(&existing);
    return same;
}

static bool renew(sheet_job *job, const mon_image *sheet, mon_gate *gate, mon_output_change *change,
                  mon_error *error)
{
    mon_target target = {MON_ROLE_SHEET, job->asset->sheet_path, job->owner};
    job->now.pixels = mon_image_hash(sheet);
    change->fate = holds(job, sheet) ? MON_OUTPUT_CONFIRMED : MON_OUTPUT_WRITTEN;
    // Source art must not pass for a sheet, which anyone may delete.
    if (change->fate == MON_OUTPUT_CONFIRMED)
        return mon_gate_reserve(gate, target, error);
    if (job->exists && !job->before.settings)
        change->reason = "its pixels are not those of the source art";
    if (mon_gate_is_dry_run(gate))
        return mon_gate_reserve(gate, target, error);
    job->file.size = 0;
    mon_png_encode(sheet, &job->file);
    job->now.file = mon_hash_bytes(job->file.data, job->file.size);
    return mon_gate_write(gate, target, mon_buffer_bytes(&job->file), error);
}

bool mon_sync_sheet(mon_project *project, const mon_asset *asset, bool profile, mon_gate *gate,
                    mon_output_change *change, mon_error *error)
{
    mon_arena scratch = {0};
    mon_source_files source;
    if (!mon_project_read_source(project, &scratch, asset, &source, error)) {
        mon_arena_free(&scratch);
        return false;
    }
    mon_sheet_record *record = &project->cache.sheets[asset->index][asset->pass];
    sheet_job job = {
        .asset = asset, .owner = &project->catalog.assets[asset->index], .before = *record};
    mon_error unreadable;
    job.exists = mon_image_file_read(asset->sheet_path, &job.file, &unreadable);
    job.now = (mon_sheet_record){mon_pack_settings_hash(asset), mon_source_hash(&source),
                                 job.before.pixels, mon_hash_bytes(job.file.data, job.file.size)};
    *change = (mon_output_change){.path = asset->sheet_path, .reason = reason_to_pack(&job)};

    mon_image sheet = {0};
    bool ok = !change->reason || (mon_pack_sheet(project->store, asset, &source, &sheet, error) &&
                                  renew(&job, &sheet, gate, change, error));
    if (ok && !asset->pass && profile && sheet.pixels)
        mon_project_profile(project, asset, &sheet, job.now.pixels);
    else if (ok && !asset->pass)
        project->profiles[asset->index] = mon_profile_summary(asset, job.now.pixels);
    *record = job.now;
    mon_image_free(&sheet);
    mon_buffer_free(&job.file);
    mon_arena_free(&scratch);
    return ok;
}
