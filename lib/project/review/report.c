#include "project/review/report.h"

#include <stdlib.h>

#include "base/text.h"
#include "os/path.h"
#include "os/threads.h"
#include "pack/tracks.h"
#include "project/check/run.h"
#include "project/settle.h"
#include "project/sync/tracks.h"
#include "render/state.h"
#include "review/report/art.h"
#include "review/report/files.h"

typedef struct {
    mon_project *project;
    mon_gate *gate;
    mon_target page;
    const char *art_folder;    // NULL if the page holds the art
    mon_buffer *elements;      // by asset, if it does
    mon_mutex *mutex;          // guards `written`, `renders` and the project's arena
    mon_name_table written;    // the names of the files in `art_folder`
    bool *left_out;            // by species
    mon_render_state renders;  // where the points of models are
    mon_report_extras *extras; // by asset
    mon_report_content content;
    const mon_asset **due; // to be packed next
    size_t due_count;
} report_job;

typedef struct {
    report_job *job;
    const mon_asset *asset;
} packing;

static mon_target part_of_folder(mon_arena *arena, const char *folder, const char *name)
{
    return (mon_target){.role = MON_ROLE_REPORT_PART, .path = mon_path_join(arena, folder, name)};
}

static bool check_extension(const char *path, mon_error *error)
{
    return mon_text_ends_nocase(path, ".html") || mon_text_ends_nocase(path, ".htm") ||
           MON_FAIL(error, MON_ERROR_USAGE, path,
                    "a report's name must end in .html, or in / for a folder") ||
           MON_HINT(error, "for findings in other formats, use `validate --format`");
}

static bool choose_form(report_job *job, const char *path, mon_error *error)
{
    mon_arena *arena = &job->project->arena;
    if (!mon_text_ends_nocase(path, "/") && mon_file_type_of(path) != MON_FILE_FOLDER) {
        job->page = mon_requested(path);
        job->elements = MON_NEW(arena, mon_buffer, job->project->catalog.asset_count);
        return check_extension(path, error);
    }
    const char *folder = mon_path_resolve(arena, path);
    job->page = part_of_folder(arena, folder, MON_REPORT_PAGE);
    job->art_folder = mon_path_join(arena, folder, MON_REPORT_ART_FOLDER);
    mon_gate_sweep_folder(job->gate, folder);
    mon_gate_sweep_folder(job->gate, job->art_folder);
    return true;
}

static void add_species(report_job *job, const mon_species *species, bool is_subject)
{
    mon_arena *arena = &job->project->arena;
    *MON_PUSH(arena, job->content.species, job->content.species_count) = species;
    job->content.subject_count += is_subject;
    for (size_t i = 0; i < species->asset_count; i++)
        if (is_subject || &species->assets[i] == species->reference)
            *MON_PUSH(arena, job->due, job->due_count) = &species->assets[i];
}

// In the catalog's order, however they were named.
static bool add_subjects(report_job *job, const char *const *kinds, mon_error *error)
{
    const mon_catalog *catalog = &job->project->catalog;
    job->left_out = MON_NEW(&job->project->arena, bool, catalog->species_count);
    for (size_t i = 0; i < catalog->species_count; i++)
        job->left_out[i] = *kinds != NULL;
    for (; *kinds; kinds++) {
        mon_selection named;
        if (!mon_select(catalog, *kinds, NULL, &named, error))
            return false;
        job->left_out[named.assets->species->index] = false;
    }
    for (size_t i = 0; i < catalog->species_count; i++)
        if (!job->left_out[i])
            add_species(job, &catalog->species[i], true);
    return true;
}

// A finding about a lookalike is shown by laying the two over each other.
static void add_twins(report_job *job, const mon_findings *findings)
{
    const mon_catalog *catalog = &job->project->catalog;
    bool *is_twin = MON_NEW(&job->project->arena, bool, catalog->species_count);
    for (size_t i = 0; i < findings->count + findings->accepted_count; i++) {
        const mon_finding *finding =
            i < findings->count ? findings->items[i] : findings->accepted[i - findings->count];
        if (finding->twin)
            is_twin[finding->twin->index] = true;
    }
    for (size_t i = 0; i < catalog->species_count; i++)
        if (is_twin[i] && job->left_out[i])
            add_species(job, &catalog->species[i], false);
}

static bool embed_piece(void *context, const char *name, mon_bytes png, mon_error *error)
{
    (void)error;
    const packing *task = context;
    mon_buffer *elements = &task->job->elements[task->asset->index];
    size_t before = elements->size;
    mon_report_write_piece_element(name, png, elements);
    mon_budget_keep(task->job->project->budget, elements->size - before);
    return true;
}

static bool save_piece(void *context, const char *name, mon_bytes png, mon_error *error)
{
    report_job *job = ((const packing *)context)->job;
    mon_arena *arena = &job->project->arena;
    mon_mutex_lock(job->mutex);
    const char *file = mon_text_format(arena, "%s" MON_REPORT_ART_EXTENSION, name);
    *mon_name_table_at(arena, &job->written, file) = file;
    mon_target target = part_of_folder(arena, job->art_folder, file);
    mon_mutex_unlock(job->mutex);

    mon_buffer script = {0};
    mon_report_write_piece_file(name, png, &script);
    bool saved = mon_gate_write(job->gate, target, mon_buffer_bytes(&script), error);
    mon_buffer_free(&script);
    return saved;
}

static bool cut_art(report_job *job, const mon_asset *asset, const mon_sheet *sheet,
                    mon_error *error)
{
    return mon_report_cut_art(asset, sheet, job->art_folder ? save_piece : embed_piece,
                              &(packing){job, asset}, error);
}

static const char *keep_trouble(report_job *job, const mon_error *error)
{
    mon_mutex_lock(job->mutex);
    const char *trouble = mon_text_copy(&job->project->arena, error->message);
    mon_mutex_unlock(job->mutex);
    return trouble;
}

static bool pack_pass(report_job *job, const mon_asset *asset, int pass, mon_error *error)
{
    mon_arena scratch = {0};
    mon_asset in_pass = mon_asset_in_pass(&scratch, asset, pass);
    mon_sheet sheet;
    mon_error cause;
    bool packed = mon_project_pack(job->project, &in_pass, &sheet, &cause);
    if (!packed)
        job->extras[asset->index].pass_troubles[pass] = keep_trouble(job, &cause);
    bool ok = !packed || cut_art(job, &in_pass, &sheet, error);
    mon_sheet_free(&sheet);
    mon_arena_free(&scratch);
    return ok;
}

static void find_tracks(report_job *job, const mon_asset *asset, const mon_sheet *sheet)
{
    mon_mutex_lock(job->mutex);
    const mon_lock_entry *entry = mon_render_entry(&job->renders, asset);
    mon_mutex_unlock(job->mutex);

    mon_arena kept = {0};
    mon_frame_extent *extents = mon_extents_measure(sheet, asset->alpha_threshold);
    mon_tracks tracks = {0};
    mon_error cause;
    if (mon_project_track(job->project, &kept, asset, extents, entry, &tracks, &cause))
        job->extras[asset->index].tracks = tracks;
    else
        job->extras[asset->index].track_trouble = keep_trouble(job, &cause);
    free(extents);

    mon_mutex_lock(job->mutex);
    mon_arena_adopt(&job->project->arena, &kept);
    mon_mutex_unlock(job->mutex);
}

// The check takes the profile that is left here, so it judges the very pixels that the page shows.
static bool pack(void *context, size_t index, mon_error *error)
{
    report_job *job = context;
    const mon_asset *asset = job->due[index];
    mon_project *project = job->project;
    size_t room = mon_budget_take(project->budget, mon_project_packing_bytes(project, asset) +
                                                       mon_report_cutting_bytes(asset));
    mon_sheet sheet;
    bool ok = mon_project_pack(project, asset, &sheet, error);
    if (ok && project->profiles[asset->index].state != MON_SHEET_PROFILED)
        mon_project_profile(project, asset, &sheet, mon_sheet_hash(&sheet));
    if (ok && (asset->point_count || mon_tracks_need_source(asset)))
        find_tracks(job, asset, &sheet);
    ok = ok && cut_art(job, asset, &sheet, error);
    mon_sheet_free(&sheet);
    for (int pass = MON_PASS_COLOR + 1; ok && pass < MON_PASS_COUNT; pass++)
        ok = !mon_asset_has_pass(asset, pass) || pack_pass(job, asset, pass, error);
    mon_budget_give_back(project->budget, room);
    mon_progress_advance(project->progress, 1);
    return ok;
}

static bool pack_due(report_job *job, mon_error *error)
{
    mon_progress_begin(job->project->progress, "packing sheets", job->due_count);
    bool ok = mon_parallel_for(job->due_count, job->project->jobs, pack, job, error);
    job->due = NULL;
    job->due_count = 0;
    return ok;
}

static bool pack_and_check(report_job *job, mon_findings *findings, mon_error *error)
{
    // What cannot be settled fails when it is packed, so a species that is left out stops nothing.
    mon_settle_what_art_allows(job->project);
    mon_arena *arena = &job->project->arena;
    const mon_catalog *catalog = &job->project->catalog;
    job->content.extras = job->extras = MON_NEW(arena, mon_report_extras, catalog->asset_count);
    mon_error unreadable; // find_tracks() then says that the lock has no record of a point
    mon_render_state_load(arena, catalog, &job->renders, &unreadable);
    if (!pack_due(job, error) ||
        !mon_check_sources_except(job->project, job->left_out, findings, error))
        return false;
    add_twins(job, findings);
    return pack_due(job, error);
}

static void remove_stale_art(report_job *job)
{
    mon_arena *arena = &job->project->arena;
    mon_listing files;
    mon_error unlisted;
    if (!mon_folder_list(arena, job->art_folder, &files, &unlisted))
        return;
    for (size_t i = 0; i < files.count; i++)
        if (!mon_name_table_get(&job->written, files.names[i]))
            mon_gate_remove(job->gate, part_of_folder(arena, job->art_folder, files.names[i]));
}

static bool save_page(report_job *job, mon_report_result *result, mon_error *error)
{
    if (job->art_folder)
        remove_stale_art(job);
    mon_buffer html = {0};
    job->content.acceptances = job->project->acceptances;
    mon_report_write_page(&job->content, job->elements, &html);
    *result = (mon_report_result){job->page.path, html.size, job->art_folder != NULL};
    bool saved = mon_gate_save(job->gate, job->page, mon_buffer_bytes(&html), error);
    mon_buffer_free(&html);
    return saved;
}

bool mon_write_html_report(mon_project *project, const mon_report_options *options,
                           mon_report_result *result, mon_findings *findings, mon_error *error)
{
    report_job job = {
        .project = project,
        .gate = mon_project_gate(project),
        .mutex = mon_mutex_new(),
        .content = {.catalog = &project->catalog,
                    .findings = findings,
                    .profiles = project->profiles,
                    .jobs = project->jobs},
    };
    bool ok = add_subjects(&job, options->kinds, error) &&
              choose_form(&job, options->path, error) &&
              mon_gate_check(job.gate, job.page, error) && pack_and_check(&job, findings, error) &&
              save_page(&job, result, error);
    for (size_t i = 0; job.elements && i < project->catalog.asset_count; i++)
        mon_buffer_free(&job.elements[i]);
    mon_mutex_free(job.mutex);
    return ok;
}
