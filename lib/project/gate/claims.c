#include "project/gate/claims.h"

#include <string.h>

#include "base/text.h"
#include "catalog/identity.h"
#include "os/file_name.h"
#include "os/path.h"
#include "render/state.h"
#include "source/find/search.h"
#include "validate/accepted/file.h"

static const char *key_of(mon_claims *claims, const char *path, bool is_no_link)
{
    mon_arena *arena = claims->arena;
    const char *name = mon_path_name(path);
    const char *folder = mon_arena_copy(arena, path, (size_t)(name - path));
    const void **real = mon_name_table_at(arena, &claims->real_folders, folder);
    if (!*real)
        *real = mon_path_follow(arena, *folder ? folder : ".");
    path = mon_path_join(arena, *real, name);
    bool is_link = !is_no_link && mon_path_link_target(arena, path);
    return mon_file_name_fold(arena, is_link ? mon_path_follow(arena, path) : path);
}

void mon_claims_add(mon_claims *claims, mon_claim claim)
{
    *mon_name_table_at(claims->arena, &claims->by_file, key_of(claims, claim.path, false)) =
        mon_arena_copy(claims->arena, &claim, sizeof claim);
}

const mon_claim *mon_claims_find(mon_claims *claims, const char *path)
{
    return mon_name_table_get(&claims->by_file, key_of(claims, path, false));
}

static void add(mon_claims *claims, mon_role role, const char *path, const char *what)
{
    if (path)
        mon_claims_add(claims, (mon_claim){.role = role, .path = path, .what = what});
}

static void add_identity(mon_claims *claims, const char *folder, const mon_identity *identity)
{
    add(claims, MON_ROLE_INPUT, identity->token_path, "an identity token of the catalog");
    for (size_t i = 0; i < identity->references.count; i++)
        add(claims, MON_ROLE_INPUT,
            mon_path_join(claims->arena, folder, identity->references.items[i]),
            "a reference image");
}

static void add_sheets(mon_claims *claims, const mon_asset *asset)
{
    const char *what = mon_text_format(claims->arena, "the sheet of %s", asset->id);
    for (int pass = 0; pass < MON_PASS_COUNT; pass++)
        if (mon_asset_has_pass(asset, pass))
            mon_claims_add(claims,
                           (mon_claim){MON_ROLE_SHEET,
                                       mon_asset_in_pass(claims->arena, asset, pass).sheet_path,
                                       asset, what});
}

// The images and further pages that an atlas leads to.
static void add_atlas(mon_claims *claims, mon_source_store *store, const char *path)
{
    const mon_listing *files = mon_store_atlas_files(store, path);
    if (mon_name_table_get(&claims->atlases, path))
        return;
    *mon_name_table_at(claims->arena, &claims->atlases, path) = files;
    for (size_t i = 0; i < files->count; i++)
        add(claims, MON_ROLE_ART, files->names[i],
            mon_text_format(claims->arena, "part of the source atlas %s", mon_path_name(path)));
}

// Every file that matches counts, even if the clip is too unfinished to pack.
static void add_art(mon_claims *claims, const mon_render_state *state, mon_source_store *store,
                    const mon_asset *asset)
{
    mon_path_template source = mon_path_template_of(claims->arena, state->recipes.catalog, asset);
    mon_matches matches = {0};
    mon_error unlisted;
    mon_source_search(claims->arena, mon_store_folders(store), &source, &matches, &unlisted);
    const char *what = mon_text_format(claims->arena, "the source art of %s", asset->id);
    mon_claim *claim = MON_NEW(claims->arena, mon_claim, 1);
    *claim = (mon_claim){.role = MON_ROLE_ART, .what = what};
    for (size_t i = 0; i < matches.count; i++) {
        const mon_match *file = &matches.items[i];
        *mon_name_table_at(claims->arena, &claims->by_file,
                           key_of(claims, file->path, file->is_no_link)) = claim;
    }
    for (size_t i = 0; asset->source.format == MON_SOURCE_ATLAS && i < matches.count; i++)
        add_atlas(claims, store, matches.items[i].path);
    if (asset->species->model.path)
        add(claims, MON_ROLE_ART, mon_render_art_path(state, asset), what);
}

// A model's textures, buffers and modules are known from its last rendering.
static void add_model(mon_claims *claims, mon_render_state *state, const mon_asset *asset)
{
    const mon_lock_entry *entry = mon_render_entry(state, asset);
    for (size_t i = 0; entry && i < entry->inputs.count; i++)
        add(claims, MON_ROLE_INPUT,
            mon_path_join(claims->arena, state->recipes.catalog->folder,
                          entry->inputs.items[i].key),
            "a file that a model is made from");
    if (asset->action.path)
        add(claims, MON_ROLE_INPUT, asset->action.path,
            mon_text_format(claims->arena, "the action of %s", asset->id));
    add(claims, MON_ROLE_INPUT, asset->species->model.path,
        mon_text_format(claims->arena, "the `model` of %s", asset->species->name));
}

// Where a file has two roles, the one that lets less replace it comes later. The exception is art
// that is a reference image too, which may still be rendered.
void mon_claims_add_catalog(mon_claims *claims, const mon_catalog *catalog, mon_source_store *store)
{
    mon_render_state state;
    mon_error unreadable;
    mon_render_state_load(claims->arena, catalog, &state, &unreadable);
    const mon_asset *end = catalog->assets + catalog->asset_count;

    for (const mon_asset *asset = catalog->assets; asset < end; asset++)
        add_sheets(claims, asset);
    add(claims, MON_ROLE_HEADER, catalog->output.header, "the header");
    add(claims, MON_ROLE_FRAMES_HEADER, catalog->output.frames_header, "the frames header");
    add(claims, MON_ROLE_MANIFEST, catalog->output.manifest, "the manifest");
    add(claims, MON_ROLE_LOCK, state.lock_path, MON_LOCK_NAME);
    add(claims, MON_ROLE_ACCEPTED, mon_accepted_path(claims->arena, catalog),
        "the record of accepted findings");
    for (size_t i = 0; i < catalog->species_count; i++)
        if (catalog->species[i].identity)
            add_identity(claims, catalog->folder, catalog->species[i].identity);
    for (const mon_asset *asset = catalog->assets; asset < end; asset++)
        for (int pass = 0; pass < MON_PASS_COUNT; pass++)
            if (mon_asset_has_pass(asset, pass))
                add_art(claims, &state, store,
                        (mon_asset[]){mon_asset_in_pass(claims->arena, asset, pass)});
    for (const mon_asset *asset = catalog->assets; asset < end; asset++)
        add_model(claims, &state, asset);
    add(claims, MON_ROLE_CATALOG, catalog->path, "the catalog");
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
    for (int pass = MON_PASS_NORMAL; pass < MON_PASS_COUNT; pass++)
        if (mon_text_equal(rest, mon_text_format(arena, ".%s.png", mon_pass_names[pass])))
            return true;
    return mon_text_equal(rest, ".png") || mon_file_names_alike(rest, export->extension);
}

bool mon_is_exported(mon_arena *arena, const mon_catalog *catalog, const char *path)
{
    const char *real = mon_path_follow(arena, path);
    for (size_t i = 0; i < catalog->export_count; i++) {
        const mon_export *export = &catalog->exports[i];
        if (names_a_page(arena, export, mon_path_name(real)) &&
            mon_paths_alike(arena, mon_path_folder(arena, export->path),
                            mon_path_folder(arena, real)))
            return true;
    }
    return false;
}
