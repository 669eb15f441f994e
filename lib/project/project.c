#include "project/project.h"

#include <string.h>

#include "base/file.h"
#include "base/path.h"
#include "base/text.h"
#include "base/threads.h"
#include "emit/header.h"
#include "pack/pack.h"

static bool find_catalog(mon_arena *arena, const char **path, mon_error *error)
{
    static const char *const names[] = {"catalog.yaml", "catalog/catalog.yaml"};
    const char *folder = mon_path_absolute(arena, ".");
    for (;;) {
        for (size_t i = 0; i < MON_COUNT_OF(names); i++) {
            const char *candidate = mon_path_join(arena, folder, names[i]);
            if (mon_file_type_of(candidate) == MON_FILE_REGULAR) {
                *path = mon_path_relative(arena, ".", candidate);
                return true;
            }
        }
        const char *parent = mon_path_folder(arena, folder);
        if (mon_text_equal(parent, folder))
            break;
        folder = parent;
    }
    mon_error_set(error, MON_ERROR_MISSING, NULL, (mon_mark){0},
                  "there is no catalog.yaml or catalog/catalog.yaml here or in a parent folder");
    return MON_HINT(error, "name the catalog with --catalog FILE");
}

bool mon_project_open(const mon_project_options *options, mon_project *project, mon_error *error)
{
    *project = (mon_project){
        .jobs = options->jobs ? options->jobs : mon_core_count(),
        .folders = mon_folder_index_new(),
    };
    const char *path = options->catalog_path;
    if (!path && !find_catalog(&project->arena, &path, error))
        return false;

    mon_catalog_options catalog_options = {
        .output_root = options->output_root,
        .rules = mon_rule_schemas,
        .rule_count = MON_RULE_COUNT,
    };
    mon_buffer text = {0};
    bool loaded = mon_file_read(path, MON_YAML_MAX_SIZE, &text, error) &&
                  mon_catalog_parse(&project->arena, mon_buffer_bytes(&text), path,
                                    &catalog_options, &project->catalog, error) &&
                  mon_header_check_names(&project->catalog, error);
    mon_buffer_free(&text);
    if (loaded)
        project->profiles = MON_NEW(&project->arena, mon_profile, project->catalog.asset_count);
    return loaded;
}

void mon_project_close(mon_project *project)
{
    for (size_t i = 0; project->profiles && i < project->catalog.asset_count; i++)
        mon_profile_free(&project->profiles[i]);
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

static bool is_in_sheets_folder(const mon_catalog *catalog, const char *path)
{
    const char *sheet = catalog->assets[0].sheet_path;
    size_t folder_length = (size_t)(mon_path_name(sheet) - sheet);
    return strncmp(path, sheet, folder_length) == 0 && mon_path_name(path) == path + folder_length;
}

// `sync` overwrites an output, and anyone may delete one.
static bool check_not_an_output(const mon_catalog *catalog, const char *path, mon_error *error)
{
    if (mon_text_equal(path, catalog->output.manifest))
        return refuse_overwrite(path, "the manifest", "manifest", error);
    if (mon_text_equal(path, catalog->output.header))
        return refuse_overwrite(path, "the header", "header", error);
    if (!is_in_sheets_folder(catalog, path))
        return true;
    for (size_t i = 0; i < catalog->asset_count; i++)
        if (mon_text_equal(path, catalog->assets[i].sheet_path))
            return refuse_overwrite(path, "a sheet", "sheets", error);
    return true;
}

static bool check_apart_from_outputs(const mon_catalog *catalog, const mon_source_files *source,
                                     mon_error *error)
{
    for (size_t i = 0; i < source->count; i++)
        if (!check_not_an_output(catalog, source->files[i].path, error))
            return false;
    return true;
}

bool mon_project_pack(const mon_project *project, const mon_asset *asset, mon_image *sheet,
                      mon_error *error)
{
    mon_arena scratch = {0};
    mon_source_files source;
    *sheet = (mon_image){0};
    bool packed =
        mon_source_find(&scratch, project->folders, &project->catalog, asset, &source, error) &&
        check_apart_from_outputs(&project->catalog, &source, error) &&
        mon_source_read(&scratch, &source, error) &&
        mon_pack_sheet(&project->catalog, asset, &source, sheet, error);
    mon_arena_free(&scratch);
    return packed;
}
