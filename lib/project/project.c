#include "project/project.h"

#include "base/file.h"
#include "base/threads.h"
#include "catalog/identity.h"
#include "emit/export.h"
#include "emit/header.h"
#include "pack/pack.h"
#include "project/catalog_places.h"
#include "project/owned_files.h"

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

bool mon_project_open(const mon_project_options *options, mon_project *project, mon_error *error)
{
    *project = (mon_project){
        .jobs = options->jobs ? options->jobs : mon_core_count(),
        .progress = mon_progress_new(options->on_progress, options->progress_context),
        .folders = mon_folder_index_new(),
    };
    const char *path = options->catalog_path;
    if (!path && !find_catalog(&project->arena, &path, error))
        return false;

    mon_catalog_options catalog_options = {
        .output_root = options->output_root,
        .default_paths = options->default_paths,
        .export_formats = mon_export_format_names,
        .export_format_count = mon_export_format_count,
        .rules = mon_rule_schemas,
        .rule_count = MON_RULE_COUNT,
    };
    mon_buffer text = {0};
    bool loaded = mon_file_read(path, MON_YAML_MAX_SIZE, &text, error) &&
                  mon_catalog_parse(&project->arena, mon_buffer_bytes(&text), path,
                                    &catalog_options, &project->catalog, error) &&
                  mon_header_check_names(&project->catalog, error);
    project->catalog_hash = mon_hash_bytes(text.data, text.size);
    mon_buffer_free(&text);
    for (size_t i = 0; loaded && i < project->catalog.species_count; i++) {
        const mon_identity *identity = project->catalog.species[i].identity;
        if (identity)
            project->catalog_hash =
                mon_hash_more(project->catalog_hash, &identity->token_hash, sizeof(mon_hash));
    }
    if (loaded)
        project->profiles = MON_NEW(&project->arena, mon_profile, project->catalog.asset_count);
    return loaded;
}

void mon_project_claim_outputs(mon_project *project, bool for_writing)
{
    if (project->lock)
        return;
    project->lock = mon_folder_lock_take(project->catalog.output.root, for_writing);
    project->cache = mon_cache_load(&project->arena, &project->catalog);
}

void mon_project_profile(mon_project *project, const mon_asset *asset, const mon_image *sheet,
                         mon_hash pixel_hash)
{
    project->profiles[asset->index] = mon_profile_make(&project->catalog, asset, sheet, pixel_hash);
    project->cache.unsaved_profiles[asset->index] = true;
}

void mon_project_close(mon_project *project)
{
    if (project->saves_cache)
        mon_cache_save(&project->cache, project->profiles, project->jobs);
    mon_folder_lock_release(project->lock);
    for (size_t i = 0; project->profiles && i < project->catalog.asset_count; i++)
        mon_profile_free(&project->profiles[i]);
    mon_progress_free(project->progress);
    mon_folder_index_free(project->folders);
    mon_arena_free(&project->arena);
}

bool mon_project_read_source(const mon_project *project, mon_arena *arena, const mon_asset *asset,
                             mon_source_files *source, mon_error *error)
{
    return mon_source_find(arena, project->folders, &project->catalog, asset, source, error) &&
           mon_check_apart_from_outputs(arena, &project->catalog, source, error) &&
           mon_source_read(arena, source, error);
}

bool mon_project_pack(const mon_project *project, const mon_asset *asset, mon_image *sheet,
                      mon_error *error)
{
    mon_arena scratch = {0};
    mon_source_files source;
    *sheet = (mon_image){0};
    bool packed = mon_project_read_source(project, &scratch, asset, &source, error) &&
                  mon_pack_sheet(&project->catalog, asset, &source, sheet, error);
    mon_arena_free(&scratch);
    return packed;
}
