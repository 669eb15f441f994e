#include "catalog/catalog.h"

#include <stdio.h>
#include <stdlib.h>

#include "base/text.h"
#include "catalog/identity.h"
#include "os/path.h"

#define EVERY_DIRECTION                                                                            \
    {                                                                                              \
        8,                                                                                         \
        {                                                                                          \
            MON_S, MON_SW, MON_W, MON_NW, MON_N, MON_NE, MON_E, MON_SE                             \
        }                                                                                          \
    }

const mon_geometry mon_default_geometry = {{48, 56}, {24, 47}, EVERY_DIRECTION};

const mon_catalog mon_catalog_defaults = {
    .directions = EVERY_DIRECTION,
    .alpha_threshold = 128,
    // The elevation is atan(0.5).
    .camera = {.elevation_deg = 26.565051, .pixels_per_meter = 24},
};

const mon_model mon_default_model = {.scale = 1, .outline = true};

bool mon_has_model_extension(const char *path)
{
    static const char *const extensions[] = {".py", ".blend", ".glb", ".gltf", ".fbx"};
    for (size_t i = 0; i < MON_COUNT_OF(extensions); i++)
        if (mon_text_ends_nocase(path, extensions[i]))
            return true;
    return false;
}

bool mon_catalog_has_default_name(const mon_catalog *catalog)
{
    return mon_text_equal_nocase(mon_path_name(catalog->path), MON_CATALOG_NAME);
}

bool mon_species_has_palette(const mon_species *species)
{
    return species->identity && species->identity->palette_count;
}

// 12 × 0.8 is to be 9.6 in every output, not 9.600000000000001.
double mon_species_fps(const mon_species *species, double fps)
{
    char text[32];
    (void)snprintf(text, sizeof text, "%.6g", fps * species->fps_scale);
    return strtod(text, NULL);
}

void mon_asset_settle(mon_catalog *catalog, const mon_asset *settled)
{
    mon_asset *asset = (mon_asset *)&catalog->assets[settled->index];
    *asset = *settled;
    asset->unsettled = false;
    mon_hash hash = mon_hash_more(asset->index, &asset->geometry, sizeof asset->geometry);
    hash = mon_hash_more(hash + (mon_hash)asset->timeline.frames, &asset->timeline.fps,
                         sizeof asset->timeline.fps);
    // A sum does not depend on the order in which assets are settled.
    catalog->hash += mon_hash_more(hash, &asset->frame_area, sizeof asset->frame_area);
}

void mon_asset_set_frame(mon_catalog *catalog, size_t index, mon_size size, mon_point origin)
{
    mon_source *source = (mon_source *)&catalog->assets[index].source;
    source->framing.size = size;
    source->framing.origin = origin;
    source->awaits_lock = false;
}

mon_sheet_shape mon_asset_shape(const mon_asset *asset)
{
    return (mon_sheet_shape){asset->layout, asset->geometry.cell, asset->geometry.directions.count,
                             asset->timeline.frames};
}

// How many blocks of `downscale` pixels it takes to reach `length` pixels from the origin.
static int blocks_to(int length, int block)
{
    return length > 0 ? (length + block - 1) / block : length / block;
}

mon_rect mon_frame_area(const mon_asset *asset, mon_size size, mon_point origin)
{
    int block = asset->source.framing.downscale;
    mon_point before = {blocks_to(origin.x, block), blocks_to(origin.y, block)};
    return (mon_rect){asset->geometry.pivot.x - before.x, asset->geometry.pivot.y - before.y,
                      before.x + blocks_to(size.width - origin.x, block),
                      before.y + blocks_to(size.height - origin.y, block)};
}

bool mon_asset_check_size(const mon_asset *asset, const char *file, mon_error *error)
{
    mon_size size = mon_sheet_size(mon_asset_shape(asset));
    return (uint64_t)size.width * (uint64_t)size.height <= MON_IMAGE_MAX_PIXELS ||
           MON_FAIL_AT(error, MON_ERROR_LIMIT, file, asset->mark,
                       "'%s' needs a sheet of %dx%d, past the limit of %zu Mi pixels in an image",
                       asset->id, size.width, size.height, MON_IMAGE_MAX_PIXELS >> 20) ||
           MON_HINT(error, "use fewer frames or a smaller cell");
}

double mon_asset_limit(const mon_asset *asset, int rule, int limit, double scale)
{
    const mon_rule_setting *setting = &asset->rules[rule];
    double value = setting->limits[limit];
    for (int power = 0; power < setting->scale_powers[limit]; power++)
        value *= scale;
    return value;
}

mon_hash mon_asset_cells_hash(const mon_asset *asset)
{
    mon_sheet_shape shape = mon_asset_shape(asset);
    mon_hash hash = mon_hash_more((mon_hash)asset->alpha_threshold, &shape, sizeof shape);
    return mon_hash_more(hash, asset->geometry.directions.order,
                         (size_t)shape.directions * sizeof(mon_direction));
}
