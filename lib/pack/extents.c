#include "pack/extents.h"

// `pixels` are those of the box `visible`.
static mon_rect body_in(const mon_image *pixels, mon_rect visible, int alpha_threshold)
{
    mon_point first = {pixels->width, pixels->height}, end = {0, 0};
    for (int y = 0; y < pixels->height; y++) {
        const mon_rgba *row = mon_image_at(pixels, 0, y);
        int left = 0, right = pixels->width;
        while (left < right && row[left].a < alpha_threshold)
            left++;
        while (left < right && row[right - 1].a < alpha_threshold)
            right--;
        if (left < right) {
            first = (mon_point){MON_MIN(first.x, left), MON_MIN(first.y, y)};
            end = (mon_point){MON_MAX(end.x, right), y + 1};
        }
    }
    return end.x ? (mon_rect){visible.x + first.x, visible.y + first.y, end.x - first.x,
                              end.y - first.y}
                 : (mon_rect){0};
}

mon_frame_extent *mon_extents_measure(const mon_sheet *sheet, int alpha_threshold)
{
    int count = mon_sheet_cell_count(sheet->shape);
    mon_frame_extent *extents = mon_alloc((size_t)count, sizeof *extents);
    mon_image room = mon_image_new(sheet->shape.cell);
    for (int i = 0; i < count; i++) {
        mon_image cell = mon_cells_view(sheet->cells, i);
        mon_rect visible = mon_image_visible_part(&cell, mon_image_area(&cell));
        mon_image pixels = {visible.width, visible.height, room.pixels};
        mon_image_copy(&pixels, (mon_point){0, 0}, &cell, visible);
        extents[i] = (mon_frame_extent){visible, body_in(&pixels, visible, alpha_threshold),
                                        mon_image_hash(&pixels)};
    }
    mon_image_free(&room);
    return extents;
}

bool mon_extents_fit(const mon_frame_extent *extents, mon_sheet_shape shape)
{
    for (int i = 0; i < mon_sheet_cell_count(shape); i++)
        if (!mon_rect_lies_in(extents[i].visible, shape.cell) ||
            !mon_rect_lies_in(extents[i].body, shape.cell))
            return false;
    return true;
}
