#include "catalog/read/top.h"

#include <limits.h>
#include <string.h>

#include "base/text.h"
#include "catalog/identity.h"
#include "catalog/read/cell.h"
#include "catalog/read/exports.h"
#include "catalog/read/output.h"
#include "catalog/read/rules.h"
#include "catalog/read/species.h"
#include "os/path.h"
#include "yaml/tree_hash.h"

static bool check_version(const mon_field *top)
{
    int version = MON_CATALOG_VERSION;
    if (!mon_field_int(top, "version", 1, INT_MAX, &version))
        return MON_HINT(top->error, "write 'version: %d'", MON_CATALOG_VERSION);
    mon_field field = mon_field_get(top, "version");
    return version <= MON_CATALOG_VERSION ||
           MON_FIELD_FAIL(&field, "upgrade monster-assets",
                          "is %d, and this program reads catalogs up to version %d", version,
                          MON_CATALOG_VERSION);
}

static bool read_camera(const mon_field *top, mon_camera *camera)
{
    mon_field settings = mon_field_get(top, "camera");
    return mon_field_keys(&settings, "{elevation_deg: 30}",
                          MON_WORDS("elevation_deg", "pixels_per_meter")) &&
           mon_field_number(&settings, "elevation_deg", 0, 90, &camera->elevation_deg) &&
           mon_field_number(&settings, "pixels_per_meter", 0.001, 100000,
                            &camera->pixels_per_meter);
}

static bool read_top(const mon_field *top, const mon_catalog_options *options, mon_catalog *catalog)
{
    // The version comes first: a newer catalog's keys are not typos.
    if (!check_version(top) ||
        !mon_field_keys(top, "clips: {walk: {frames: 8}}",
                        MON_WORDS("version", "cell", "pivot", "directions", "alpha_threshold",
                                  "camera", "clips", "source", "species", "output", "header",
                                  "rules", "look", "outline", "exports", "points", "passes")) ||
        !mon_field_directions(top, &catalog->directions) ||
        !mon_field_int(top, "alpha_threshold", 1, 255, &catalog->alpha_threshold) ||
        !read_camera(top, &catalog->camera) || !mon_output_read(top, options, catalog) ||
        !mon_header_names_read(top, &catalog->header) || !mon_exports_read(top, options, catalog))
        return false;
    mon_rule_book rules = mon_rule_book_make(top->arena, options);
    return mon_species_read(top, &rules, catalog) && mon_output_check(top, catalog);
}

static bool needs_tracks(const mon_catalog *catalog, const mon_catalog_options *options)
{
    bool needs = catalog->output.frames_header != NULL;
    for (size_t i = 0; i < catalog->asset_count; i++)
        needs |= catalog->assets[i].point_count > 0;
    for (size_t i = 0; i < catalog->export_count; i++)
        needs |= (options->formats_with_tracks >> catalog->exports[i].format & 1) != 0;
    return needs;
}

// A species takes its settings from the top and from its own entry, and from no other species. But
// those can change the order of its clips.
static void take_hashes(const mon_yaml *top, mon_catalog *catalog)
{
    mon_hash shared = 0;
    for (size_t i = 0; i < top->count; i++) {
        const char *key = top->keys[i]->text;
        mon_hash *hash = mon_text_equal(key, "exports") || mon_text_equal(key, "header")
                             ? &catalog->top_hash
                             : &shared;
        if (!mon_text_equal(key, "species"))
            *hash = mon_yaml_hash(mon_yaml_hash(*hash, top->keys[i]), top->values[i]);
    }
    catalog->hash = catalog->top_hash = mon_hash_more(catalog->top_hash, &shared, sizeof shared);
    const mon_yaml *entries = mon_yaml_get(top, "species");
    for (size_t i = 0; i < catalog->species_count; i++) {
        mon_species *species = (mon_species *)&catalog->species[i];
        mon_hash hash = mon_yaml_hash(shared, entries->values[i]);
        for (size_t k = 0; k < species->asset_count; k++)
            hash = mon_hash_more(hash, species->assets[k].id, strlen(species->assets[k].id) + 1);
        if (species->identity)
            hash = mon_hash_more(hash, &species->identity->token_hash, sizeof hash);
        species->hash = hash;
        catalog->hash = mon_hash_more(catalog->hash, &hash, sizeof hash);
    }
}

bool mon_catalog_parse(mon_arena *arena, mon_bytes bytes, const char *path,
                       const mon_catalog_options *options, mon_catalog *catalog, mon_error *error)
{
    *catalog = mon_catalog_defaults;
    catalog->path = mon_text_copy(arena, path);
    catalog->folder = mon_path_resolve(arena, mon_path_folder(arena, path));
    mon_field top = {.arena = arena, .file = path, .error = error};
    if (!mon_yaml_parse(arena, bytes, path, &top.node, error) || !read_top(&top, options, catalog))
        return false;
    catalog->needs_tracks = needs_tracks(catalog, options);
    for (size_t i = 0; i < catalog->asset_count; i++)
        for (int pass = MON_PASS_NORMAL; pass < MON_PASS_COUNT; pass++)
            catalog->passes |= (unsigned)mon_asset_has_pass(&catalog->assets[i], pass) << pass;
    take_hashes(top.node, catalog);
    return true;
}
