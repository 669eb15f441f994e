#include "project/orphans.h"

#include <stdint.h>
#include <string.h>

#include "base/path.h"
#include "base/text.h"
#include "image/png.h"
#include "project/documents.h"
#include "project/owned_files.h"

static const char *text_at(const mon_yaml *entry, const char *key)
{
    const mon_yaml *value = mon_yaml_get(entry, key);
    return value ? value->text : "";
}

static bool is_within(mon_arena *arena, const char *folder, const char *path)
{
    return strncmp(mon_path_relative(arena, mon_path_resolve(arena, folder), path), "../", 3) != 0;
}

bool mon_output_has_hash(const char *path, const char *hash)
{
    if (mon_text_ends_nocase(path, ".png"))
        return mon_png_has_hash(path, hash);
    mon_buffer text = {0};
    mon_error unreadable;
    bool same = mon_file_read(path, INT32_MAX, &text, &unreadable);
    mon_buffer_drop_carriage_returns(&text);
    same = same && mon_text_equal(mon_hash_to_hex(mon_hash_bytes(text.data, text.size)).text, hash);
    mon_buffer_free(&text);
    return same;
}

typedef struct {
    mon_project *project;
    mon_arena scratch;
    mon_name_table current; // the outputs, as the catalog spells them
    mon_name_table in_use;  // made when it is first needed
    mon_listing orphans;
} search;

static void consider(search *s, const char *listed, const char *hash)
{
    const mon_output *output = &s->project->catalog.output;
    mon_arena *arena = &s->scratch;
    const char *path = mon_path_join(arena, mon_path_folder(arena, output->manifest), listed);
    if (mon_name_table_get(&s->current, path))
        return;
    const char *real = mon_path_resolve(arena, path);
    if (mon_use_of(arena, &s->current, path) ||
        !(is_within(arena, output->root, real) || is_within(arena, output->sheets, real)) ||
        !mon_output_has_hash(path, hash))
        return;
    if (!s->in_use.count)
        s->in_use = mon_files_in_use(s->project, arena);
    if (!mon_use_of(arena, &s->in_use, path))
        *MON_PUSH(&s->project->arena, s->orphans.names, s->orphans.count) =
            mon_text_copy(&s->project->arena, path);
    mon_note_use(arena, &s->in_use, path, "an orphan");
}

mon_listing mon_find_orphans(mon_project *project, mon_exported_files exported)
{
    const mon_catalog *catalog = &project->catalog;
    search s = {.project = project};
    for (size_t i = 0; i < catalog->asset_count; i++)
        *mon_name_table_at(&s.scratch, &s.current, catalog->assets[i].sheet_path) = catalog;
    for (size_t i = 0; i < exported.count; i++) {
        *mon_name_table_at(&s.scratch, &s.current, exported.files[i].path) = catalog;
        mon_note_use(&s.scratch, &s.current, exported.files[i].path, "an export");
    }
    const mon_yaml *manifest = NULL;
    mon_error unreadable;
    if (!mon_manifest_load(&s.scratch, catalog, &manifest, &unreadable))
        manifest = NULL;
    const mon_yaml *assets = mon_yaml_get(manifest, "assets");
    for (size_t i = 0; assets && i < assets->count; i++) {
        const char *sheet = text_at(assets->values[i], "sheet");
        if (mon_text_equal(mon_path_name(sheet),
                           mon_text_format(&s.scratch, "%s.png", text_at(assets->values[i], "id"))))
            consider(&s, sheet, text_at(assets->values[i], "pixel_hash"));
    }
    const mon_yaml *exports = mon_yaml_get(manifest, "exports");
    for (size_t i = 0; exports && i < exports->count; i++)
        consider(&s, text_at(exports->values[i], "file"), text_at(exports->values[i], "hash"));
    mon_arena_free(&s.scratch);
    return s.orphans;
}
