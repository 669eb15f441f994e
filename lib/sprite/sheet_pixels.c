#include "sprite/sheet_pixels.h"

#include <string.h>

static mon_rect area_of(mon_sheet_shape shape, int index)
{
    return mon_sheet_cell(shape, index / shape.frames, index % shape.frames);
}

mon_sheet mon_sheet_new(mon_sheet_shape shape)
{
    return (mon_sheet){shape, mon_cells_new(shape.cell, mon_sheet_cell_count(shape))};
}

void mon_sheet_free(mon_sheet *sheet)
{
    mon_cells_free(sheet->cells);
    *sheet = (mon_sheet){0};
}

// The sheet's corner is at `corner` of `image`, which may have only some of its rows.
static void put_cells(const mon_sheet *sheet, const mon_image *image, mon_point corner)
{
    for (int i = 0; i < mon_sheet_cell_count(sheet->shape); i++) {
        mon_rect cell = area_of(sheet->shape, i);
        mon_cells_put(sheet->cells, i, (mon_point){0, -corner.y - cell.y}, image,
                      (mon_rect){corner.x + cell.x, 0, cell.width, image->height});
    }
}

mon_sheet mon_sheet_of_image(mon_sheet_shape shape, const mon_image *image, mon_point corner)
{
    mon_sheet sheet = mon_sheet_new(shape);
    put_cells(&sheet, image, corner);
    return sheet;
}

typedef struct {
    const mon_sheet *sheet;
    int skipped;    // cells, before the first that the sheet has
    mon_image room; // for a band; made when it is first needed
} band_maker;

// A band stays within one row of cells.
static mon_image band_from(void *context, int y)
{
    band_maker *maker = context;
    mon_sheet_shape shape = maker->sheet->shape;
    mon_cells *cells = maker->sheet->cells;
    int width = mon_sheet_size(shape).width;
    mon_image column = mon_cells_column(cells);
    if (column.width == width && !maker->skipped)
        return column;
    if (!maker->room.pixels)
        maker->room =
            mon_image_new((mon_size){width, MON_MIN(shape.cell.height, mon_band_height(width))});
    int top = y % shape.cell.height;
    mon_image band = {width, MON_MIN(maker->room.height, shape.cell.height - top),
                      maker->room.pixels};
    memset(band.pixels, 0, mon_image_bytes(&band).size);
    int columns = width / shape.cell.width;
    int first = y / shape.cell.height * columns;
    for (int i = first; i < MON_MIN(first + columns, mon_sheet_cell_count(shape)); i++)
        mon_cells_copy_rows(cells, maker->skipped + i, top, &band, area_of(shape, i).x);
    return band;
}

static mon_bands bands_of(band_maker *maker)
{
    return (mon_bands){mon_sheet_size(maker->sheet->shape), band_from, maker};
}

mon_image mon_sheet_image(const mon_sheet *sheet)
{
    mon_image image = mon_image_new(mon_sheet_size(sheet->shape));
    for (int i = 0; i < mon_sheet_cell_count(sheet->shape); i++) {
        mon_rect cell = area_of(sheet->shape, i);
        mon_image rows = {image.width, cell.height, mon_image_at(&image, 0, cell.y)};
        mon_cells_copy_rows(sheet->cells, i, 0, &rows, cell.x);
    }
    return image;
}

mon_hash mon_sheet_hash(const mon_sheet *sheet)
{
    band_maker maker = {.sheet = sheet};
    mon_hasher *hasher = mon_hasher_new();
    for (int y = 0; y < mon_sheet_size(sheet->shape).height;) {
        mon_image band = band_from(&maker, y);
        mon_hasher_add(hasher, band.pixels, mon_image_bytes(&band).size);
        y += band.height;
    }
    mon_image_free(&maker.room);
    return mon_hasher_end(hasher);
}

static void encode(band_maker maker, mon_buffer *png)
{
    mon_png_encode_bands(bands_of(&maker), png);
    mon_image_free(&maker.room);
}

void mon_sheet_encode(const mon_sheet *sheet, mon_buffer *png)
{
    encode((band_maker){.sheet = sheet}, png);
}

void mon_sheet_encode_part(const mon_sheet *sheet, int first, int count, int columns,
                           mon_buffer *png)
{
    mon_size cell = sheet->shape.cell;
    mon_sheet part = {{MON_LAYOUT_WRAP, cell, 1, count, columns * cell.width}, sheet->cells};
    encode((band_maker){.sheet = &part, .skipped = first}, png);
}

static void take_band(void *sheet, const mon_image *band, int y)
{
    put_cells(sheet, band, (mon_point){0, -y});
}

bool mon_sheet_decode(mon_bytes png, const char *path, mon_sheet_shape shape, mon_sheet *sheet,
                      mon_png_contents *found, mon_error *error)
{
    mon_size size = {0};
    bool fits = mon_png_size(png, &size) && mon_size_equal(size, mon_sheet_size(shape));
    *sheet = fits ? mon_sheet_new(shape) : (mon_sheet){0};
    bool decoded = mon_png_scan(png, path, fits ? take_band : NULL, sheet, found, error);
    if (!decoded)
        mon_sheet_free(sheet);
    return decoded;
}

size_t mon_sheet_working_bytes(mon_sheet_shape shape)
{
    size_t cell = mon_pixel_count(shape.cell);
    size_t all = cell * (size_t)mon_sheet_cell_count(shape);
    // A small one is there once as cells, once as the rows of its file, and once in between.
    if (all <= MON_LARGE_IMAGE_PIXELS)
        return 3 * all * sizeof(mon_rgba);
    return ((MON_CELLS_AT_HAND + 2) * cell + MON_BAND_PIXELS + MON_LARGE_IMAGE_PIXELS) *
           sizeof(mon_rgba);
}
