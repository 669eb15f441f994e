#include "pack/pack.h"

#include "image/png.h"
#include "pack/frame_layout.h"

// One frame of the clip, and where it lies in a decoded file.
typedef struct {
    mon_direction direction;
    int frame;
    mon_rect area;
} located_frame;

static located_frame locate(const mon_catalog *catalog, const mon_source_file *file,
                            mon_sheet_shape layout, int slot, int frame)
{
    return (located_frame){
        .direction = file->direction == MON_DIRECTION_NONE ? catalog->directions.order[slot]
                                                           : file->direction,
        .frame = file->frame == MON_ALL_FRAMES ? frame : file->frame,
        .area = mon_sheet_cell(layout, slot, frame),
    };
}

static void place(const mon_catalog *catalog, const mon_asset *asset, const mon_image *art,
                  located_frame frame, mon_image *sheet)
{
    int slot = mon_rose_slot(&catalog->directions, frame.direction);
    mon_rect cell = mon_sheet_cell(mon_asset_shape(catalog, asset), slot, frame.frame);
    mon_image_copy(sheet, (mon_point){cell.x, cell.y}, art, frame.area);
}

static void place_all(const mon_catalog *catalog, const mon_asset *asset,
                      const mon_source_file *file, mon_sheet_shape layout, mon_image *art,
                      mon_image *sheet)
{
    mon_size size = mon_sheet_size(mon_asset_shape(catalog, asset));
    // A file of the sheet's size has every frame in its cell already, so it becomes the sheet.
    // Copying it onto itself clears the colour under alpha 0.
    if (art->width == size.width && art->height == size.height) {
        mon_image_copy(art, (mon_point){0, 0}, art, (mon_rect){0, 0, size.width, size.height});
        *sheet = *art;
        *art = (mon_image){0};
        return;
    }
    if (!sheet->pixels)
        *sheet = mon_image_new(size);
    for (int slot = 0; slot < layout.directions; slot++) {
        for (int frame = 0; frame < layout.frames; frame++)
            place(catalog, asset, art, locate(catalog, file, layout, slot, frame), sheet);
    }
}

static bool pack_file(const mon_catalog *catalog, const mon_asset *asset,
                      const mon_source_file *file, mon_image *sheet, mon_error *error)
{
    mon_image art;
    if (!mon_png_decode(file->contents, file->path, &art, error))
        return false;
    mon_sheet_shape layout;
    bool ok =
        mon_frame_layout(catalog, asset, file, (mon_size){art.width, art.height}, &layout, error);
    if (ok)
        place_all(catalog, asset, file, layout, &art, sheet);
    mon_image_free(&art);
    return ok;
}

bool mon_pack_sheet(const mon_catalog *catalog, const mon_asset *asset,
                    const mon_source_files *source, mon_image *sheet, mon_error *error)
{
    *sheet = (mon_image){0};
    for (size_t i = 0; i < source->count; i++) {
        if (!pack_file(catalog, asset, &source->files[i], sheet, error)) {
            mon_image_free(sheet);
            return false;
        }
    }
    return true;
}
