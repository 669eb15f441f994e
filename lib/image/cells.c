#include "image/cells.h"

#include <stdlib.h>
#include <string.h>

#include "os/scratch_file.h"

// A visible part of a cell, row after row.
typedef struct patch {
    mon_rect area;
    int64_t offset;   // in the scratch file
    mon_rgba *pixels; // instead, if the file would not take them
    struct patch *next;
} patch;

typedef struct {
    int index;
    mon_image image;
} cell_at_hand;

struct mon_cells {
    mon_size size;
    mon_image column; // zeroed if they are too large
    // Otherwise:
    mon_arena arena;
    patch **patches; // by cell
    mon_scratch_file file;
    mon_rgba *room;                          // for a patch on its way to or from the file
    cell_at_hand at_hand[MON_CELLS_AT_HAND]; // the latest first
};

mon_cells *mon_cells_new(mon_size size, int count)
{
    mon_cells *cells = mon_alloc(1, sizeof *cells);
    cells->size = size;
    if (mon_pixel_count(size) * (size_t)count <= MON_LARGE_IMAGE_PIXELS) {
        cells->column = mon_image_new((mon_size){size.width, size.height * count});
    } else {
        cells->patches = MON_NEW(&cells->arena, patch *, (size_t)count);
        cells->room = MON_NEW(&cells->arena, mon_rgba, mon_pixel_count(size));
    }
    return cells;
}

void mon_cells_free(mon_cells *cells)
{
    if (!cells)
        return;
    mon_image_free(&cells->column);
    for (int i = 0; i < MON_CELLS_AT_HAND; i++)
        mon_image_free(&cells->at_hand[i].image);
    mon_scratch_file_close(&cells->file);
    mon_arena_free(&cells->arena);
    free(cells);
}

static void put_aside(mon_cells *cells, int index, mon_point at, const mon_image *image,
                      mon_rect area)
{
    mon_rect visible = mon_image_visible_part(image, area);
    if (!visible.width)
        return;
    mon_image pixels = {visible.width, visible.height, cells->room};
    mon_image_copy(&pixels, (mon_point){0, 0}, image, visible);
    patch *added = MON_NEW(&cells->arena, patch, 1);
    *added = (patch){.area = {at.x + visible.x - area.x, at.y + visible.y - area.y, visible.width,
                              visible.height},
                     .offset = cells->file.size,
                     .next = cells->patches[index]};
    cells->patches[index] = added;
    mon_bytes bytes = mon_image_bytes(&pixels);
    if (!mon_scratch_file_append(&cells->file, bytes))
        added->pixels = mon_arena_copy(&cells->arena, bytes.data, bytes.size);
}

bool mon_cells_put(mon_cells *cells, int index, mon_point at, const mon_image *image, mon_rect area)
{
    mon_point first = {MON_MAX(at.x, 0), MON_MAX(at.y, 0)};
    mon_rect kept = {area.x + first.x - at.x, area.y + first.y - at.y,
                     MON_MIN(at.x + area.width, cells->size.width) - first.x,
                     MON_MIN(at.y + area.height, cells->size.height) - first.y};
    if (kept.width > 0 && kept.height > 0 && cells->patches)
        put_aside(cells, index, first, image, kept);
    else if (kept.width > 0 && kept.height > 0)
        mon_image_copy(&cells->column, (mon_point){first.x, index * cells->size.height + first.y},
                       image, kept);
    return kept.width >= area.width && kept.height >= area.height;
}

void mon_cells_copy_rows(mon_cells *cells, int index, int top, mon_image *to, int x)
{
    if (!cells->patches) {
        mon_rect rows = {0, index * cells->size.height + top, cells->size.width, to->height};
        mon_image_copy(to, (mon_point){x, 0}, &cells->column, rows);
        return;
    }
    for (const patch *part = cells->patches[index]; part; part = part->next) {
        int first = MON_MAX(top, part->area.y);
        int end = MON_MIN(top + to->height, part->area.y + part->area.height);
        if (first >= end)
            continue;
        size_t skipped = (size_t)(first - part->area.y) * (size_t)part->area.width;
        mon_image rows = {part->area.width, end - first,
                          part->pixels ? part->pixels + skipped : cells->room};
        if (!part->pixels)
            mon_scratch_file_read(&cells->file,
                                  part->offset + (int64_t)(skipped * sizeof(mon_rgba)), rows.pixels,
                                  mon_image_bytes(&rows).size);
        mon_image_copy(to, (mon_point){x + part->area.x, first - top}, &rows,
                       (mon_rect){0, 0, rows.width, rows.height});
    }
}

mon_image mon_cells_view(mon_cells *cells, int index)
{
    mon_size size = cells->size;
    if (!cells->patches)
        return (mon_image){size.width, size.height,
                           mon_image_at(&cells->column, 0, index * size.height)};
    cell_at_hand *hand = cells->at_hand;
    size_t place = 0;
    while (place + 1 < MON_CELLS_AT_HAND && hand[place].image.pixels && hand[place].index != index)
        place++;
    cell_at_hand cell = hand[place];
    if (!cell.image.pixels || cell.index != index) {
        if (cell.image.pixels)
            memset(cell.image.pixels, 0, mon_image_bytes(&cell.image).size);
        else
            cell.image = mon_image_new(size);
        cell.index = index;
        mon_cells_copy_rows(cells, index, 0, &cell.image, 0);
    }
    memmove(hand + 1, hand, place * sizeof *hand);
    hand[0] = cell;
    return cell.image;
}

mon_image mon_cells_column(const mon_cells *cells)
{
    return cells->column;
}
