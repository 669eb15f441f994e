#include "project/project.h"

#include <assert.h>
#include <limits.h>

#include "os/threads.h"
#include "pack/pack.h"
#include "project/catalog_file.h"
#include "project/catalog_places.h"
#include "render/state.h"
#include "source/load.h"
#include "source/weight.h"

static bool find_catalog(mon_arena *arena, const char **path, mon_error *error)
{
    *path = mon_catalog_above(arena, ".");
    if (*path)
        return true;
    mon_error_set(error, MON_ERROR_MISSING, NULL, (mon_mark){0},
                  "there is no catalog.yaml or catalog/catalog.yaml here or in a parent folder");
    return MON_HINT(
        error, "name the catalog with --catalog FILE, or start one with `monster-assets init`");
}

static bool load_catalog(mon_project *project, mon_bytes text, const char *path,
                         mon_output_overrides overrides, mon_error *error)
{
    mon_arena *arena = &project->arena;
    if (!mon_catalog_load_text(arena, text, path, overrides, &project->catalog, error))
        return false;
    mon_render_recall_frames(&project->catalog);
    project->catalog_text = (mon_bytes){mon_arena_copy(arena, text.data, text.size), text.size};
    project->profiles = MON_NEW(arena, mon_profile, project->catalog.asset_count);
    project->faults = MON_NEW(arena, const mon_error *, project->catalog.asset_count);
    return true;
}

bool mon_project_open(const mon_project_options *options, mon_project *project, mon_error *error)
{
    *project = (mon_project){
        .jobs = options->jobs ? options->jobs : mon_core_count(),
        .budget = mon_budget_new(
            (size_t)(options->memory_mb ? options->memory_mb : MON_DEFAULT_MEMORY_MB) * 1000000),
        .progress = mon_progress_new(options->on_progress, options->progress_context),
        .store = mon_source_store_new(),
    };
    const char *path = options->catalog_path;
    mon_buffer text = {0};
    bool opened = (path || find_catalog(&project->arena, &path, error)) &&
                  mon_file_read(path, MON_YAML_MAX_SIZE, &text, error) &&
                  load_catalog(project, mon_buffer_bytes(&text), path, options->output, error);
    mon_buffer_free(&text);
    return opened;
}

bool mon_project_open_if_any(mon_project_options options, const char *folder, mon_project *project,
                             mon_error *error)
{
    mon_arena scratch = {0};
    if (!options.catalog_path && folder)
        options.catalog_path = mon_catalog_above(&scratch, folder);
    if (!options.catalog_path)
        options.catalog_path = mon_catalog_above(&scratch, ".");
    bool opened = !options.catalog_path || mon_project_open(&options, project, error);
    mon_arena_adopt(&project->arena, &scratch);
    return opened;
}

bool mon_project_reopen(mon_project *project, mon_bytes text, mon_error *error)
{
    assert(!project->lock);
    mon_project fresh = {.jobs = project->jobs, .store = mon_source_store_new()};
    if (!load_catalog(&fresh, text, project->catalog.path, project->catalog.output.overrides,
                      error)) {
        mon_project_close(&fresh);
        return false;
    }
    fresh.progress = project->progress;
    fresh.budget = project->budget;
    project->progress = NULL;
    project->budget = NULL;
    mon_project_close(project);
    *project = fresh;
    return true;
}

mon_gate *mon_project_gate(mon_project *project)
{
    if (!project->gate)
        project->gate = mon_gate_new(project->profiles ? &project->catalog : NULL, project->store,
                                     MON_GATE_WRITE);
    return project->gate;
}

void mon_project_claim_outputs(mon_project *project, bool for_writing)
{
    if (project->lock)
        return;
    project->lock = mon_folder_lock_take(project->catalog.output.root, for_writing);
    project->cache = mon_cache_load(&project->arena, &project->catalog);
}

void mon_project_profile(mon_project *project, const mon_asset *asset, const mon_sheet *sheet,
                         mon_hash pixel_hash)
{
    project->profiles[asset->index] = mon_profile_make(asset, sheet, pixel_hash);
    mon_profile_pack_masks(&project->profiles[asset->index]);
    if (project->lock)
        project->cache.unsaved_profiles[asset->index] = true;
    mon_budget_keep(project->budget, mon_profile_bytes(&project->profiles[asset->index]));
}

void mon_project_close(mon_project *project)
{
    if (project->saves_cache)
        mon_cache_save(&project->cache, project->profiles, project->jobs);
    mon_gate_free(project->gate);
    mon_folder_lock_release(project->lock);
    for (size_t i = 0; project->profiles && i < project->catalog.asset_count; i++)
        mon_profile_free(&project->profiles[i]);
    mon_memo_free(&project->cache.memo);
    mon_budget_free(project->budget);
    mon_progress_free(project->progress);
    mon_source_store_free(project->store);
    mon_arena_free(&project->arena);
}

bool mon_project_read_source(const mon_project *project, mon_arena *arena, const mon_asset *asset,
                             mon_source_files *source, mon_error *error)
{
    if (asset->unsettled) {
        assert(project->faults[asset->index]);
        *error = *project->faults[asset->index];
        return false;
    }
    return mon_source_load(arena, project->store, &project->catalog, asset, source, error);
}

// A profile has a bit for each pixel.
static size_t sheet_bytes(mon_sheet_shape shape)
{
    return mon_sheet_working_bytes(shape) + mon_pixel_count(mon_sheet_size(shape)) / CHAR_BIT;
}

size_t mon_project_packing_bytes(const mon_project *project, const mon_asset *asset)
{
    // The source's files are freed before the sheet's is made, which may hold reflections too.
    enum { FILES_AT_A_TIME = 2 };
    if (project->jobs == 1)
        return 0;
    mon_source_weight source = mon_source_weigh(project->store, &project->catalog, asset);
    return sheet_bytes(mon_asset_shape(asset)) + source.pixel_bytes +
           FILES_AT_A_TIME * source.file_bytes;
}

size_t mon_sheet_reading_bytes(mon_sheet_shape shape, const char *path)
{
    bool is_large = mon_pixel_count(mon_sheet_size(shape)) > MON_LARGE_IMAGE_PIXELS;
    return sheet_bytes(shape) + (is_large ? mon_file_peek(path, NULL, &(size_t){0}) : 0);
}

bool mon_project_pack(const mon_project *project, const mon_asset *asset, mon_sheet *sheet,
                      mon_error *error)
{
    mon_arena scratch = {0};
    mon_source_files source;
    *sheet = (mon_sheet){0};
    bool packed = mon_project_read_source(project, &scratch, asset, &source, error) &&
                  mon_pack_sheet(project->store, asset, &source, sheet, error);
    mon_arena_free(&scratch);
    return packed;
}

bool mon_project_pack_pass(const mon_project *project, const mon_asset *asset, int pass,
                           mon_sheet *sheet, mon_error *error)
{
    mon_arena scratch = {0};
    mon_asset in_pass = mon_asset_in_pass(&scratch, asset, pass);
    bool packed = mon_project_pack(project, &in_pass, sheet, error);
    mon_arena_free(&scratch);
    return packed;
}
