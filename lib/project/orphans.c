#include "project/orphans.h"

#include <string.h>

#include "base/file_name.h"
#include "base/path.h"
#include "base/text.h"
#include "catalog/name_table.h"
#include "image/png.h"
#include "project/documents.h"

static const char *text_at(const mon_yaml *entry, const char *key)
{
    const mon_yaml *value = mon_yaml_get(entry, key);
    return value ? value->text : "";
}

static bool is_within(mon_arena *arena, const char *folder, const char *path)
{
    return strncmp(mon_path_relative(arena, mon_path_resolve(arena, folder), path), "../", 3) != 0;
}

static const char *identity_of(mon_arena *arena, const char *path)
{
    return mon_file_name_fold(arena, mon_path_resolve(arena, path));
}

// Under every spelling, since deleting one of these would lose it.
static void note_files_in_use(mon_arena *arena, const mon_project *project, mon_name_table *in_use)
{
    const mon_catalog *catalog = &project->catalog;
    for (const mon_asset *asset = catalog->assets; asset < catalog->assets + catalog->asset_count;
         asset++) {
        mon_source_files source = {0};
        mon_error reported_already;
        mon_source_find(arena, project->folders, catalog, asset, &source, &reported_already);
        for (size_t i = 0; i <= source.count; i++) {
            const char *path = i < source.count ? source.files[i].path : asset->sheet_path;
            *mon_name_table_at(arena, in_use, identity_of(arena, path)) = asset;
        }
    }
}

static bool is_own_sheet(mon_arena *arena, const mon_catalog *catalog, const mon_yaml *entry,
                         const char *path)
{
    const char *real = mon_path_resolve(arena, path);
    return mon_text_equal(mon_path_name(path),
                          mon_text_format(arena, "%s.png", text_at(entry, "id"))) &&
           (is_within(arena, catalog->output.root, real) ||
            is_within(arena, catalog->output.sheets, real)) &&
           mon_png_has_hash(path, text_at(entry, "pixel_hash"));
}

size_t mon_find_orphans(mon_project *project, const char ***paths)
{
    const mon_catalog *catalog = &project->catalog;
    mon_arena scratch = {0};
    const mon_yaml *manifest = NULL;
    mon_error unreadable;
    const mon_yaml *entries = mon_manifest_load(&scratch, catalog, &manifest, &unreadable)
                                  ? mon_yaml_get(manifest, "assets")
                                  : NULL;
    mon_name_table current = {0};
    for (size_t i = 0; entries && i < catalog->asset_count; i++)
        *mon_name_table_at(&scratch, &current, catalog->assets[i].sheet_path) = catalog;

    const char *folder = mon_path_folder(&scratch, catalog->output.manifest);
    mon_name_table in_use = {0};
    size_t count = 0;
    *paths = NULL;
    for (size_t i = 0; entries && i < entries->count; i++) {
        const char *path = mon_path_join(&scratch, folder, text_at(entries->values[i], "sheet"));
        if (*mon_name_table_at(&scratch, &current, path) ||
            !is_own_sheet(&scratch, catalog, entries->values[i], path))
            continue;
        if (!in_use.count)
            note_files_in_use(&scratch, project, &in_use);
        const void **user = mon_name_table_at(&scratch, &in_use, identity_of(&scratch, path));
        if (!*user)
            *MON_PUSH(&project->arena, *paths, count) = mon_text_copy(&project->arena, path);
        *user = path;
    }
    mon_arena_free(&scratch);
    return count;
}
