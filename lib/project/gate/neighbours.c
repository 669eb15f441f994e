#include "project/gate/neighbours.h"

#include "base/file_name.h"
#include "base/path.h"
#include "base/text.h"
#include "project/catalog_file.h"
#include "project/catalog_places.h"

typedef struct {
    mon_arena *arena;
    mon_claims seen;
    mon_neighbours found;
} search;

static void consider(search *s, const char *path, mon_output_overrides overrides)
{
    if (mon_file_type_of(path) != MON_FILE_REGULAR || mon_claims_find(&s->seen, path))
        return;
    mon_claims_add(&s->seen, (mon_claim){.path = path});
    mon_catalog catalog;
    mon_error no_catalog;
    if (mon_catalog_load(s->arena, path, overrides, &catalog, &no_catalog))
        *MON_PUSH(s->arena, s->found.catalogs, s->found.count) = catalog;
}

static mon_listing paths_in(mon_arena *arena, const char *folder)
{
    mon_listing listing;
    mon_error unlisted;
    mon_folder_list(arena, folder, &listing, &unlisted);
    for (size_t i = 0; i < listing.count; i++)
        listing.names[i] = mon_path_join(arena, folder, listing.names[i]);
    return listing;
}

mon_neighbours mon_neighbours_find(mon_arena *arena, const mon_catalog *catalog)
{
    search s = {.arena = arena, .seen.arena = arena};
    mon_claims_add(&s.seen, (mon_claim){.path = catalog->path});

    // Catalogs that share a folder are likely to be run with the same --out.
    mon_listing beside = paths_in(arena, catalog->folder);
    for (size_t i = 0; i < beside.count; i++)
        if (mon_text_ends_nocase(beside.names[i], ".yaml") ||
            mon_text_ends_nocase(beside.names[i], ".yml"))
            consider(&s, beside.names[i], catalog->output.overrides);

    mon_listing below = paths_in(arena, catalog->output.root);
    for (size_t i = 0; i < below.count; i++)
        below.names[i] = mon_path_join(arena, below.names[i], MON_CATALOG_NAME);
    const mon_listing elsewhere[] = {
        below, mon_catalog_places(arena, catalog->folder),
        mon_catalog_places(arena, mon_path_folder(arena, catalog->output.manifest))};
    for (size_t list = 0; list < MON_COUNT_OF(elsewhere); list++)
        for (size_t i = 0; i < elsewhere[list].count; i++)
            consider(&s, elsewhere[list].names[i], (mon_output_overrides){0});
    return s.found;
}

bool mon_manifest_names_another(mon_arena *arena, const mon_catalog *catalog,
                                const mon_last_manifest *manifest)
{
    return manifest->catalog && mon_file_type_of(manifest->catalog) == MON_FILE_REGULAR &&
           !mon_paths_alike(arena, manifest->catalog, catalog->path);
}

static bool has_every_asset(mon_arena *arena, const mon_catalog *catalog,
                            const mon_last_manifest *manifest)
{
    mon_name_table ids = {0};
    for (size_t i = 0; i < catalog->asset_count; i++)
        *mon_name_table_at(arena, &ids, catalog->assets[i].id) = catalog;
    for (size_t i = 0; i < manifest->count; i++)
        if (manifest->files[i].id && !mon_name_table_get(&ids, manifest->files[i].id))
            return false;
    return true;
}

// A manifest that names no catalog belongs to the catalog.yaml that leads to it. Where that proves
// nothing, since this is a catalog.yaml too or --out leads any catalog there, its assets decide.
static const char *unnamed_owner(mon_arena *arena, const mon_catalog *catalog,
                                 const mon_last_manifest *manifest)
{
    bool by_assets = mon_catalog_has_default_name(catalog) || catalog->output.overrides.root;
    if (!manifest->count || (by_assets && has_every_asset(arena, catalog, manifest)))
        return NULL;
    mon_neighbours neighbours = mon_neighbours_find(arena, catalog);
    for (size_t i = 0; i < neighbours.count; i++) {
        const mon_catalog *other = &neighbours.catalogs[i];
        if (mon_catalog_has_default_name(other) &&
            mon_paths_alike(arena, other->output.manifest, manifest->path) &&
            (!by_assets || has_every_asset(arena, other, manifest)))
            return other->path;
    }
    return NULL;
}

const char *mon_manifest_other_owner(mon_arena *arena, const mon_catalog *catalog,
                                     const mon_last_manifest *manifest)
{
    if (!manifest->catalog)
        return unnamed_owner(arena, catalog, manifest);
    if (!mon_manifest_names_another(arena, catalog, manifest))
        return NULL;
    // One that does not load may be in the middle of an edit.
    mon_catalog other;
    mon_error fault;
    bool has_left =
        mon_catalog_load(arena, manifest->catalog, catalog->output.overrides, &other, &fault) &&
        !mon_paths_alike(arena, other.output.manifest, manifest->path);
    return has_left ? NULL : manifest->catalog;
}
