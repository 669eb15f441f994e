// Packs each series by a catalog of its own, and measures it with the validator's functions. So a
// catalog is written only for art that packs, and the pivot which comes of it passes the checks.
#include <math.h>

#include "adopt/clip_words.h"
#include "adopt/source_keys.h"
#include "adopt/steps.h"
#include "catalog/read/top.h"
#include "emit/header/header.h"
#include "measure/floor.h"
#include "os/threads.h"
#include "pack/pack.h"
#include "pack/survey.h"
#include "validate/validate.h"

bool mon_adopt_parse(const mon_inventory *art, mon_arena *arena, const char *text,
                     mon_catalog *catalog, mon_error *error)
{
    mon_catalog_options options = {.rules = mon_rule_schemas, .rule_count = MON_RULE_COUNT};
    if (mon_catalog_parse(arena, (mon_bytes){text, strlen(text)}, art->options->catalog_path,
                          &options, catalog, error) &&
        mon_header_check_names(catalog, error))
        return true;
    mon_error cause = *error;
    mon_error_set(error, cause.kind, art->options->art_folder, (mon_mark){0},
                  "the catalog for this art would not load: %s", cause.message);
    return MON_HINT(error, "if the art is misread, give --pattern, --cell or --pivot");
}

bool mon_adopt_find_files(const mon_inventory *art, mon_arena *arena, const mon_catalog *catalog,
                          const mon_asset *asset, mon_source_files *files, mon_error *error)
{
    return mon_source_find(arena, art->store, catalog, asset, files, error) ||
           MON_HINT(error,
                    "mend the art's files or, if they are misread, give --pattern or --directions");
}

// A catalog of this series alone. Its cells are the frames as they are drawn, in the art's own
// order.
static const char *draft_of(const mon_inventory *art, mon_arena *arena, mon_art_series series)
{
    series.directions = series.drawn;
    series.cell = series.has_own_origins ? (mon_size){0} : series.frame_size;
    mon_source_keys keys = mon_source_keys_of(art, arena, &series);
    mon_buffer yaml = {0};
    mon_buffer_printf(&yaml, "version: 1\nalpha_threshold: %d\ncell: %s\ndirections: %s\n",
                      art->alpha_threshold, keys.values[MON_KEY_CELL],
                      keys.values[MON_KEY_DIRECTIONS]);
    if (series.cell.width)
        mon_buffer_printf(&yaml, "pivot: %s\n", keys.values[MON_KEY_PIVOT]);
    mon_buffer_printf(&yaml, "clips: {\"%s\": {frames: %s}}\nspecies: {\"%s\": {}}\nsource:\n",
                      series.clip, keys.values[MON_KEY_FRAMES], series.kind);
    for (int key = MON_KEY_PATH; key < MON_KEY_COUNT; key++)
        if (!mon_text_equal(keys.values[key], MON_KEY_UNSET))
            mon_buffer_printf(&yaml, "  %s: %s\n", mon_source_key_names[key], keys.values[key]);
    return mon_buffer_to_arena(arena, &yaml);
}

// The packer's own error would blame the catalog's cell, which the user has not written.
static bool check_one_size(const mon_inventory *art, const mon_art_series *series, mon_error *error)
{
    for (size_t i = 1; i < series->file_count && art->format == MON_SOURCE_IMAGE; i++) {
        mon_image image;
        if (!mon_adopt_load(art, series, &series->files[i], &image, error))
            return false;
        mon_image_free(&image);
    }
    return true;
}

static bool pack_draft(const mon_inventory *art, const mon_art_series *series, mon_arena *arena,
                       const mon_catalog *catalog, mon_asset *asset, mon_sheet *sheet,
                       mon_error *error)
{
    mon_source_files files;
    mon_survey survey;
    if (!mon_adopt_find_files(art, arena, catalog, asset, &files, error) ||
        !mon_source_read(arena, art->store, asset, &files, error))
        return false;
    if ((asset->open.cell || asset->open.frames) &&
        (!mon_survey_source(art->store, asset, &files, &survey, error) ||
         !mon_survey_apply(arena, &survey, survey.reach, art->options->art_folder, asset, error)))
        return false;
    return mon_pack_sheet(art->store, asset, &files, sheet, error) ||
           (error->kind == MON_ERROR_SOURCE && !asset->open.cell &&
            check_one_size(art, series, error) &&
            MON_HINT(error, "export a clip's files at one size, or with their origins"));
}

// Opposite views put a lopsided creature's weight on opposite sides.
static double axis_of(const mon_profile *profile)
{
    double sum = 0;
    int count = 0;
    for (int slot = 0; slot < profile->directions.count; slot++) {
        mon_direction d = profile->directions.order[slot];
        mon_moments view = mon_moments_of(mon_profile_stats(profile, d, 0), profile->frames);
        if (view.area > 0 && mon_rose_slot(&profile->directions, mon_direction_turn(d, 4)) >= 0) {
            sum += view.centre.x;
            count++;
        }
    }
    return count ? sum / count : NAN;
}

static mon_art_position position_of(const mon_profile *profile, mon_point pivot)
{
    const mon_point no_strays[MON_DIRECTION_COUNT] = {0};
    double slope = mon_ground_slope(mon_catalog_defaults.camera.elevation_deg);
    mon_art_position position = {.axis = axis_of(profile) - pivot.x,
                                 .lowest = mon_floor_depth(profile, no_strays),
                                 .scale = profile->scale};
    position.footing = position.lowest - slope * mon_floor_footprint(profile, profile->scale);
    double baseline = mon_floor_baseline(profile, pivot);
    position.floor = isnan(baseline) ? position.footing : baseline;
    return position;
}

static mon_reach reach_of(const mon_profile *profile)
{
    mon_reach reach = mon_no_reach;
    for (int i = 0; i < profile->directions.count * profile->frames; i++) {
        mon_rect box = mon_profile_drawn_bounds(
            profile, profile->directions.order[i / profile->frames], i % profile->frames);
        if (box.width)
            mon_reach_add(&reach,
                          (mon_reach){-box.x, box.x + box.width, -box.y, box.y + box.height}, 0);
    }
    return reach;
}

static void measure_sheet(const mon_inventory *art, mon_art_series *series, const mon_asset *asset,
                          const mon_sheet *sheet)
{
    mon_profile profile = mon_profile_make(asset, sheet, 0);
    series->measured_frames = profile.frames;
    series->position = position_of(&profile, asset->geometry.pivot);
    // These are drawn flat and centred, with no depth for the feet to reach into.
    if (art->has_known_sheets) {
        series->position.floor = series->position.footing = series->position.lowest;
        series->position.axis = series->frame_size.width / 2.0;
    }
    series->reach = reach_of(&profile);
    if (art->in_degrees || (series->order.count == 4 && !art->has_known_sheets))
        mon_facing_measure(&series->facing, sheet, art->alpha_threshold);
    if (art->in_degrees && profile.directions.count == MON_DIRECTION_COUNT &&
        mon_clip_sense_of(series->clip).walks)
        series->northward = mon_adopt_northward(&profile);
    if (series == mon_adopt_reference_of(art, series))
        series->profile = profile;
    else
        mon_profile_free(&profile);
}

static bool measure_series(void *context, size_t index, mon_error *error)
{
    const mon_inventory *art = context;
    mon_art_series *series = &art->series[index];
    mon_arena scratch = {0};
    mon_catalog catalog;
    bool ok = mon_adopt_parse(art, &scratch, draft_of(art, &scratch, *series), &catalog, error);
    if (ok) {
        mon_asset asset = catalog.assets[0];
        mon_sheet sheet = {0};
        ok = pack_draft(art, series, &scratch, &catalog, &asset, &sheet, error);
        if (ok)
            measure_sheet(art, series, &asset, &sheet);
        mon_sheet_free(&sheet);
    }
    mon_arena_free(&scratch);
    return ok;
}

bool mon_adopt_measure(mon_inventory *art, mon_error *error)
{
    for (const mon_art_series *s = art->series; s < art->series + art->series_count; s++) {
        if (s->frames <= MON_MAX_FRAMES &&
            MON_MAX(s->frame_size.width, s->frame_size.height) <= MON_MAX_CELL_SIDE)
            continue;
        mon_error_set(error, MON_ERROR_LIMIT, mon_inventory_path(art, art->arena, s->files->path),
                      (mon_mark){0},
                      "the clip has %d frame%s of %dx%d, past the limit of %d frames or %d a side",
                      s->frames, mon_plural((size_t)s->frames), s->frame_size.width,
                      s->frame_size.height, MON_MAX_FRAMES, MON_MAX_CELL_SIDE);
        return MON_HINT(error, "if it is misread, give --pattern, --cell or --directions");
    }
    return mon_parallel_for(art->series_count, mon_inventory_jobs(art), measure_series, art, error);
}
