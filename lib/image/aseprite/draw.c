// Flattens a frame's cels. Rectangles are in the canvas' coordinates throughout.
#include <assert.h>
#include <libdeflate.h>
#include <limits.h>
#include <stdlib.h>

#include "base/sort.h"
#include "image/aseprite/cursor.h"
#include "image/aseprite/layers.h"

// Links, tiles and groups let a few bytes ask for any amount of work. So a file may have this many
// pixels inflated or blended, shared among its frames. The 24 bytes of a link pay for 1.5 Mi.
#define FREE_PIXELS ((uint64_t)64 << 20)
#define PIXELS_PER_BYTE ((uint64_t)64 << 10)
#define MAX_FRAME_PIXELS ((uint64_t)2 * MON_IMAGE_MAX_PIXELS)

typedef struct {
    const mon_aseprite *file;
    const mon_ase_art *art;
    int frame;
    mon_ase_palette palette; // with the transparent index cleared
    uint64_t pixels_left;
    struct libdeflate_decompressor *inflater;
    mon_buffer inflated;
    mon_rgba *row; // as wide as the area
    mon_error *error;
} painter;

// `area` of the canvas, which lies at `at` in `image`.
typedef struct {
    mon_image *image;
    mon_point at;
    mon_rect area;
} surface;

// What is blended as one: a cel, or an isolated group with all of its cels.
typedef struct {
    int layer;
    int order, z_index;
    const mon_ase_cel *cels;
    size_t cel_count;
} item;

static mon_rgba *pixel_at(const surface *to, int x, int y)
{
    return mon_image_at(to->image, to->at.x + x - to->area.x, to->at.y + y - to->area.y);
}

static uint64_t pixel_count(int width, int height)
{
    return (uint64_t)width * (uint64_t)height;
}

static bool refuse(const painter *p, int layer, const char *cause, const char *hint)
{
    mon_buffer path = {0};
    mon_ase_layer_path(p->art, layer, &path);
    mon_error_set(p->error, MON_ERROR_IMAGE, p->file->path, (mon_mark){0},
                  "in frame %d of %d, the layer '%s' %s", p->frame + 1, p->file->frame_count,
                  path.data, cause);
    mon_buffer_free(&path);
    return MON_HINT(p->error, "%s", hint);
}

static bool spend(painter *p, uint64_t pixels)
{
    if (pixels <= p->pixels_left) {
        p->pixels_left -= pixels;
        return true;
    }
    mon_error_set(p->error, MON_ERROR_LIMIT, p->file->path, (mon_mark){0},
                  "the layers of frame %d of %d have too many pixels to draw", p->frame + 1,
                  p->file->frame_count);
    return MON_HINT(p->error, "merge layers, or crop the cels to the canvas");
}

// The part of `area` that the cel covers. A tilemap's extent can be too large for an int.
static mon_rect covered(const painter *p, const mon_ase_cel *cel, mon_rect area)
{
    const mon_ase_tileset *tileset = p->art->layers[cel->layer].tileset;
    mon_size unit = tileset ? tileset->tile_size : (mon_size){1, 1};
    int64_t right = cel->at.x + (int64_t)cel->picture->size.width * unit.width;
    int64_t bottom = cel->at.y + (int64_t)cel->picture->size.height * unit.height;
    mon_rect part = {.x = MON_MAX(cel->at.x, area.x), .y = MON_MAX(cel->at.y, area.y)};
    part.width = (int)MON_MIN(right, area.x + area.width) - part.x;
    part.height = (int)MON_MIN(bottom, area.y + area.height) - part.y;
    return part.width > 0 && part.height > 0 ? part : (mon_rect){0};
}

static mon_rgba colour_of(const painter *p, const uint8_t *stored)
{
    switch (p->art->colour_mode) {
    case MON_ASE_INDEXED:
        return p->palette.colours[*stored];
    case MON_ASE_GREY:
        return (mon_rgba){stored[0], stored[0], stored[0], stored[1]};
    default:
        return (mon_rgba){stored[0], stored[1], stored[2], stored[3]};
    }
}

// These two give `width` pixels from `from`, which counts from the cel's corner.
static const mon_rgba *image_row(const painter *p, const mon_ase_picture *picture,
                                 const uint8_t *pixels, mon_point from, int width)
{
    size_t unit = p->art->colour_mode;
    const uint8_t *stored = pixels + (pixel_count(picture->size.width, from.y) + from.x) * unit;
    if (unit == sizeof(mon_rgba))
        return (const mon_rgba *)stored;
    for (int x = 0; x < width; x++, stored += unit)
        p->row[x] = colour_of(p, stored);
    return p->row;
}

static mon_rgba tile_colour(const painter *p, const mon_ase_picture *map,
                            const mon_ase_tileset *set, uint32_t tile, mon_point at)
{
    mon_size size = set->tile_size;
    uint32_t id = tile & map->id_mask;
    if (tile & map->flip_x_mask)
        at.x = size.width - 1 - at.x;
    if (tile & map->flip_y_mask)
        at.y = size.height - 1 - at.y;
    if (tile & map->transpose_mask)
        at = (mon_point){at.y, at.x};
    if (id >= set->tile_count || (!id && set->first_is_empty) || at.x >= size.width ||
        at.y >= size.height)
        return (mon_rgba){0};
    size_t index = ((size_t)id * size.height + at.y) * size.width + at.x;
    return colour_of(p, set->pixels + index * p->art->colour_mode);
}

static const mon_rgba *tilemap_row(const painter *p, const mon_ase_picture *map,
                                   const mon_ase_tileset *set, const uint8_t *tiles, mon_point from,
                                   int width)
{
    mon_size size = set->tile_size;
    size_t row_size = (size_t)map->size.width * MON_ASE_TILE_BYTES;
    mon_cursor in = {tiles + (size_t)(from.y / size.height) * row_size, row_size, false};
    mon_cursor_take(&in, (size_t)(from.x / size.width) * MON_ASE_TILE_BYTES);
    mon_point at = {from.x % size.width, from.y % size.height};
    for (int x = 0; x < width; at.x = 0) {
        uint32_t tile = mon_cursor_u32(&in);
        for (; at.x < size.width && x < width; at.x++)
            p->row[x++] = tile_colour(p, map, set, tile, at);
    }
    return p->row;
}

// NULL if the data is corrupt.
static const uint8_t *unpack(painter *p, const mon_ase_picture *picture, size_t size)
{
    if (!picture->compressed)
        return picture->stored.data;
    uint8_t *pixels = (uint8_t *)mon_buffer_reserve(&p->inflated, size);
    enum libdeflate_result result = libdeflate_zlib_decompress(
        p->inflater, picture->stored.data, picture->stored.size, pixels, size, NULL);
    return result == LIBDEFLATE_SUCCESS ? pixels : NULL;
}

static bool draw_cel(painter *p, const mon_ase_cel *cel, const surface *to)
{
    const mon_ase_layer *layer = &p->art->layers[cel->layer];
    const mon_ase_picture *picture = cel->picture;
    mon_rect part = covered(p, cel, to->area);
    if (!part.width)
        return true;
    uint64_t count = pixel_count(picture->size.width, picture->size.height);
    if (!spend(p, MON_MAX(count, pixel_count(part.width, part.height))))
        return false;
    size_t unit = layer->tileset ? (size_t)MON_ASE_TILE_BYTES : p->art->colour_mode;
    const uint8_t *data = unpack(p, picture, count * unit);
    if (!data)
        return refuse(p, cel->layer, "is damaged: its compressed pixels are corrupt",
                      MON_ASE_SAVE_AGAIN);
    int opacity = mon_ase_scale(cel->opacity, layer->opacity);
    for (int y = part.y; y < part.y + part.height; y++) {
        mon_point from = {part.x - cel->at.x, y - cel->at.y};
        const mon_rgba *row = layer->tileset
                                  ? tilemap_row(p, picture, layer->tileset, data, from, part.width)
                                  : image_row(p, picture, data, from, part.width);
        mon_ase_blend_row(pixel_at(to, part.x, y), row, part.width, layer->mode, opacity);
    }
    return true;
}

static bool draw_stack(painter *p, const mon_ase_cel *cels, size_t count, int depth,
                       const surface *to);

static bool draw_group(painter *p, const item *group, const surface *to)
{
    mon_point low = {to->area.x + to->area.width, to->area.y + to->area.height};
    mon_point high = {0};
    for (size_t i = 0; i < group->cel_count; i++) {
        mon_rect part = covered(p, &group->cels[i], to->area);
        if (!part.width)
            continue;
        low = (mon_point){MON_MIN(low.x, part.x), MON_MIN(low.y, part.y)};
        high = (mon_point){MON_MAX(high.x, part.x + part.width),
                           MON_MAX(high.y, part.y + part.height)};
    }
    mon_size size = {MON_MAX(high.x - low.x, 0), MON_MAX(high.y - low.y, 0)};
    if (!spend(p, pixel_count(size.width, size.height)))
        return false;
    const mon_ase_layer *layer = &p->art->layers[group->layer];
    mon_image flat = mon_image_new(size);
    surface own = {.image = &flat, .area = {low.x, low.y, size.width, size.height}};
    bool ok = draw_stack(p, group->cels, group->cel_count, layer->depth + 1, &own);
    for (int y = 0; ok && y < size.height; y++)
        mon_ase_blend_row(pixel_at(to, low.x, low.y + y), mon_image_at(&flat, 0, y), size.width,
                          layer->mode, layer->opacity);
    mon_image_free(&flat);
    return ok;
}

// A cel that its z-index moves onto another's place goes past it.
static int by_order(const void *first, const void *second)
{
    const item *a = first;
    const item *b = second;
    if (a->order != b->order)
        return a->order < b->order ? -1 : 1;
    return a->z_index != b->z_index ? a->z_index - b->z_index : a->layer - b->layer;
}

// `cels` are those of one group, whose children are at `depth`.
static size_t list_items(const mon_ase_art *art, const mon_ase_cel *cels, size_t count, int depth,
                         item *items)
{
    size_t item_count = 0;
    for (const mon_ase_cel *cel = cels; cel < cels + count; cel++) {
        int index = cel->layer;
        while (art->isolates_groups && art->layers[index].depth > depth)
            index = art->layers[index].group;
        const mon_ase_layer *layer = &art->layers[index];
        int z_index = layer->is_group ? 0 : cel->z_index;
        int order = layer->background ? INT_MIN : layer->order + z_index;
        if (!item_count || items[item_count - 1].layer != index)
            items[item_count++] = (item){index, order, z_index, cel, 0};
        items[item_count - 1].cel_count++;
    }
    mon_stable_sort(items, item_count, sizeof *items, by_order);
    return item_count;
}

static bool draw_stack(painter *p, const mon_ase_cel *cels, size_t count, int depth,
                       const surface *to)
{
    item *items = mon_alloc(count, sizeof *items);
    size_t item_count = list_items(p->art, cels, count, depth, items);
    bool ok = true;
    for (const item *next = items; ok && next < items + item_count; next++) {
        const mon_ase_layer *layer = &p->art->layers[next->layer];
        const char *refusal = layer->refusal;
        if (!refusal && !layer->is_group)
            refusal = next->cels->picture->refusal;
        if (refusal)
            ok = refuse(p, next->layer, refusal,
                        "change, flatten or hide the layer in Aseprite, or list the layers to "
                        "draw in 'source.layers'");
        else
            ok = layer->is_group ? draw_group(p, next, to) : draw_cel(p, next->cels, to);
    }
    free(items);
    return ok;
}

// On a background layer the transparent index is a colour like any other, which lies under all.
static void fill_background(const painter *p, const bool *chosen, const surface *to)
{
    const mon_ase_art *art = p->art;
    mon_rgba colour = art->frames[p->frame].palette->colours[art->transparent_index];
    if (!colour.a || !art->layer_count || !art->layers[0].background || !chosen[0])
        return;
    for (int y = to->area.y; y < to->area.y + to->area.height; y++)
        for (int x = to->area.x; x < to->area.x + to->area.width; x++)
            *pixel_at(to, x, y) = colour;
}

bool mon_aseprite_draw(const mon_aseprite *file, int frame, const bool *chosen, mon_rect area,
                       mon_image *to, mon_point at, mon_error *error)
{
    assert(frame >= 0 && frame < file->frame_count);
    assert(at.x >= 0 && area.width <= to->width - at.x);
    assert(at.y >= 0 && area.height <= to->height - at.y);
    const mon_ase_art *art = file->art;
    const mon_ase_frame *source = &art->frames[frame];
    uint64_t share = (FREE_PIXELS + PIXELS_PER_BYTE * art->file_size) / (uint64_t)file->frame_count;
    painter p = {
        .file = file,
        .art = art,
        .frame = frame,
        .palette = *source->palette,
        .pixels_left = MON_MIN(share, MAX_FRAME_PIXELS),
        .inflater = mon_allocated(libdeflate_alloc_decompressor()),
        .row = mon_alloc((size_t)area.width, sizeof(mon_rgba)),
        .error = error,
    };
    p.palette.colours[art->transparent_index] = (mon_rgba){0};
    mon_ase_cel *cels = mon_alloc(source->cel_count, sizeof *cels);
    size_t count = 0;
    for (size_t i = 0; i < source->cel_count; i++)
        if (chosen[source->cels[i].layer])
            cels[count++] = source->cels[i];
    surface whole = {to, at, area};
    fill_background(&p, chosen, &whole);
    bool ok = draw_stack(&p, cels, count, 0, &whole);
    free(cels);
    free(p.row);
    mon_buffer_free(&p.inflated);
    libdeflate_free_decompressor(p.inflater);
    return ok;
}
