#include "source/weight.h"

#include "os/file.h"
#include "source/reader.h"
#include "sprite/sheet_pixels.h"

// As it is inflated, as pixels, reduced, and reflected.
enum { COPIES_OF_A_FRAME = 4 };

// The size of the frames if the catalog gives it, or else that of the part of them in the cell.
static mon_sheet_shape frames_of(const mon_asset *asset)
{
    const mon_framing *framing = &asset->source.framing;
    mon_sheet_shape shape = mon_asset_shape(asset);
    shape.cell = framing->any_size ? (mon_size){shape.cell.width * framing->downscale,
                                                shape.cell.height * framing->downscale}
                                   : framing->size;
    return shape;
}

static mon_source_weight weigh_files(const mon_asset *asset, mon_source_files found)
{
    enum { HEADER_SIZE = 32, IS_INTERLACED = 28 };
    char header[HEADER_SIZE] = "";
    mon_bytes start = {header, sizeof header};
    size_t file_size = mon_file_peek(found.files->path, header, &start.size);
    mon_sheet_shape frames = frames_of(asset);
    size_t frame_bytes = COPIES_OF_A_FRAME * sizeof(mon_rgba) * mon_pixel_count(frames.cell);
    if (asset->source.format != MON_SOURCE_IMAGE)
        return (mon_source_weight){file_size, frame_bytes};

    mon_size size = {0};
    size_t pixels =
        mon_png_size(start, &size)
            ? MON_MIN(mon_pixel_count(size), MON_IMAGE_MAX_PIXELS)
            : mon_pixel_count(frames.cell) * (size_t)mon_sheet_cell_count(frames) / found.count;
    // A small image is there twice while it is inflated.
    size_t held = (pixels + MON_MIN(pixels, MON_LARGE_IMAGE_PIXELS)) * sizeof(mon_rgba);
    if (pixels > MON_LARGE_IMAGE_PIXELS && size.width && !header[IS_INTERLACED] &&
        found.files->frame == MON_ALL_FRAMES && mon_source_decodes_in_bands(asset))
        held = (MON_LARGE_IMAGE_PIXELS + MON_BAND_PIXELS) * sizeof(mon_rgba);
    return (mon_source_weight){file_size * found.count, held + frame_bytes};
}

mon_source_weight mon_source_weigh(mon_source_store *store, const mon_catalog *catalog,
                                   const mon_asset *asset)
{
    // Looking at the files would slow a run in which nothing has changed, so for a small clip the
    // most that they could be will do.
    mon_sheet_shape frames = frames_of(asset);
    size_t pixels = mon_pixel_count(frames.cell) * (size_t)mon_sheet_cell_count(frames);
    if (!asset->unsettled && !asset->source.framing.region.width && pixels <= MON_BAND_PIXELS / 2)
        return (mon_source_weight){pixels * sizeof(mon_rgba) / 2, 2 * pixels * sizeof(mon_rgba)};

    mon_arena scratch = {0};
    mon_source_files found;
    mon_source_weight weight = {0};
    if (mon_source_find(&scratch, store, catalog, asset, &found, NULL) && found.count)
        weight = weigh_files(asset, found);
    mon_arena_free(&scratch);
    return weight;
}
