#include "sprite/sheet.h"

#include <assert.h>

#include "base/memory.h"

const char *const mon_layout_names[MON_LAYOUT_COUNT] = {
    [MON_LAYOUT_COLUMN] = "column",
    [MON_LAYOUT_ROW] = "row",
    [MON_LAYOUT_GRID] = "grid",
    [MON_LAYOUT_WRAP] = "wrap",
};

const char *mon_layout_noun(mon_layout layout)
{
    return layout == MON_LAYOUT_WRAP ? "wrapped grid" : mon_layout_names[layout];
}

// Cells run left to right and then down in every layout; only the length of a row differs.
int mon_sheet_columns(mon_sheet_shape shape)
{
    assert(shape.directions > 0 && shape.frames > 0);
    int cells = shape.directions * shape.frames;
    if (shape.layout == MON_LAYOUT_COLUMN)
        return 1;
    if (shape.layout == MON_LAYOUT_WRAP)
        return MON_MAX(1, MON_MIN(cells, shape.max_width / shape.cell.width));
    return shape.layout == MON_LAYOUT_GRID ? shape.frames : cells;
}

mon_size mon_sheet_size(mon_sheet_shape shape)
{
    int columns = mon_sheet_columns(shape);
    int rows = (shape.directions * shape.frames + columns - 1) / columns;
    return (mon_size){columns * shape.cell.width, rows * shape.cell.height};
}

mon_rect mon_sheet_cell(mon_sheet_shape shape, int slot, int frame)
{
    assert(slot >= 0 && slot < shape.directions && frame >= 0 && frame < shape.frames);
    int columns = mon_sheet_columns(shape);
    int index = slot * shape.frames + frame;
    return (mon_rect){index % columns * shape.cell.width, index / columns * shape.cell.height,
                      shape.cell.width, shape.cell.height};
}
