#include "source/readers/frame_grid.h"

const char *mon_frame_grid_name(mon_frame_grid grid)
{
    return grid.by_columns ? MON_GRID_COLUMNS_NAME : mon_layout_names[grid.shape.layout];
}

static int rows_per_direction(mon_frame_grid grid)
{
    return (grid.shape.frames + grid.columns - 1) / grid.columns;
}

// In columns and rows.
static mon_size count_frames(mon_frame_grid grid)
{
    if (grid.columns)
        return (mon_size){grid.columns, grid.shape.directions * rows_per_direction(grid)};
    grid.shape.cell = (mon_size){1, 1};
    mon_size count = mon_sheet_size(grid.shape);
    return grid.by_columns ? (mon_size){count.height, count.width} : count;
}

mon_size mon_frame_grid_size(mon_frame_grid grid)
{
    mon_size count = count_frames(grid);
    mon_size frame = grid.shape.cell;
    return (mon_size){
        2 * grid.margin.x + count.width * (frame.width + grid.spacing.x) - grid.spacing.x,
        2 * grid.margin.y + count.height * (frame.height + grid.spacing.y) - grid.spacing.y};
}

bool mon_frame_grid_is_exactly(mon_frame_grid grid, mon_size size)
{
    mon_size wanted = mon_frame_grid_size(grid);
    return wanted.width == size.width && wanted.height == size.height;
}

static bool ends_well(int excess, int margin, int spacing)
{
    return excess == 0 || excess == -margin || excess == spacing || excess == spacing - margin;
}

bool mon_frame_grid_fits(mon_frame_grid grid, mon_size size)
{
    mon_size wanted = mon_frame_grid_size(grid);
    return ends_well(size.width - wanted.width, grid.margin.x, grid.spacing.x) &&
           ends_well(size.height - wanted.height, grid.margin.y, grid.spacing.y);
}

mon_rect mon_frame_grid_area(mon_frame_grid grid, int slot, int frame)
{
    mon_size size = grid.shape.cell;
    grid.shape.cell = (mon_size){1, 1};
    mon_rect place =
        grid.by_columns ? (mon_rect){slot, frame, 1, 1} : mon_sheet_cell(grid.shape, slot, frame);
    if (grid.columns)
        place = (mon_rect){frame % grid.columns,
                           slot * rows_per_direction(grid) + frame / grid.columns, 1, 1};
    return (mon_rect){grid.margin.x + place.x * (size.width + grid.spacing.x),
                      grid.margin.y + place.y * (size.height + grid.spacing.y), size.width,
                      size.height};
}

mon_frame_grids mon_frame_grid_layouts(mon_frame_grid grid)
{
    mon_frame_grids all = {0};
    if (grid.columns) {
        // Some exporters leave out the columns that a short strip does not reach.
        all.grids[all.count++] = grid;
        if (grid.shape.frames < grid.columns) {
            grid.columns = grid.shape.frames;
            all.grids[all.count++] = grid;
        }
        return all;
    }
    for (int layout = 0; layout <= MON_LAYOUT_GRID + 1; layout++) {
        grid.by_columns = layout > MON_LAYOUT_GRID;
        grid.shape.layout = grid.by_columns ? MON_LAYOUT_GRID : (mon_layout)layout;
        bool is_twin = false;
        for (size_t i = 0; i < all.count; i++)
            is_twin |= count_frames(all.grids[i]).width == count_frames(grid).width;
        if (!is_twin)
            all.grids[all.count++] = grid;
    }
    return all;
}
