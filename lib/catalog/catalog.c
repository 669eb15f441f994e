#include "catalog/catalog.h"

#include <limits.h>

#include "base/path.h"
#include "base/text.h"
#include "catalog/export_settings.h"
#include "catalog/fields.h"
#include "catalog/identity.h"
#include "catalog/output_settings.h"
#include "catalog/rule_overrides.h"
#include "catalog/species.h"
#include "catalog/yaml_tree.h"

const mon_catalog mon_catalog_defaults = {
    .cell = {48, 56},
    .pivot = {24, 47},
    .directions = {8, {MON_S, MON_SW, MON_W, MON_NW, MON_N, MON_NE, MON_E, MON_SE}},
    .alpha_threshold = 128,
    // The elevation is atan(0.5).
    .camera = {.elevation_deg = 26.565051, .pixels_per_meter = 24},
};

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

static bool read_cell_and_pivot(const mon_field *top, mon_catalog *catalog)
{
    if (!mon_field_size(top, "cell", MON_MAX_CELL_SIDE, &catalog->cell))
        return false;
    mon_size size = catalog->cell;
    mon_field cell = mon_field_get(top, "cell");
    mon_field pivot = mon_field_get(top, "pivot");
    if (!mon_field_is_set(&pivot) && (size.width != mon_catalog_defaults.cell.width ||
                                      size.height != mon_catalog_defaults.cell.height)) {
        const char *hint = mon_text_format(
            top->arena,
            "add the point on the floor under the creature, as in pivot: {x: %d, y: %d}",
            size.width / 2,
            size.height * mon_catalog_defaults.pivot.y / mon_catalog_defaults.cell.height);
        return MON_FIELD_FAIL(&cell, hint, "is %dx%d, so it needs its own 'pivot'", size.width,
                              size.height);
    }
    return mon_field_point(top, "pivot", (mon_point){0, 0}, (mon_point){size.width, size.height},
                           &catalog->pivot);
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

static bool read_directions(const mon_field *top, mon_rose *rose)
{
    if (!mon_field_rose(top, "directions", rose))
        return false;
    mon_field list = mon_field_get(top, "directions");
    return rose->count == 1 || rose->count == 4 || rose->count == 8 ||
           MON_FIELD_FAIL(&list, MON_HINT_ROSE, "must have 1, 4 or 8 names, not %d", rose->count);
}

static bool read_top(const mon_field *top, const mon_catalog_options *options, mon_catalog *catalog)
{
    // The version comes first: a newer catalog's keys are not slips.
    if (!check_version(top) ||
        !mon_field_keys(top, "clips: {walk: {frames: 8}}",
                        MON_WORDS("version", "cell", "pivot", "directions", "alpha_threshold",
                                  "camera", "clips", "source", "species", "output", "header",
                                  "rules", "look", "outline", "exports")) ||
        !read_cell_and_pivot(top, catalog) || !read_directions(top, &catalog->directions) ||
        !mon_field_int(top, "alpha_threshold", 1, 255, &catalog->alpha_threshold) ||
        !read_camera(top, &catalog->camera) || !mon_output_read(top, options, catalog) ||
        !mon_header_names_read(top, &catalog->header) || !mon_exports_read(top, options, catalog))
        return false;
    mon_rule_book rules = mon_rule_book_make(top->arena, options, catalog->cell);
    return mon_species_read(top, &rules, catalog) && mon_output_check(top, catalog);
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
    catalog->hash = mon_hash_bytes(bytes.data, bytes.size);
    for (size_t i = 0; i < catalog->species_count; i++) {
        const mon_identity *identity = catalog->species[i].identity;
        if (identity)
            catalog->hash = mon_hash_more(catalog->hash, &identity->token_hash, sizeof(mon_hash));
    }
    return true;
}

bool mon_catalog_has_default_name(const mon_catalog *catalog)
{
    return mon_text_equal_nocase(mon_path_name(catalog->path), MON_CATALOG_NAME);
}

bool mon_species_has_palette(const mon_species *species)
{
    return species->identity && species->identity->palette_count;
}

mon_sheet_shape mon_asset_shape(const mon_catalog *catalog, const mon_asset *asset)
{
    return (mon_sheet_shape){catalog->output.layout, catalog->cell, catalog->directions.count,
                             asset->frames};
}

mon_hash mon_asset_cells_hash(const mon_catalog *catalog, const mon_asset *asset)
{
    const int facts[] = {(int)catalog->output.layout, catalog->cell.width, catalog->cell.height,
                         asset->frames, catalog->alpha_threshold};
    return mon_hash_more(mon_hash_bytes(facts, sizeof facts), catalog->directions.order,
                         (size_t)catalog->directions.count * sizeof(mon_direction));
}
