#include "project/owned_files.h"

#include <string.h>

#include "base/file_name.h"
#include "base/path.h"
#include "base/text.h"
#include "catalog/identity.h"
#include "pack/source_search.h"
#include "render/lock.h"

// The same for every spelling of a path: through a link, or in another case.
static const char *identity_of(mon_arena *arena, const char *path)
{
    return mon_file_name_fold(arena, mon_path_resolve(arena, path));
}

void mon_note_use(mon_arena *arena, mon_name_table *in_use, const char *path, const char *role)
{
    *mon_name_table_at(arena, in_use, identity_of(arena, path)) = role;
}

static void note_identity(mon_arena *arena, mon_name_table *in_use, const mon_catalog *catalog,
                          const mon_identity *identity)
{
    if (identity->token_path)
        mon_note_use(arena, in_use, identity->token_path, "an identity token of the catalog");
    for (size_t i = 0; i < identity->references.count; i++)
        mon_note_use(arena, in_use,
                     mon_path_join(arena, catalog->folder, identity->references.items[i]),
                     "a reference image");
}

mon_name_table mon_documents_in_use(const mon_catalog *catalog, mon_arena *arena)
{
    mon_name_table in_use = {0};
    mon_note_use(arena, &in_use, catalog->path, "the catalog");
    mon_note_use(arena, &in_use, catalog->output.manifest, "the manifest");
    mon_note_use(arena, &in_use, catalog->output.header, "the header");
    mon_note_use(arena, &in_use, mon_path_join(arena, catalog->folder, MON_LOCK_NAME),
                 MON_LOCK_NAME);
    return in_use;
}

mon_name_table mon_files_in_use(const mon_project *project, mon_arena *arena)
{
    const mon_catalog *catalog = &project->catalog;
    mon_name_table in_use = mon_documents_in_use(catalog, arena);
    for (size_t i = 0; i < catalog->species_count; i++)
        if (catalog->species[i].identity)
            note_identity(arena, &in_use, catalog, catalog->species[i].identity);
    for (const mon_asset *asset = catalog->assets; asset < catalog->assets + catalog->asset_count;
         asset++) {
        // Every file that matches counts, even if the clip is too unfinished to pack.
        mon_path_template source = mon_path_template_of(arena, catalog, asset);
        mon_matches matches = {0};
        mon_error unlisted;
        mon_source_search(arena, project->folders, &source, &matches, &unlisted);
        const char *role = mon_text_format(arena, "the source art of %s", asset->id);
        for (size_t i = 0; i < matches.count; i++)
            mon_note_use(arena, &in_use, matches.items[i].path, role);
        mon_note_use(arena, &in_use, asset->sheet_path,
                     mon_text_format(arena, "the sheet of %s", asset->id));
        if (asset->species->model.path)
            mon_note_use(arena, &in_use, asset->species->model.path, "a model");
    }
    return in_use;
}

const char *mon_use_of(mon_arena *arena, const mon_name_table *in_use, const char *path)
{
    return mon_name_table_get(in_use, identity_of(arena, path));
}

// Whether `name` is the export's description or image, of any page.
static bool names_a_page(mon_arena *arena, const mon_export *export, const char *name)
{
    const char *stem = mon_file_name_fold(arena, mon_path_name(export->stem));
    const char *rest = mon_file_name_fold(arena, name);
    if (strncmp(rest, stem, strlen(stem)) != 0)
        return false;
    rest += strlen(stem);
    if (rest[0] == '-' && rest[1] >= '1' && rest[1] <= '9')
        rest += 1 + strspn(rest + 1, "0123456789");
    return mon_text_equal(rest, ".png") || mon_file_names_alike(rest, export->extension);
}

bool mon_is_exported(mon_arena *arena, const mon_catalog *catalog, const char *path)
{
    const char *real = mon_path_resolve(arena, path);
    const char *folder = identity_of(arena, mon_path_folder(arena, real));
    for (size_t i = 0; i < catalog->export_count; i++) {
        const mon_export *export = &catalog->exports[i];
        if (names_a_page(arena, export, mon_path_name(real)) &&
            mon_text_equal(identity_of(arena, mon_path_folder(arena, export->path)), folder))
            return true;
    }
    return false;
}

bool mon_refuse_overwriting(const char *path, const char *use, mon_error *error)
{
    return MON_FAIL(error, MON_ERROR_USAGE, path, "this would overwrite %s", use) ||
           MON_HINT(error, "give -o another name");
}

bool mon_check_is_spare(const mon_project *project, const char *path, mon_error *error)
{
    mon_arena scratch = {0};
    mon_name_table in_use = mon_files_in_use(project, &scratch);
    const char *use = mon_use_of(&scratch, &in_use, path);
    if (!use && mon_is_exported(&scratch, &project->catalog, path))
        use = "an export";
    bool spare = !use || mon_refuse_overwriting(mon_path_resolve(&scratch, path), use, error);
    mon_arena_free(&scratch);
    return spare;
}

static bool refuse_output_key(const char *path, const char *output, const char *key,
                              mon_error *error)
{
    mon_error_set(error, MON_ERROR_CATALOG, path, (mon_mark){0},
                  "`output.%s` would overwrite this source art with %s", key, output);
    return MON_HINT(error, "keep the outputs in a folder of their own");
}

// The names come first, as resolving every frame's path would cost a build its speed.
static bool is_same_file(mon_arena *scratch, const char *a, const char *b)
{
    return mon_file_names_alike(mon_path_name(a), mon_path_name(b)) &&
           mon_paths_alike(scratch, a, b);
}

static bool has_name_of_a_sheet(const mon_catalog *catalog, const char *path)
{
    for (size_t i = 0; i < catalog->asset_count; i++)
        if (mon_file_names_alike(mon_path_name(path), mon_path_name(catalog->assets[i].sheet_path)))
            return true;
    return false;
}

bool mon_check_apart_from_outputs(mon_arena *scratch, const mon_catalog *catalog,
                                  const mon_source_files *source, mon_error *error)
{
    const char *last_folder = "";
    bool among_sheets = false;
    for (size_t i = 0; i < source->count; i++) {
        const char *path = source->files[i].path;
        const char *folder = mon_path_folder(scratch, path);
        if (!mon_text_equal(folder, last_folder))
            among_sheets = mon_paths_alike(scratch, folder, catalog->output.sheets);
        last_folder = folder;
        if (among_sheets && has_name_of_a_sheet(catalog, path))
            return refuse_output_key(path, "a sheet", "sheets", error);
        if (is_same_file(scratch, path, catalog->output.manifest))
            return refuse_output_key(path, "the manifest", "manifest", error);
        if (is_same_file(scratch, path, catalog->output.header))
            return refuse_output_key(path, "the header", "header", error);
    }
    return true;
}
