#include "source/load.h"

#include "image/decode.h"
#include "image/png/png.h"

#define EXPORT_AGAIN "export the pass again, together with its colour"

// An atlas has none: it may pack and trim a pass in another way than the colour.
static bool size_of(const mon_asset *asset, const mon_source_file *file, mon_size *size,
                    mon_error *error)
{
    mon_source_format format = asset->source.format;
    *size = format == MON_SOURCE_ASEPRITE ? file->document->aseprite.size : (mon_size){0};
    if (format != MON_SOURCE_IMAGE || mon_png_size(file->contents, size))
        return true;
    mon_image image;
    if (!mon_image_decode(file->contents, file->path, &image, error))
        return false;
    *size = (mon_size){image.width, image.height};
    mon_image_free(&image);
    return true;
}

static bool pair(const mon_asset *asset, mon_source_file *file, const mon_source_file *color,
                 mon_error *error)
{
    mon_size own, wanted;
    file->color = color;
    return size_of(asset, file, &own, error) && size_of(asset, color, &wanted, error) &&
           (mon_size_equal(own, wanted) ||
            MON_FAIL(error, MON_ERROR_SOURCE, file->path,
                     "the %s pass of %s is %dx%d, but its colour, %s, is %dx%d",
                     mon_pass_names[asset->pass], asset->id, own.width, own.height, color->path,
                     wanted.width, wanted.height) ||
            MON_HINT(error, EXPORT_AGAIN));
}

static bool blame_pass(const mon_asset *asset, mon_error *error)
{
    const char *name = mon_pass_names[asset->pass];
    mon_error found = *error;
    return MON_FAIL(error, MON_ERROR_MISSING, found.file, "no such file, so %s has no %s pass",
                    asset->id, name) ||
           MON_HINT(error,
                    "draw it, give the pass another `path`, or turn the pass off for that species "
                    "or clip with passes: {%s: false}",
                    name);
}

bool mon_source_load(mon_arena *arena, mon_source_store *store, const mon_catalog *catalog,
                     const mon_asset *asset, mon_source_files *found, mon_error *error)
{
    if (!mon_source_find(arena, store, catalog, asset, found, error) ||
        !mon_source_read(arena, store, asset, found, error))
        return asset->pass && error->kind == MON_ERROR_MISSING && blame_pass(asset, error);
    if (!asset->pass)
        return true;
    mon_asset in_color = *asset;
    in_color.pass = MON_PASS_COLOR;
    in_color.source.path = catalog->assets[asset->index].source.path;
    mon_source_files color;
    if (!mon_source_load(arena, store, catalog, &in_color, &color, error))
        return false;
    if (color.count != found->count)
        return MON_FAIL(error, MON_ERROR_SOURCE, found->files->path,
                        "the %s pass of %s has %zu files, but its colour has %zu",
                        mon_pass_names[asset->pass], asset->id, found->count, color.count) ||
               MON_HINT(error, EXPORT_AGAIN);
    for (mon_source_file *file = found->files; file < found->files + found->count; file++)
        if (!pair(asset, file, mon_source_file_of(&color, file->direction, file->frame), error))
            return false;
    return true;
}
