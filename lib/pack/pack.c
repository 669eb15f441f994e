#include "pack/pack.h"

#include <string.h>

#include "catalog/read/framing.h"
#include "catalog/read/placement.h"
#include "image/decode.h"
#include "image/transform.h"
#include "pack/cutter.h"
#include "source/frame_layout.h"

// Unless its frames move, a file of the sheet's size has each in its cell already.
static bool is_the_sheet(const mon_cutter *cutter, const mon_image *art, mon_frame_grid grid)
{
    const mon_source *source = &cutter->asset->source;
    mon_size size = mon_sheet_size(mon_asset_shape(cutter->asset));
    mon_placement plain = mon_placement_plain(cutter->catalog->geometry.directions);
    bool has_gaps = grid.margin.x || grid.margin.y || grid.spacing.x || grid.spacing.y;
    return art->width == size.width && art->height == size.height && !has_gaps &&
           !grid.by_columns && !source->mirror &&
           mon_framing_gives_cells(&source->framing, cutter->catalog) &&
           memcmp(&source->placement, &plain, sizeof plain) == 0;
}

// May take `art` for the sheet, and leave it zeroed.
static void add_frames(mon_cutter *cutter, const mon_source_file *file, mon_image *art,
                       mon_frame_grid grid)
{
    const mon_source *source = &cutter->asset->source;
    if (source->framing.color_key.a)
        mon_image_clear_colour(art, source->framing.color_key);
    if (is_the_sheet(cutter, art, grid)) {
        // Copying it onto itself clears the colour under alpha 0.
        mon_image_copy(art, (mon_point){0, 0}, art, (mon_rect){0, 0, art->width, art->height});
        cutter->sheet = *art;
        *art = (mon_image){0};
        return;
    }
    for (int slot = 0; slot < grid.shape.directions; slot++) {
        mon_source_frame frame = {.path = file->path, .art = art, .direction = file->direction};
        if (file->direction == MON_DIRECTION_NONE)
            frame.direction = source->placement.faces[source->placement.labels.order[slot]];
        for (int i = 0; i < grid.shape.frames; i++) {
            frame.area = mon_frame_grid_area(grid, slot, i);
            frame.number = file->frame == MON_ALL_FRAMES ? i : file->frame;
            mon_cutter_add(cutter, frame);
        }
    }
}

static bool add_file(mon_cutter *cutter, const mon_source_file *file, mon_error *error)
{
    mon_image art;
    if (!mon_image_decode(file->contents, file->path, &art, error))
        return false;
    mon_frame_grid grid;
    bool ok = mon_frame_layout(cutter->catalog, cutter->asset, file,
                               (mon_size){art.width, art.height}, &grid, error);
    if (ok)
        add_frames(cutter, file, &art, grid);
    mon_image_free(&art);
    return ok;
}

bool mon_pack_sheet(const mon_catalog *catalog, const mon_asset *asset,
                    const mon_source_files *source, mon_image *sheet, mon_error *error)
{
    mon_cutter cutter = mon_cutter_start(catalog, asset, source);
    bool ok = true;
    for (size_t i = 0; ok && i < source->count; i++)
        ok = add_file(&cutter, &source->files[i], error);
    ok = ok && mon_cutter_check(&cutter, error);
    if (!ok)
        mon_image_free(&cutter.sheet);
    *sheet = cutter.sheet;
    return ok;
}

mon_hash mon_pack_settings_hash(const mon_catalog *catalog, const mon_asset *asset)
{
    const mon_source *source = &asset->source;
    const mon_framing *framing = &source->framing;
    // The pivot alone moves no pixel, unless art is reflected about it.
    const int settings[] = {
        source->has_layout ? (int)source->layout : -1,
        source->by_columns,
        source->mirror ? catalog->geometry.pivot.x : -1,
        framing->size.width,
        framing->size.height,
        framing->origin.x - catalog->geometry.pivot.x * framing->downscale,
        framing->origin.y - catalog->geometry.pivot.y * framing->downscale,
        framing->downscale,
        framing->margin.x,
        framing->margin.y,
        framing->spacing.x,
        framing->spacing.y,
    };
    mon_hash hash =
        mon_hash_more(mon_asset_cells_hash(asset), &source->placement, sizeof source->placement);
    hash = mon_hash_more(hash, &framing->color_key, sizeof framing->color_key);
    return mon_hash_more(hash, settings, sizeof settings);
}
