#include "project/sync/sheets.h"

#include "image/png/png.h"
#include "pack/pack.h"

typedef struct {
    const mon_asset *asset; // in the pass
    const mon_asset *owner; // as the catalog has it
    mon_sheet_record before, now;
} sheet_job;

// NULL if nothing has changed since the record was made.
static const char *reason_to_pack(const sheet_job *job)
{
    if (!job->now.file)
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
static bool holds(const sheet_job *job, const mon_sheet *sheet)
{
    if (!job->now.file)
        return false;
    if (job->before.file == job->now.file && job->before.pixels != job->now.pixels)
        return false;
    mon_png_contents found;
    return mon_png_scan_file(job->asset->sheet_path, &found) &&
           mon_size_equal(found.size, mon_sheet_size(sheet->shape)) &&
           found.hash == job->now.pixels;
}

static bool renew(sheet_job *job, const mon_sheet *sheet, mon_gate *gate, mon_output_change *change,
                  mon_error *error)
{
    mon_target target = {MON_ROLE_SHEET, job->asset->sheet_path, job->owner,
                         job->now.file && job->before.file == job->now.file};
    job->now.pixels = mon_sheet_hash(sheet);
    change->fate = holds(job, sheet) ? MON_OUTPUT_CONFIRMED : MON_OUTPUT_WRITTEN;
    // Source art must not pass for a sheet, which anyone may delete.
    if (change->fate == MON_OUTPUT_CONFIRMED)
        return mon_gate_reserve(gate, target, error);
    if (job->now.file && !job->before.settings)
        change->reason = "its pixels differ from the source art";
    if (mon_gate_is_dry_run(gate))
        return mon_gate_reserve(gate, target, error);
    mon_buffer png = {0};
    mon_sheet_encode(sheet, &png);
    job->now.file = mon_hash_bytes(png.data, png.size);
    bool written = mon_gate_write(gate, target, mon_buffer_bytes(&png), error);
    mon_buffer_free(&png);
    return written;
}

// `sheet` stays zeroed if the record vouches for the file.
static bool pack_if_due(const mon_project *project, sheet_job *job, mon_sheet *sheet,
                        mon_output_change *change, mon_error *error)
{
    const mon_asset *asset = job->asset;
    mon_arena scratch = {0};
    mon_source_files source;
    bool ok = mon_project_read_source(project, &scratch, asset, &source, error);
    if (ok) {
        job->now = (mon_sheet_record){mon_pack_settings_hash(asset), mon_source_hash(&source),
                                      job->before.pixels, mon_file_hash(asset->sheet_path)};
        *change = (mon_output_change){.path = asset->sheet_path, .reason = reason_to_pack(job)};
        ok = !change->reason || mon_pack_sheet(project->store, asset, &source, sheet, error);
    }
    mon_arena_free(&scratch);
    return ok;
}

bool mon_sync_sheet(mon_project *project, const mon_asset *asset, bool profile, mon_gate *gate,
                    mon_output_change *change, mon_error *error)
{
    mon_sheet_record *record = &project->cache.sheets[asset->index][asset->pass];
    sheet_job job = {
        .asset = asset, .owner = &project->catalog.assets[asset->index], .before = *record};
    size_t room = mon_budget_take(project->budget, mon_project_packing_bytes(project, asset));
    mon_sheet sheet = {0};
    bool ok = pack_if_due(project, &job, &sheet, change, error);
    // An HD sheet takes seconds, and the bar must not wait for the first to be finished.
    mon_progress_advance(project->progress, 0);
    ok = ok && (!sheet.cells || renew(&job, &sheet, gate, change, error));
    if (ok && sheet.cells && project->extents)
        project->extents[asset->index][asset->pass] =
            mon_extents_measure(&sheet, asset->alpha_threshold);
    if (ok && !asset->pass && profile && sheet.cells)
        mon_project_profile(project, asset, &sheet, job.now.pixels);
    else if (ok && !asset->pass)
        project->profiles[asset->index] = mon_profile_summary(asset, job.now.pixels);
    *record = job.now;
    mon_sheet_free(&sheet);
    mon_budget_give_back(project->budget, room);
    return ok;
}
