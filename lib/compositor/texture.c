#include "compositor/texture.h"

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

// Adds each block of a cell to its kind's count in `next`, and stores it there if there is room
// yet.
static void cut_cell(mon_texture *texture, size_t cell, uint32_t next[MON_BLOCK_KINDS])
{
    size_t width = (size_t)texture->surface.width;
    size_t columns = width / (size_t)texture->cell_width;
    const mon_premul *row = texture->surface.pixels +
                            cell / columns * (size_t)texture->cell_height * width +
                            cell % columns * (size_t)texture->cell_width;
    for (int y = 0; y < texture->cell_height; y++, row += width) {
        mon_block block;
        for (int x = 0, start = 0; next_block(row, texture->cell_width, &x, &start, &block);) {
            uint32_t at = next[kind_of(&block)]++;
            if (texture->blocks) {
                texture->blocks[at] = block;
                texture->places[at] = (mon_block_place){(uint16_t)start, (uint16_t)y};
            }
        }
    }
}

static bool cut_blocks(const mon_allocator *allocator, mon_texture *texture)
{
    size_t cells = (size_t)(texture->surface.width / texture->cell_width) *
                   (size_t)(texture->surface.height / texture->cell_height);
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

mon_texture *mon_texture_make(const mon_allocator *allocator, const void *rgba, int width,
                              int height, int stride_bytes, int cell_width, int cell_height)
{
    mon_texture *texture = mon_storage_new(allocator, 1, sizeof *texture);
    mon_premul *pixels =
        texture ? mon_storage_new(allocator, (size_t)width * (size_t)height, sizeof *pixels) : NULL;
    if (!pixels) {
        mon_storage_free(allocator, texture);
        return NULL;
    }
    texture->surface = (mon_surface){pixels, width, height, width};
    for (int y = 0; y < height; y++) {
        const mon_color *row =
            (const mon_color *)((const char *)rgba + (size_t)y * (size_t)stride_bytes);
        for (int x = 0; x < width; x++)
            *pixels++ = mon_premultiply(row[x]);
    }
    if (cell_width < MON_BLOCK_WIDTH || cell_width > MAX_BLOCKED_SIDE ||
        cell_height > MAX_BLOCKED_SIDE)
        return texture;
    texture->cell_width = cell_width;
    texture->cell_height = cell_height;
    if (cut_blocks(allocator, texture))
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

bool mon_texture_runs(const mon_texture *texture, mon_sheet_rect source,
                      mon_block_run runs[MON_BLOCK_KINDS])
{
    if (source.width != texture->cell_width || source.height != texture->cell_height ||
        source.x % source.width || source.y % source.height)
        return false;
    size_t cell =
        (size_t)(source.y / source.height) * (size_t)(texture->surface.width / source.width) +
        (size_t)(source.x / source.width);
    const uint32_t *starts = texture->starts + cell * MON_BLOCK_KINDS;
    for (int kind = 0; kind < MON_BLOCK_KINDS; kind++)
        runs[kind] = (mon_block_run){texture->places + starts[kind], texture->blocks + starts[kind],
                                     starts[kind + 1] - starts[kind]};
    return true;
}
