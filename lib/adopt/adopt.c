#include "adopt/adopt.h"

#include "adopt/steps.h"
#include "os/path.h"
#include "source/find/files.h"

static bool check_any_left(const mon_inventory *art, mon_error *error)
{
    if (art->series_count)
        return true;
    mon_error_set(error, MON_ERROR_USAGE, art->options->art_folder, (mon_mark){0},
                  "the images' paths do not follow one pattern; the first that does not fit is %s",
                  art->first_unused_image);
    return MON_HINT(
        error,
        "describe their paths with --pattern, such as '{kind}/{clip}_{direction}_{frame}.png'");
}

// Sizes are found before names, because a stray image that is not a sheet would mislead the search
// for names.
static bool read_series(mon_inventory *art, mon_error *error)
{
    mon_adopt_drop_copies(art);
    if (!art->options->pattern)
        mon_adopt_find_direction_words(art);
    mon_adopt_find_known_sheets(art);
    if (art->has_known_sheets)
        return mon_adopt_sample(art, error);
    if (!(art->options->pattern ? mon_adopt_match_pattern : mon_adopt_assign_roles)(art, error))
        return false;
    mon_inventory_group(art);
    return check_any_left(art, error) && mon_adopt_sample(art, error) &&
           mon_adopt_find_frame_sizes(art, error) && check_any_left(art, error) &&
           mon_adopt_find_directions(art, error) && check_any_left(art, error) &&
           mon_adopt_find_names(art, error) && check_any_left(art, error);
}

static bool find_relative_folder(mon_inventory *art, mon_error *error)
{
    mon_arena *arena = art->arena;
    art->relative_folder = mon_path_relative(
        arena, mon_path_folder(arena, art->options->catalog_path), art->options->art_folder);
    if (mon_path_is_absolute(art->relative_folder))
        return MON_FAIL(error, MON_ERROR_USAGE, art->options->art_folder,
                        "the art is on another drive than the project, and a catalog's paths "
                        "cannot name a drive") ||
               MON_HINT(error, "start the project on that drive, or copy the art to this one");
    if (mon_inventory_can_spell(arena, art->relative_folder))
        return true;
    mon_error_set(error, MON_ERROR_USAGE, art->options->art_folder, (mon_mark){0},
                  "a catalog's path cannot hold braces, backslashes or unprintable characters");
    return MON_HINT(error, "start the project inside this folder, or rename it");
}

// Loads the catalog and finds its files as `build` will, so that `init` never writes a catalog
// whose files are missing.
static bool try_catalog(const mon_inventory *art, const char *text, mon_error *error)
{
    mon_catalog catalog;
    if (!mon_adopt_parse(art, art->arena, text, &catalog, error))
        return false;
    bool ok = true;
    for (size_t i = 0; ok && i < catalog.asset_count; i++) {
        mon_source_files found;
        ok = mon_adopt_find_files(art, art->arena, &catalog, &catalog.assets[i], &found, error);
    }
    return ok;
}

static bool check_any_found(const mon_inventory *art, mon_error *error)
{
    return art->file_count ||
           MON_FAIL(error, MON_ERROR_MISSING, art->options->art_folder,
                    "there are no sprites or models in this folder or under it") ||
           MON_HINT(error, "give --from the folder that holds the frames, sheets or models");
}

static bool adopt_sprites(mon_inventory *art, mon_error *error)
{
    for (size_t i = 0; i < art->model_count; i++)
        mon_inventory_skip(art, art->models[i], "a model, in a folder that is read as sprites");
    if (!mon_adopt_open_containers(art, error) || !check_any_found(art, error) ||
        !read_series(art, error))
        return false;
    mon_adopt_spell_names(art);
    if (!mon_adopt_measure(art, error))
        return false;
    mon_adopt_orient(art);
    mon_adopt_add_reflections(art);
    if (!mon_adopt_check_direction_count(art, error))
        return false;
    mon_adopt_doubt_split_timelines(art);
    mon_adopt_place_pivot(art);
    mon_adopt_find_variants(art);
    art->result->catalog = mon_adopt_write_catalog(art);
    art->result->left_out = art->unused_images;
    if (art->unused_images)
        MON_DOUBT(art, "files",
                  "%zu image%s left out, such as %s; -v lists each with its reason; to add a "
                  "species whose files are named differently, give it its own `source: {path: "
                  "...}` in the catalog",
                  art->unused_images, art->unused_images == 1 ? " is" : "s are",
                  art->first_unused_image);
    return try_catalog(art, art->result->catalog, error);
}

bool mon_adopt_art(mon_arena *arena, const mon_adopt_options *options, mon_adopt_result *result,
                   mon_error *error)
{
    *result = (mon_adopt_result){0};
    mon_inventory art = {
        .arena = arena, .options = options, .result = result, .store = mon_source_store_new()};
    bool ok = find_relative_folder(&art, error) && mon_adopt_walk(&art, error) &&
              (mon_adopt_prefers_models(&art) ? mon_adopt_models : adopt_sprites)(&art, error);
    for (size_t i = 0; i < art.series_count; i++)
        mon_profile_free(&art.series[i].profile);
    mon_source_store_free(art.store);
    return ok;
}
