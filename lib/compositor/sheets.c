// The pixels that a compositor holds: the game's textures, and the sheets of its assets.
#include <limits.h>

#include "compositor/state.h"
#include "compositor/texture.h"

static bool pixels_are_sound(const void *rgba, int width, int height, int *stride_bytes)
{
    if (!rgba || !mon_size_is_sane(width, height))
        return false;
    *stride_bytes = *stride_bytes ? *stride_bytes : 4 * width;
    return *stride_bytes >= 4 * width;
}

mon_texture *mon_texture_new(mon_compositor *compositor, const void *rgba, int width, int height,
                             int stride_bytes)
{
    if (!compositor || !pixels_are_sound(rgba, width, height, &stride_bytes))
        return NULL;
    mon_array *textures = &compositor->textures;
    if (!mon_array_reserve(&compositor->allocator, textures, textures->count + 1,
                           sizeof(mon_texture *)))
        return NULL;
    mon_texture *texture =
        mon_texture_make(&compositor->allocator, rgba, width, height, stride_bytes, width, height);
    if (texture)
        ((mon_texture **)textures->items)[textures->count++] = texture;
    return texture;
}

void mon_texture_free(mon_compositor *compositor, mon_texture *texture)
{
    for (size_t i = 0; compositor && i < compositor->textures.count; i++) {
        mon_texture **textures = compositor->textures.items;
        if (textures[i] == texture) {
            textures[i] = textures[--compositor->textures.count];
            mon_texture_destroy(&compositor->allocator, texture);
            return;
        }
    }
}

typedef struct {
    int64_t columns, rows;
} grid;

static grid grid_of(const mon_sheet_desc *sheet)
{
    int64_t cells = (int64_t)sheet->directions * sheet->frames;
    if (sheet->layout == MON_SHEET_GRID)
        return (grid){sheet->frames, sheet->directions};
    return sheet->layout == MON_SHEET_ROW ? (grid){cells, 1} : (grid){1, cells};
}

static bool desc_is_sound(const mon_sheet_desc *sheet)
{
    grid cells = grid_of(sheet);
    return sheet->layout >= MON_SHEET_COLUMN && sheet->layout <= MON_SHEET_GRID &&
           mon_size_is_sane(sheet->directions, sheet->frames) &&
           mon_size_is_sane(sheet->frame_width, sheet->frame_height) &&
           mon_size_is_sane(cells.columns * sheet->frame_width, cells.rows * sheet->frame_height);
}

int mon_sheets_add(mon_compositor *compositor, const mon_sheet_desc *sheets, int count)
{
    if (!compositor || !sheets || count < 0 || (size_t)count > INT_MAX - compositor->sheets.count)
        return -1;
    for (int i = 0; i < count; i++)
        if (!desc_is_sound(&sheets[i]))
            return -1;
    mon_array *known = &compositor->sheets;
    int first = (int)known->count;
    if (!mon_array_reserve(&compositor->allocator, known, known->count + (size_t)count,
                           sizeof(mon_loaded_sheet)))
        return -1;
    for (int i = 0; i < count; i++)
        ((mon_loaded_sheet *)known->items)[known->count++] = (mon_loaded_sheet){&sheets[i], NULL};
    return first;
}

static mon_loaded_sheet sheet_of(const mon_compositor *compositor, int asset)
{
    bool known = compositor && asset >= 0 && (size_t)asset < compositor->sheets.count;
    return known ? ((mon_loaded_sheet *)compositor->sheets.items)[asset] : (mon_loaded_sheet){0};
}

const mon_sheet_desc *mon_sheet_desc_of(const mon_compositor *compositor, int asset)
{
    return sheet_of(compositor, asset).desc;
}

const mon_texture *mon_sheet_texture_of(const mon_compositor *compositor, int asset)
{
    return sheet_of(compositor, asset).texture;
}

mon_status mon_sheet_load(mon_compositor *compositor, int asset, const void *rgba, int width,
                          int height, int stride_bytes)
{
    if (!compositor || !pixels_are_sound(rgba, width, height, &stride_bytes))
        return MON_BAD_ARGUMENT;
    if (!mon_sheet_desc_of(compositor, asset))
        return MON_NOT_FOUND;
    mon_loaded_sheet *sheet = (mon_loaded_sheet *)compositor->sheets.items + asset;
    grid cells = grid_of(sheet->desc);
    if (width != cells.columns * sheet->desc->frame_width ||
        height != cells.rows * sheet->desc->frame_height)
        return MON_BAD_ARGUMENT;
    mon_texture *texture =
        mon_texture_make(&compositor->allocator, rgba, width, height, stride_bytes,
                         sheet->desc->frame_width, sheet->desc->frame_height);
    if (!texture)
        return MON_OUT_OF_MEMORY;
    mon_texture_destroy(&compositor->allocator, sheet->texture);
    sheet->texture = texture;
    return MON_OK;
}
