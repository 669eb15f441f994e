#include "sprite/sheet.h"

#include <assert.h>

const char *const mon_layout_names[MON_LAYOUT_COUNT] = {
    [MON_LAYOUT_COLUMN] = "column",
    [MON_LAYOUT_ROW] = "row",
    [MON_LAYOUT_GRID] = "grid",
};

// Cells run left to right and then down in every layout; only the length of a row differs.
static int cells_per_row(mon_sheet_shape shape)
{
    assert(shape.directions > 0 && shape.frames > 0);
    if (shape.layout == MON_LAYOUT_COLUMN)
        return 1;
    return shape.layout == MON_LAYOUT_GRID ? shape.frames : shape.directions * shape.frames;
}

mon_size mon_sheet_size(mon_sheet_shape shape)
{
    int columns = cells_per_row(shape);
    int rows = shape.directions * shape.frames / columns;
    return (mon_size){columns * shape.cell.width, rows * shape.cell.height};
}

mon_rect mon_sheet_cell(mon_sheet_shape shape, int slot, int frame)
{
    assert(slot >= 0 && slot < shape.directions && frame >= 0 && frame < shape.frames);
    int columns = cells_per_row(shape);
    int index = slot * shape.frames + frame;
    return (mon_rect){index % columns * shape.cell.width, index / columns * shape.cell.height,
                      shape.cell.width, shape.cell.height};
}
