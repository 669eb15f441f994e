// A sheet's pixels. Stages take them a cell at a time, and files a band of rows at a time, so a
// large sheet is never in memory whole. A cell's index is `slot * frames + frame`.
#ifndef MON_SPRITE_SHEET_PIXELS_H
#define MON_SPRITE_SHEET_PIXELS_H

#include "base/error.h"
#include "image/cells.h"
#include "image/png/png.h"
#include "sprite/sheet.h"

typedef struct {
    mon_sheet_shape shape;
    mon_cells *cells; // owned
} mon_sheet;

// Transparent.
mon_sheet mon_sheet_new(mon_sheet_shape shape);
// From an image that has a sheet of this shape at `corner`.
mon_sheet mon_sheet_of_image(mon_sheet_shape shape, const mon_image *image, mon_point corner);
// Leaves the sheet zeroed, and accepts a zeroed one.
void mon_sheet_free(mon_sheet *sheet);

static inline int mon_sheet_cell_count(mon_sheet_shape shape)
{
    return shape.directions * shape.frames;
}

// It is valid for as long as mon_cells_view() says.
static inline mon_image mon_sheet_view(const mon_sheet *sheet, int slot, int frame)
{
    return mon_cells_view(sheet->cells, slot * sheet->shape.frames + frame);
}

// The whole sheet, for a caller that has to have it. The caller frees it.
mon_image mon_sheet_image(const mon_sheet *sheet);
// mon_image_hash() of that.
mon_hash mon_sheet_hash(const mon_sheet *sheet);
// Appends it as a PNG file.
void mon_sheet_encode(const mon_sheet *sheet, mon_buffer *png);
// The same for `count` of its cells, from index `first` on, in rows of `columns`.
void mon_sheet_encode_part(const mon_sheet *sheet, int first, int count, int columns,
                           mon_buffer *png);

// Reads a PNG file, and says what it holds in `found`. `sheet` is left zeroed after a failure, and
// also if the file has another size than `shape` gives.
bool mon_sheet_decode(mon_bytes png, const char *path, mon_sheet_shape shape, mon_sheet *sheet,
                      mon_png_contents *found, mon_error *error);

// The most memory that making, encoding or decoding such a sheet takes, apart from its file.
size_t mon_sheet_working_bytes(mon_sheet_shape shape);

#endif
