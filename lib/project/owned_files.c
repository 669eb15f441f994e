#include "project/owned_files.h"

#include <stdint.h>
#include <string.h>

#include "base/file_name.h"
#include "base/path.h"
#include "base/text.h"
#include "catalog/identity.h"
#include "image/png.h"
#include "pack/source_search.h"
#include "project/documents.h"
#include "render/lock.h"

static const char *text_at(const mon_yaml *entry, const char *key)
{
    const mon_yaml *value = mon_yaml_get(entry, key);
    return value ? value->text : "";
}

static bool is_within(mon_arena *arena, const char *folder, const char *path)
{
    return strncmp(mon_path_relative(arena, mon_path_resolve(arena, folder), path), "../", 3) != 0;
}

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

mon_name_table mon_files_in_use(const mon_project *project, mon_arena *arena)
{
    const mon_catalog *catalog = &project->catalog;
    mon_name_table in_use = {0};
    mon_note_use(arena, &in_use, catalog->path, "the catalog");
    mon_note_use(arena, &in_use, catalog->output.manifest, "the manifest");
    mon_note_use(arena, &in_use, catalog->output.header, "the header");
    mon_note_use(arena, &in_use, mon_path_join(arena, catalog->folder, MON_LOCK_NAME),
                 MON_LOCK_NAME);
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

bool mon_check_is_spare(const mon_project *project, const char *path, mon_error *error)
{
    mon_arena scratch = {0};
    mon_name_table in_use = mon_files_in_use(project, &scratch);
    const char *use = mon_use_of(&scratch, &in_use, path);
    if (!use && mon_is_exported(&scratch, &project->catalog, path))
        use = "an export";
    bool spare = !use ||
                 MON_FAIL(error, MON_ERROR_USAGE, mon_path_resolve(&scratch, path),
                          "this would overwrite %s", use) ||
                 MON_HINT(error, "give -o another name");
    mon_arena_free(&scratch);
    return spare;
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
