#include "project/gate/neighbours.h"

#include "base/text.h"
#include "os/file_name.h"
#include "os/path.h"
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

static mon_listing catalogs_below(mon_arena *arena, const char *folder)
{
    mon_listing below = paths_in(arena, folder);
    for (size_t i = 0; i < below.count; i++)
        below.names[i] = mon_path_join(arena, below.names[i], MON_CATALOG_NAME);
    return below;
}

mon_neighbours mon_neighbours_find(mon_arena *arena, const mon_catalog *catalog)
{
    search s = {.arena = arena, .seen.arena = arena};
    mon_claims_add(&s.seen, (mon_claim){.path = catalog->path});

    // Catalogs that lie side by side are likely to be run with the same --out.
    mon_listing beside = paths_in(arena, catalog->folder);
    for (size_t i = 0; i < beside.count; i++)
        if (mon_text_ends_nocase(beside.names[i], ".yaml") ||
            mon_text_ends_nocase(beside.names[i], ".yml"))
            consider(&s, beside.names[i], catalog->output.overrides);

    mon_listing siblings = catalogs_below(arena, mon_path_folder(arena, catalog->folder));
    for (size_t i = 0; i < siblings.count; i++)
        consider(&s, siblings.names[i], catalog->output.overrides);

    const mon_listing elsewhere[] = {
        catalogs_below(arena, catalog->output.root), mon_catalog_places(arena, catalog->folder),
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

// The share of the manifest's sheets whose assets the catalog has.
static double share_of_assets(mon_arena *arena, const mon_catalog *catalog,
                              const mon_last_manifest *manifest)
{
    mon_name_table ids = {0};
    for (size_t i = 0; i < catalog->asset_count; i++)
        *mon_name_table_at(arena, &ids, catalog->assets[i].id) = catalog;
    double sheets = 0;
    double known = 0;
    for (size_t i = 0; i < manifest->count; i++) {
        const char *id = manifest->files[i].id;
        sheets += id != NULL;
        known += id && mon_name_table_get(&ids, id);
    }
    return sheets ? known / sheets : 1;
}

// A manifest that names no catalog belongs to the catalog.yaml whose output it is. That proves
// nothing if this catalog is also a catalog.yaml, or if --out is used, so then the assets decide.
// One shared asset is enough for a catalog.yaml, or a backup copy could lock out the edited
// catalog.
static const char *unnamed_owner(mon_arena *arena, const mon_catalog *catalog,
                                 const mon_last_manifest *manifest)
{
    bool has_default_name = mon_catalog_has_default_name(catalog);
    bool by_assets = has_default_name || catalog->output.overrides.root;
    double share = share_of_assets(arena, catalog, manifest);
    if (!manifest->count || (has_default_name && share > 0) || (by_assets && share == 1))
        return NULL;
    mon_neighbours neighbours = mon_neighbours_find(arena, catalog);
    for (size_t i = 0; i < neighbours.count; i++) {
        const mon_catalog *other = &neighbours.catalogs[i];
        if (mon_catalog_has_default_name(other) &&
            mon_paths_alike(arena, other->output.manifest, manifest->path) &&
            (!by_assets || share_of_assets(arena, other, manifest) > 0))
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
