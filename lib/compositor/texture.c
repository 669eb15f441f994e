#include "compositor/texture.h"

#include <string.h>

#include "compositor/storage.h"

// A larger picture is seldom whole in the view, and its long rows do well without blocks.
#define MAX_BLOCKED_SIDE 512

// The block that holds the first visible pixel from `*x` on, and moves `*x` past it. At the cell's
// right edge it starts earlier, with the pixels that are already drawn left clear.
static bool next_block(const mon_premul *row, int width, int *x, int *start, mon_block *block)
{
    while (*x < width && !row[*x].a)
        (*x)++;
    if (*x == width)
        return false;
    *start = *x < width - MON_BLOCK_WIDTH ? *x : width - MON_BLOCK_WIDTH;
    for (int i = 0; i < MON_BLOCK_WIDTH; i++)
        block->pixels[i] = *start + i >= *x ? row[*start + i] : (mon_premul){0};
    *x = *start + MON_BLOCK_WIDTH;
    return true;
}

static mon_block_kind kind_of(const mon_block *block)
{
    mon_block_kind kind = MON_BLOCK_SOLID;
    for (int i = 0; i < MON_BLOCK_WIDTH; i++) {
        if (block->pixels[i].a && block->pixels[i].a < 255)
            return MON_BLOCK_SOFT;
        kind = block->pixels[i].a ? kind : MON_BLOCK_HARD;
    }
    return kind;
}

static bool has_blocks(int cell_width, int cell_height)
{
    return cell_width >= MON_BLOCK_WIDTH && cell_width <= MAX_BLOCKED_SIDE &&
           cell_height <= MAX_BLOCKED_SIDE;
}

static mon_trim cell_at(const mon_texture_shape *shape, size_t cell)
{
    if (shape->trims)
        return shape->trims[cell];
    int width = shape->cell_width, height = shape->cell_height;
    size_t columns = (size_t)(shape->width / width);
    return (mon_trim){
        {(int)(cell % columns) * width, (int)(cell / columns) * height, width, height},
        0,
        0,
        width,
        height};
}

// Adds each block of a cell to its kind's count in `next`, and stores it there if there is room
// yet. A trimmed frame gives the very blocks of its whole cell.
static void cut_cell(mon_texture *texture, size_t cell, uint32_t next[MON_BLOCK_KINDS])
{
    mon_trim part = cell_at(&texture->shape, cell);
    if (!has_blocks(part.cell_width, part.cell_height))
        return;
    mon_premul row[MAX_BLOCKED_SIDE];
    memset(row, 0, (size_t)part.cell_width * sizeof *row);
    const mon_premul *kept = texture->surface.pixels +
                             (size_t)part.area.y * (size_t)texture->surface.width + part.area.x;
    for (int y = part.top; y < part.top + part.area.height; y++, kept += texture->surface.width) {
        memcpy(row + part.left, kept, (size_t)part.area.width * sizeof *row);
        mon_block block;
        for (int x = 0, start = 0; next_block(row, part.cell_width, &x, &start, &block);) {
            uint32_t at = next[kind_of(&block)]++;
            if (texture->blocks) {
                texture->blocks[at] = block;
                texture->places[at] = (mon_block_place){(uint16_t)start, (uint16_t)y};
            }
        }
    }
}

bool mon_texture_cut_blocks(const mon_allocator *allocator, mon_texture *texture)
{
    const mon_texture_shape *shape = &texture->shape;
    if (!shape->trims && !has_blocks(shape->cell_width, shape->cell_height))
        return true;
    size_t cells = shape->trims ? shape->trim_count
                                : (size_t)(shape->width / shape->cell_width) *
                                      (size_t)(shape->height / shape->cell_height);
    uint32_t *starts = texture->starts =
        mon_storage_new(allocator, cells * MON_BLOCK_KINDS + 1, sizeof *starts);
    if (!starts)
        return false;
    for (size_t cell = 0; cell < cells; cell++)
        cut_cell(texture, cell, starts + cell * MON_BLOCK_KINDS + 1);
    for (size_t i = 1; i <= cells * MON_BLOCK_KINDS; i++)
        starts[i] += starts[i - 1];

    size_t room = (size_t)starts[cells * MON_BLOCK_KINDS] + 1;
    texture->places = mon_storage_new(allocator, room, sizeof(mon_block_place));
    texture->block_memory = mon_storage_new(allocator, room, sizeof(mon_block));
    if (!texture->places || !texture->block_memory)
        return false;
    texture->blocks = (mon_block *)((char *)texture->block_memory +
                                    -(uintptr_t)texture->block_memory % sizeof(mon_block));
    for (size_t cell = 0; cell < cells; cell++) {
        const uint32_t *own = starts + cell * MON_BLOCK_KINDS;
        cut_cell(texture, cell,
                 (uint32_t[]){own[MON_BLOCK_SOLID], own[MON_BLOCK_HARD], own[MON_BLOCK_SOFT]});
    }
    return true;
}

bool mon_pixels_are_sound(const void *rgba, int width, int height, int *stride_bytes)
{
    if (!rgba || !mon_size_is_sane(width, height))
        return false;
    *stride_bytes = *stride_bytes ? *stride_bytes : 4 * width;
    return *stride_bytes >= 4 * width;
}

mon_texture *mon_texture_blank(const mon_allocator *allocator, mon_texture_shape shape)
{
    mon_texture *texture = mon_storage_new(allocator, 1, sizeof *texture);
    mon_premul *pixels =
        texture
            ? mon_storage_new(allocator, (size_t)shape.width * (size_t)shape.height, sizeof *pixels)
            : NULL;
    if (!pixels) {
        mon_storage_free(allocator, texture);
        return NULL;
    }
    texture->surface = (mon_surface){pixels, shape.width, shape.height, shape.width};
    texture->shape = shape;
    return texture;
}

void mon_texture_fill(mon_texture *texture, const void *rgba, int stride_bytes, bool as_they_are)
{
    mon_surface to = texture->surface;
    for (int y = 0; y < to.height; y++, to.pixels += to.width) {
        const mon_color *row =
            (const mon_color *)((const char *)rgba + (size_t)y * (size_t)stride_bytes);
        if (as_they_are)
            memcpy(to.pixels, row, (size_t)to.width * sizeof *row);
        else
            for (int x = 0; x < to.width; x++)
                to.pixels[x] = mon_premultiply(row[x]);
    }
}

mon_texture *mon_texture_make(const mon_allocator *allocator, const void *rgba, int stride_bytes,
                              mon_texture_shape shape)
{
    mon_texture *texture = mon_texture_blank(allocator, shape);
    if (texture)
        mon_texture_fill(texture, rgba, stride_bytes, false);
    if (texture && mon_texture_cut_blocks(allocator, texture))
        return texture;
    mon_texture_destroy(allocator, texture);
    return NULL;
}

void mon_texture_destroy(const mon_allocator *allocator, mon_texture *texture)
{
    if (!texture)
        return;
    mon_storage_free(allocator, texture->surface.pixels);
    mon_storage_free(allocator, texture->starts);
    mon_storage_free(allocator, texture->places);
    mon_storage_free(allocator, texture->block_memory);
    mon_storage_free(allocator, texture);
}

mon_surface mon_texture_pixels(const mon_texture *texture)
{
    return texture ? texture->surface : (mon_surface){0};
}

bool mon_texture_runs(const mon_draw *draw, mon_block_run runs[MON_BLOCK_KINDS])
{
    const mon_texture *texture = draw->texture;
    const mon_texture_shape *shape = &texture->shape;
    mon_sheet_rect source = draw->source;
    size_t cell = draw->trim - 1;
    if (!texture->starts ||
        (draw->trim ? !has_blocks(shape->trims[cell].cell_width, shape->trims[cell].cell_height)
                    : source.width != shape->cell_width || source.height != shape->cell_height ||
                          source.x % source.width || source.y % source.height))
        return false;
    if (!draw->trim)
        cell = (size_t)(source.y / source.height) * (size_t)(shape->width / source.width) +
               (size_t)(source.x / source.width);
    const uint32_t *starts = texture->starts + cell * MON_BLOCK_KINDS;
    for (int kind = 0; kind < MON_BLOCK_KINDS; kind++)
        runs[kind] = (mon_block_run){texture->places + starts[kind], texture->blocks + starts[kind],
                                     starts[kind + 1] - starts[kind]};
    return true;
}
