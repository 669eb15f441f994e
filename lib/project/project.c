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

// A sheet is an output, which `sync` overwrites and anyone may delete.
static bool check_apart_from_sheets(const mon_catalog *catalog, const mon_source_files *source,
                                    mon_error *error)
{
    for (const mon_source_file *file = source->files; file < source->files + source->count;
         file++) {
        size_t folder_length = (size_t)(mon_path_name(file->path) - file->path);
        if (strncmp(file->path, catalog->assets[0].sheet_path, folder_length) != 0 ||
            mon_path_name(catalog->assets[0].sheet_path) !=
                catalog->assets[0].sheet_path + folder_length)
            continue;
        for (size_t i = 0; i < catalog->asset_count; i++)
            if (mon_text_equal(file->path, catalog->assets[i].sheet_path))
                return MON_FAIL(error, MON_ERROR_CATALOG, file->path,
                                "the sheet of %s would overwrite this source art",
                                catalog->assets[i].id) ||
                       MON_HINT(error, "set `output.sheets` to a folder of its own");
    }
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
        check_apart_from_sheets(&project->catalog, &source, error) &&
        mon_source_read(&scratch, &source, error) &&
        mon_pack_sheet(&project->catalog, asset, &source, sheet, error);
    mon_arena_free(&scratch);
    return packed;
}
