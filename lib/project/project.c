#include "project/project.h"

#include "base/file.h"
#include "base/file_name.h"
#include "base/path.h"
#include "base/text.h"
#include "base/threads.h"
#include "catalog/identity.h"
#include "emit/export.h"
#include "emit/header.h"
#include "pack/pack.h"
#include "project/catalog_places.h"

static bool find_catalog(mon_arena *arena, const char **path, mon_error *error)
{
    mon_listing places = mon_catalog_places(arena);
    for (size_t i = 0; i < places.count; i++) {
        if (mon_file_type_of(places.names[i]) == MON_FILE_REGULAR) {
            *path = places.names[i];
            return true;
        }
    }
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

static bool refuse_overwrite(const char *path, const char *output, const char *key,
                             mon_error *error)
{
    mon_error_set(error, MON_ERROR_CATALOG, path, (mon_mark){0},
                  "`output.%s` would overwrite this source art with %s", key, output);
    return MON_HINT(error, "keep the outputs in a folder of their own");
}

// One folder has many spellings: absolute, relative, through a link, or in another letter case.
static bool is_same_folder(mon_arena *scratch, const char *a, const char *b)
{
    return mon_file_names_alike(mon_path_resolve(scratch, a), mon_path_resolve(scratch, b));
}

static bool is_same_file(mon_arena *scratch, const char *a, const char *b)
{
    return mon_file_names_alike(mon_path_name(a), mon_path_name(b)) &&
           is_same_folder(scratch, mon_path_folder(scratch, a), mon_path_folder(scratch, b));
}

static bool has_name_of_a_sheet(const mon_catalog *catalog, const char *path)
{
    for (size_t i = 0; i < catalog->asset_count; i++)
        if (mon_file_names_alike(mon_path_name(path), mon_path_name(catalog->assets[i].sheet_path)))
            return true;
    return false;
}

// `sync` overwrites an output, and anyone may delete one.
static bool check_apart_from_outputs(mon_arena *scratch, const mon_catalog *catalog,
                                     const mon_source_files *source, mon_error *error)
{
    const char *last_folder = "";
    bool among_sheets = false;
    for (size_t i = 0; i < source->count; i++) {
        const char *path = source->files[i].path;
        const char *folder = mon_path_folder(scratch, path);
        if (!mon_text_equal(folder, last_folder))
            among_sheets = is_same_folder(scratch, folder, catalog->output.sheets);
        last_folder = folder;
        if (among_sheets && has_name_of_a_sheet(catalog, path))
            return refuse_overwrite(path, "a sheet", "sheets", error);
        if (is_same_file(scratch, path, catalog->output.manifest))
            return refuse_overwrite(path, "the manifest", "manifest", error);
        if (is_same_file(scratch, path, catalog->output.header))
            return refuse_overwrite(path, "the header", "header", error);
    }
    return true;
}

bool mon_project_read_source(const mon_project *project, mon_arena *arena, const mon_asset *asset,
                             mon_source_files *source, mon_error *error)
{
    return mon_source_find(arena, project->folders, &project->catalog, asset, source, error) &&
           check_apart_from_outputs(arena, &project->catalog, source, error) &&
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
