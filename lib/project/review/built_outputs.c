#include "project/review/built_outputs.h"

#include <limits.h>
#include <string.h>

#include "base/text.h"
#include "catalog/read/geometry.h"
#include "catalog/read/timing.h"
#include "emit/manifest.h"
#include "image/png/png.h"
#include "os/path.h"
#include "project/check/read_outputs.h"
#include "yaml/fields.h"

enum { MAX_ID_LENGTH = 2 * MON_MAX_NAME_LENGTH + 1 };

static bool read_version(const mon_field *top, mon_error *error)
{
    mon_field field = mon_field_get(top, "version");
    int version = 0;
    if (!mon_field_int(top, "version", 1, INT_MAX, &version))
        return false;
    if (version > MON_MANIFEST_VERSION)
        return MON_FAIL_AT(error, MON_ERROR_LIMIT, top->file, field.mark,
                           "the manifest is version %d, and this release reads up to version %d",
                           version, MON_MANIFEST_VERSION) ||
               MON_HINT(error, "upgrade monster-assets");
    return version || MON_FAIL(error, MON_ERROR_SYNTAX, top->file,
                               "this is not a manifest: it has no 'version'");
}

static bool require_fields(const mon_field *entry)
{
    static const char *const keys[] = {"id",           "sheet",   "layout",  "frame_width",
                                       "frame_height", "pivot_x", "pivot_y", "directions",
                                       "frames",       "fps",     "loop"};
    for (size_t i = 0; i < MON_COUNT_OF(keys); i++)
        if (!mon_field_require(entry, keys[i], ""))
            return false;
    return true;
}

static bool read_shape(const mon_field *entry, mon_built_asset *asset)
{
    mon_geometry *geometry = &asset->geometry;
    if (!mon_field_layout(entry, "layout", &asset->layout) ||
        !mon_field_extent(entry, "frame_width", MON_MAX_CELL_SIDE, &geometry->cell.width) ||
        !mon_field_extent(entry, "frame_height", MON_MAX_CELL_SIDE, &geometry->cell.height) ||
        !mon_field_extent(entry, "frames", MON_MAX_FRAMES, &asset->timeline.frames) ||
        !mon_field_rose(entry, "directions", &geometry->directions))
        return false;
    if (!geometry->directions.count)
        return MON_FIELD_FAIL(entry, "", "has no directions");
    const int most_cells = MON_DIRECTION_COUNT * MON_MAX_FRAMES;
    if (asset->layout == MON_LAYOUT_WRAP &&
        (!mon_field_require(entry, "columns", "") ||
         !mon_field_extent(entry, "columns", most_cells, &asset->columns)))
        return false;
    mon_size size = mon_sheet_size(mon_built_shape(asset));
    return (uint64_t)size.width * (uint64_t)size.height <= MON_IMAGE_MAX_PIXELS ||
           MON_FIELD_PAST_LIMIT(entry, "",
                                "needs a sheet of %dx%d, past the limit of %zu Mi pixels",
                                size.width, size.height, MON_IMAGE_MAX_PIXELS >> 20);
}

static bool read_asset(const mon_field *entry, mon_built_asset *asset)
{
    if (!mon_field_mapping(entry, "") || !require_fields(entry))
        return false;
    mon_field id = mon_field_get(entry, "id");
    const mon_yaml *hash = mon_yaml_get(entry->node, "pixel_hash");
    asset->id = id.node->text;
    asset->pixel_hash = hash ? hash->text : "";
    if (!*asset->id || strlen(asset->id) > MAX_ID_LENGTH)
        return mon_field_reject(&id, "the ID of an asset", "");
    return mon_field_path(entry, "sheet", &asset->sheet_path) && read_shape(entry, asset) &&
           mon_field_int(entry, "pivot_x", 0, asset->geometry.cell.width,
                         &asset->geometry.pivot.x) &&
           mon_field_int(entry, "pivot_y", 0, asset->geometry.cell.height,
                         &asset->geometry.pivot.y) &&
           mon_manifest_read_timing(entry, &asset->timeline) &&
           mon_field_events(entry, &asset->timeline) &&
           mon_field_bool(entry, "loop", &asset->timeline.loop);
}

static const char *add_file(mon_arena *arena, mon_built_outputs *outputs, const char *listed)
{
    const char *path = mon_path_join(arena, mon_path_folder(arena, outputs->manifest), listed);
    *MON_PUSH(arena, outputs->files.names, outputs->files.count) = path;
    return path;
}

static void read_passes(const mon_field *entry, mon_built_outputs *outputs, mon_built_asset *asset)
{
    mon_field passes = mon_field_get(entry, "passes");
    for (int pass = MON_PASS_NORMAL; pass < MON_PASS_COUNT; pass++) {
        mon_field own = mon_field_get(&passes, mon_pass_names[pass]);
        if (!own.node)
            continue;
        asset->pass_hashes[pass] = mon_field_text(&own, "pixel_hash");
        add_file(entry->arena, outputs, mon_field_text(&own, "sheet"));
    }
}

static bool read_assets(const mon_field *top, mon_built_outputs *outputs, mon_error *error)
{
    mon_arena *arena = top->arena;
    mon_field list = mon_field_get(top, "assets");
    if (!list.node || list.node->type != MON_YAML_LIST)
        return MON_FAIL(error, MON_ERROR_SYNTAX, top->file,
                        "this is not a manifest: it has no list of 'assets'");
    outputs->asset_count = list.node->count;
    outputs->assets = MON_NEW(arena, mon_built_asset, outputs->asset_count);
    for (size_t i = 0; i < outputs->asset_count; i++) {
        mon_built_asset *asset = &outputs->assets[i];
        mon_field entry = list;
        entry.node = list.node->values[i];
        entry.mark = entry.node->mark;
        const mon_yaml *id = mon_yaml_get(entry.node, "id");
        entry.key = id && *id->text ? id->text : mon_text_format(arena, "assets[%zu]", i);
        if (!read_asset(&entry, asset))
            return false;
        const void **known = mon_name_table_at(arena, &outputs->by_id, asset->id);
        if (*known)
            return MON_FIELD_FAIL(&entry, "", "is listed twice");
        *known = asset;
        asset->sheet_path = add_file(arena, outputs, asset->sheet_path);
        read_passes(&entry, outputs, asset);
    }
    return true;
}

bool mon_built_outputs_load(mon_arena *arena, const mon_catalog *catalog, const char *manifest,
                            mon_built_outputs *outputs, mon_error *error)
{
    *outputs = (mon_built_outputs){.manifest = manifest};
    add_file(arena, outputs, mon_path_name(manifest));

    mon_field top = {.arena = arena, .file = manifest, .error = error};
    if (!mon_manifest_load(arena, catalog, manifest, &top.node, error))
        return false;
    if (!read_version(&top, error) || !read_assets(&top, outputs, error)) {
        // The readers of fields speak of the catalog, which people write. Nobody writes this file.
        if (error->kind == MON_ERROR_CATALOG) {
            error->kind = MON_ERROR_SYNTAX;
            error->hint[0] = '\0';
        }
        return false;
    }
    const mon_yaml *exports = mon_yaml_get(top.node, "exports");
    for (size_t i = 0; exports && i < exports->count; i++) {
        const mon_yaml *file = mon_yaml_get(exports->values[i], "file");
        if (file)
            add_file(arena, outputs, file->text);
    }
    return true;
}

bool mon_built_sheet_decode(const mon_built_asset *asset, mon_bytes png, mon_sheet *sheet,
                            mon_error *error)
{
    mon_sheet_shape shape = mon_built_shape(asset);
    mon_size size = mon_sheet_size(shape);
    mon_png_contents found;
    return mon_sheet_decode(png, asset->sheet_path, shape, sheet, &found, error) &&
           (sheet->cells || MON_FAIL(error, MON_ERROR_IMAGE, asset->sheet_path,
                                     "the sheet is %dx%d, but its manifest describes one of %dx%d",
                                     found.size.width, found.size.height, size.width, size.height));
}
