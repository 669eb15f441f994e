#include "catalog/catalog.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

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
static double to_6_digits(double value)
{
    char text[32];
    (void)snprintf(text, sizeof text, "%.6g", value);
    return strtod(text, NULL);
}

double mon_species_fps(const mon_species *species, double fps)
{
    return to_6_digits(fps * species->fps_scale);
}

void mon_asset_set_durations(mon_arena *arena, mon_asset *asset, const double *durations_ms,
                             int count)
{
    double *scaled = MON_NEW(arena, double, (size_t)count);
    double total = 0;
    for (int i = 0; i < count; i++) {
        scaled[i] = to_6_digits(durations_ms[i] / asset->species->fps_scale);
        total += scaled[i];
    }
    asset->timeline.durations_ms = scaled;
    asset->timeline.fps = to_6_digits(1000 * count / total);
}

static bool check_cues(const mon_asset *asset, const char *noun, const mon_cue *cue,
                       const char *file, mon_error *error)
{
    int frames = asset->timeline.frames;
    return !cue->count || cue->frames[cue->count - 1] < frames ||
           MON_FAIL_AT(error, MON_ERROR_CATALOG, file, cue->mark,
                       "%s '%s' is on frame %d, but %s has %d frame%s, so the last is %d", noun,
                       cue->name, cue->frames[cue->count - 1], asset->id, frames,
                       mon_plural((size_t)frames), frames - 1) ||
           MON_HINT(error,
                    "frames count from 0; to change them for one species, set `%ss` in that "
                    "species' clip",
                    noun);
}

bool mon_asset_check_timing(const mon_asset *asset, const char *file, mon_error *error)
{
    const mon_timeline *timeline = &asset->timeline;
    mon_written_durations written = asset->written_durations;
    if (written.count && written.count != timeline->frames)
        return MON_FAIL_AT(error, MON_ERROR_CATALOG, file, written.mark,
                           "`durations_ms` lists %d duration%s, but %s has %d frame%s",
                           written.count, mon_plural((size_t)written.count), asset->id,
                           timeline->frames, mon_plural((size_t)timeline->frames)) ||
               MON_HINT(error, "give one duration for each frame, in the order of play");
    for (size_t i = 0; i < timeline->event_count; i++)
        if (!check_cues(asset, "event", &timeline->events[i], file, error))
            return false;
    for (size_t i = 0; i < asset->point_count; i++)
        if (!check_cues(asset, "point", &asset->points[i].cue, file, error))
            return false;
    return true;
}

void mon_asset_settle(mon_catalog *catalog, const mon_asset *settled)
{
    mon_asset *asset = (mon_asset *)&catalog->assets[settled->index];
    *asset = *settled;
    asset->unsettled = false;
    mon_hash hash = mon_hash_more(mon_hash_bytes(asset->id, strlen(asset->id)), &asset->geometry,
                                  sizeof asset->geometry);
    hash = mon_hash_more(hash + (mon_hash)asset->timeline.frames, &asset->timeline.fps,
                         sizeof asset->timeline.fps);
    if (asset->timeline.durations_ms)
        hash = mon_hash_more(hash, asset->timeline.durations_ms,
                             (size_t)asset->timeline.frames * sizeof(double));
    hash = mon_hash_more(hash, &asset->frame_area, sizeof asset->frame_area);
    // A sum does not depend on the order in which assets are settled.
    catalog->hash += hash;
    ((mon_species *)asset->species)->hash += hash;
}

void mon_asset_set_frame(mon_catalog *catalog, size_t index, mon_size size, mon_point origin)
{
    mon_source *source = (mon_source *)&catalog->assets[index].source;
    source->framing.size = size;
    source->framing.origin = origin;
    source->awaits_lock = false;
}

mon_hash mon_atlas_settings_hash(const mon_atlas_settings *settings)
{
    const int values[] = {settings->max_size,    settings->padding, settings->extrude,
                          settings->trim,        settings->bleed,   settings->premultiply,
                          settings->power_of_two};
    return mon_hash_bytes(values, sizeof values);
}

mon_asset mon_asset_in_pass(mon_arena *arena, const mon_asset *asset, int pass)
{
    mon_asset copy = *asset;
    const mon_pass_settings *settings = asset->passes[pass];
    if (!settings)
        return copy;
    copy.pass = pass;
    copy.source.path = settings->path;
    if (settings->layers) {
        copy.source.layers = settings->layers;
        copy.source.layer_count = settings->layer_count;
    }
    int stem_length = (int)(strlen(asset->sheet_path) - strlen(".png"));
    copy.sheet_path =
        mon_text_format(arena, "%.*s.%s.png", stem_length, asset->sheet_path, mon_pass_names[pass]);
    return copy;
}

mon_sheet_shape mon_asset_shape(const mon_asset *asset)
{
    return (mon_sheet_shape){asset->layout, asset->geometry.cell, asset->geometry.directions.count,
                             asset->timeline.frames, asset->max_side};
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
    int width = asset->geometry.cell.width;
    if (asset->layout == MON_LAYOUT_WRAP && width > asset->max_side)
        return MON_FAIL_AT(error, MON_ERROR_CATALOG, file, asset->mark,
                           "the cell of '%s' is %d px wide, but `output.max_side` is %d", asset->id,
                           width, asset->max_side) ||
               MON_HINT(error, "raise `output.max_side` to at least %d, or use a narrower cell",
                        width);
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
