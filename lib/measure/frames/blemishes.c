#include "measure/frames/blemishes.h"

#include <limits.h>

mon_blemish *mon_blemishes_add(mon_blemishes *all, mon_blemish_kind kind, int cell,
                               const mon_pieces *pieces, const mon_mask_piece *piece)
{
    mon_blemish *blemish = MON_PUSH(&all->arena, all->items, all->count);
    *blemish = (mon_blemish){.kind = kind, .cell = cell, .bounds = piece->bounds};
    mon_rect *last = NULL;
    for (int i = piece->first_run; i != MON_NO_RUN; i = pieces->runs[i].next) {
        const mon_mask_run *run = &pieces->runs[i];
        if (last && last->x == run->start && last->x + last->width == run->end) {
            last->height++;
        } else {
            last = MON_PUSH(&all->arena, blemish->parts, blemish->part_count);
            *last = (mon_rect){run->start, run->y, run->end - run->start, 1};
        }
    }
    return blemish;
}

static mon_rect join(mon_rect own, mon_rect bounds)
{
    int left = MON_MIN(own.x, bounds.x), top = MON_MIN(own.y, bounds.y);
    return (mon_rect){left, top, MON_MAX(own.x + own.width, bounds.x + bounds.width) - left,
                      MON_MAX(own.y + own.height, bounds.y + bounds.height) - top};
}

mon_rect mon_blemishes_bounds(const mon_blemishes *all, int cell, double furthest_px,
                              mon_rect bounds)
{
    for (size_t i = all->count; i-- > 0 && all->items[i].kind == MON_SPECK;)
        if (all->items[i].cell == cell && all->items[i].size_px <= furthest_px)
            bounds = join(all->items[i].bounds, bounds);
    return bounds;
}

void mon_blemishes_encode(const mon_blemishes *all, size_t cells, mon_buffer *bytes)
{
    for (const mon_cell_keys *keys = all->of_cell; keys < all->of_cell + cells; keys++) {
        MON_WRITE(bytes, keys->fringe.share);
        mon_write_int(bytes, (int)keys->fringe.key);
        mon_write_int(bytes, keys->fringe.sets_bounds);
        MON_WRITE(bytes, keys->key_px);
    }
    mon_write_int(bytes, (int)all->count);
    for (size_t i = 0; i < all->count; i++) {
        const mon_blemish *blemish = &all->items[i];
        mon_write_int(bytes, (int)blemish->kind);
        mon_write_int(bytes, blemish->cell);
        MON_WRITE(bytes, blemish->bounds);
        MON_WRITE(bytes, blemish->size_px);
        mon_write_int(bytes, (int)blemish->key);
        mon_write_int(bytes, (int)blemish->part_count);
        mon_buffer_append(bytes, blemish->parts, blemish->part_count * sizeof(mon_rect));
    }
}

static mon_rect read_area(mon_reader *reader, mon_size cell)
{
    mon_rect area;
    area.x = mon_read_int(reader, 0, cell.width - 1);
    area.y = mon_read_int(reader, 0, cell.height - 1);
    area.width = mon_read_int(reader, 1, cell.width - area.x);
    area.height = mon_read_int(reader, 1, cell.height - area.y);
    return area;
}

mon_blemishes mon_blemishes_decode(mon_reader *reader, size_t cells, mon_size cell)
{
    mon_blemishes all = {0};
    all.of_cell = MON_NEW(&all.arena, mon_cell_keys, cells);
    for (mon_cell_keys *keys = all.of_cell; keys < all.of_cell + cells; keys++) {
        MON_READ(reader, keys->fringe.share);
        keys->fringe.key = (mon_key_colour)mon_read_int(reader, 0, MON_KEY_COLOURS - 1);
        keys->fringe.sets_bounds = mon_read_int(reader, 0, 1);
        MON_READ(reader, keys->key_px);
    }
    for (int left = mon_read_int(reader, 0, INT_MAX); left > 0 && !reader->failed; left--) {
        mon_blemish *blemish = MON_PUSH(&all.arena, all.items, all.count);
        blemish->kind = (mon_blemish_kind)mon_read_int(reader, 0, MON_BLEMISH_KINDS - 1);
        blemish->cell = mon_read_int(reader, 0, (int)cells - 1);
        blemish->bounds = read_area(reader, cell);
        MON_READ(reader, blemish->size_px);
        blemish->key = (mon_key_colour)mon_read_int(reader, 0, MON_KEY_COLOURS - 1);
        for (int parts = mon_read_int(reader, 1, INT_MAX); parts > 0 && !reader->failed; parts--)
            *MON_PUSH(&all.arena, blemish->parts, blemish->part_count) = read_area(reader, cell);
    }
    return all;
}
