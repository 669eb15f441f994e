#include "image/aseprite/chunks.h"

#include <libdeflate.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

#include "base/sort.h"
#include "base/text.h"

enum { MAX_DEPTH = 64, MAX_SLICE_EXTENT = 1 << 24, CHUNK_HEADER_SIZE = 6 };
enum { LAYER_VISIBLE = 1, LAYER_BACKGROUND = 8, LAYER_REFERENCE = 64 };
enum { LAYER_IMAGE, LAYER_GROUP, LAYER_TILEMAP };
enum { CEL_RAW, CEL_LINKED, CEL_COMPRESSED, CEL_TILEMAP };
enum { TILESET_LINKED = 1, TILESET_EMBEDDED = 2, TILESET_FIRST_IS_EMPTY = 4 };
enum { SLICE_HAS_CENTRE = 1, SLICE_HAS_PIVOT = 2 };

void mon_ase_set_damaged(const mon_ase_parser *parser, const char *format, ...)
{
    va_list args;
    va_start(args, format);
    const char *cause = mon_text_vformat(parser->arena, format, args);
    va_end(args);
    mon_error_set(parser->error, MON_ERROR_IMAGE, parser->file->path, (mon_mark){0},
                  "the Aseprite file is damaged in frame %d of %d: %s", parser->frame + 1,
                  parser->file->frame_count, cause);
    mon_error_set_hint(parser->error, MON_ASE_SAVE_AGAIN);
}

static const char *read_name(const mon_ase_parser *parser, mon_cursor *in)
{
    mon_cursor name = mon_cursor_take(in, mon_cursor_u16(in));
    return mon_text_valid_utf8(parser->arena, mon_arena_copy(parser->arena, name.at, name.left));
}

static mon_size read_size(mon_cursor *in)
{
    int width = mon_cursor_u16(in);
    return (mon_size){width, mon_cursor_u16(in)};
}

// `what` and `name` say whose pixels they are. A few bytes must not claim a large allocation.
static bool check_pixel_count(const mon_ase_parser *parser, uint64_t pixels, uint64_t most_stored,
                              const char *what, const char *name)
{
    if (pixels > MON_IMAGE_MAX_PIXELS)
        return MON_FAIL(parser->error, MON_ERROR_LIMIT, parser->file->path,
                        "%s '%s' has %llu pixels, and the limit is %zu", what, name,
                        (unsigned long long)pixels, MON_IMAGE_MAX_PIXELS);
    return pixels <= most_stored ||
           MON_ASE_DAMAGED(parser, "%s '%s' has too little data for its size", what, name);
}

// A palette's chunk holds only what changed since the frame before.
static mon_ase_palette *edit_palette(mon_ase_parser *parser)
{
    mon_ase_frame *frame = &parser->art->frames[parser->frame];
    if (!parser->own_palette) {
        parser->own_palette = MON_NEW(parser->arena, mon_ase_palette, 1);
        *parser->own_palette = *frame->palette;
        frame->palette = parser->own_palette;
    }
    return parser->own_palette;
}

static uint8_t read_level(mon_cursor *in, int bits)
{
    int level = mon_cursor_u8(in) << (8 - bits);
    return (uint8_t)(level | level >> bits);
}

// Files that have the new chunk repeat it in the old one, without alpha, for old programs.
static bool read_old_palette(mon_ase_parser *parser, mon_cursor *in, int bits)
{
    if (parser->has_new_palette || parser->art->colour_mode != MON_ASE_INDEXED)
        return true;
    mon_ase_palette *palette = edit_palette(parser);
    size_t first = 0;
    for (int runs = mon_cursor_u16(in); runs > 0 && !in->overran; runs--) {
        first += mon_cursor_u8(in);
        size_t count = mon_cursor_u8(in);
        for (size_t i = first; i < first + (count ? count : 256); i++) {
            mon_rgba colour = {.a = 255};
            colour.r = read_level(in, bits);
            colour.g = read_level(in, bits);
            colour.b = read_level(in, bits);
            if (i < MON_COUNT_OF(palette->colours))
                palette->colours[i] = colour;
        }
    }
    return true;
}

static bool read_8_bit_palette(mon_ase_parser *parser, mon_cursor *in)
{
    return read_old_palette(parser, in, 8);
}

static bool read_6_bit_palette(mon_ase_parser *parser, mon_cursor *in)
{
    return read_old_palette(parser, in, 6);
}

static bool read_palette(mon_ase_parser *parser, mon_cursor *in)
{
    if (parser->art->colour_mode != MON_ASE_INDEXED)
        return true;
    parser->has_new_palette = true;
    mon_ase_palette *palette = edit_palette(parser);
    uint32_t count = mon_cursor_u32(in);
    uint32_t first = mon_cursor_u32(in);
    uint32_t last = mon_cursor_u32(in);
    mon_cursor_take(in, 8);
    for (size_t i = count; count && i < MON_COUNT_OF(palette->colours); i++)
        palette->colours[i] = (mon_rgba){0};
    for (size_t i = first; i <= last && i < MON_COUNT_OF(palette->colours); i++) {
        bool has_name = mon_cursor_u16(in) & 1;
        mon_cursor colour = mon_cursor_take(in, sizeof(mon_rgba));
        memcpy(&palette->colours[i], colour.at, colour.left);
        if (has_name)
            mon_cursor_take(in, mon_cursor_u16(in));
    }
    return true;
}

// Every frame of a tilemap needs its tiles, so they are inflated once, here.
static bool read_tileset(mon_ase_parser *parser, mon_cursor *in)
{
    mon_ase_tileset *set = MON_PUSH(parser->arena, parser->tilesets, parser->tileset_count);
    set->id = mon_cursor_u32(in);
    uint32_t flags = mon_cursor_u32(in);
    set->first_is_empty = flags & TILESET_FIRST_IS_EMPTY;
    set->tile_count = mon_cursor_u32(in);
    set->tile_size = read_size(in);
    mon_cursor_take(in, 16);
    set->name = read_name(parser, in);
    mon_cursor_take(in, flags & TILESET_LINKED ? 8 : 0);
    if (!set->tile_size.width || !set->tile_size.height)
        return MON_ASE_DAMAGED(parser, "the tiles of the tileset '%s' have no size", set->name);
    if (!(flags & TILESET_EMBEDDED))
        return true;
    mon_cursor stored = mon_cursor_take(in, mon_cursor_u32(in));
    size_t pixel_size = parser->art->colour_mode;
    uint64_t count =
        (uint64_t)set->tile_count * (uint64_t)set->tile_size.width * set->tile_size.height;
    if (!check_pixel_count(parser, count, stored.left * MON_MAX_DEFLATE_RATIO / pixel_size,
                           "the tileset", set->name))
        return false;
    uint8_t *pixels = MON_NEW(parser->arena, uint8_t, count * pixel_size + 1);
    set->pixels = pixels;
    struct libdeflate_decompressor *inflater = mon_allocated(libdeflate_alloc_decompressor());
    bool ok = !count || libdeflate_zlib_decompress(inflater, stored.at, stored.left, pixels,
                                                   count * pixel_size, NULL) == LIBDEFLATE_SUCCESS;
    libdeflate_free_decompressor(inflater);
    return ok || MON_ASE_DAMAGED(parser, "the compressed pixels of the tileset '%s' are corrupt",
                                 set->name);
}

static bool find_tileset(const mon_ase_parser *parser, mon_ase_layer *layer, uint32_t id)
{
    for (size_t i = 0; i < parser->tileset_count && !layer->tileset; i++)
        if (parser->tilesets[i].id == id)
            layer->tileset = &parser->tilesets[i];
    if (!layer->tileset)
        return MON_ASE_DAMAGED(parser, "the layer '%s' uses a tileset that does not exist",
                               layer->name);
    if (!layer->tileset->pixels)
        layer->refusal = mon_text_format(
            parser->arena, "uses the tileset '%s', which is in another file", layer->tileset->name);
    return true;
}

// The file gives only a layer's depth. Its group is the last layer that is one level less deep.
static bool place_layer(mon_ase_parser *parser, int index)
{
    mon_ase_layer *layers = parser->art->layers;
    mon_ase_layer *layer = &layers[index];
    if (layer->depth > MAX_DEPTH)
        return MON_FAIL(parser->error, MON_ERROR_LIMIT, parser->file->path,
                        "the layer '%s' is inside more than %d groups", layer->name, MAX_DEPTH);
    int group = index - 1;
    while (group != MON_ASE_NO_GROUP && layers[group].depth >= layer->depth)
        group = layers[group].group;
    if (layer->depth && (group == MON_ASE_NO_GROUP || !layers[group].is_group ||
                         layers[group].depth != layer->depth - 1))
        return MON_ASE_DAMAGED(parser, "the layer '%s' is in a group that does not exist",
                               layer->name);
    int *siblings = layer->depth ? &layers[group].child_count : &parser->top_layer_count;
    layer->group = group;
    layer->order = parser->art->isolates_groups ? (*siblings)++ : index;
    return true;
}

static bool read_layer(mon_ase_parser *parser, mon_cursor *in)
{
    mon_ase_art *art = parser->art;
    mon_ase_layer *layer = MON_PUSH(parser->arena, art->layers, art->layer_count);
    int flags = mon_cursor_u16(in);
    int type = mon_cursor_u16(in);
    layer->depth = mon_cursor_u16(in);
    mon_cursor_take(in, 4);
    int mode = mon_cursor_u16(in);
    int opacity = mon_cursor_u8(in);
    mon_cursor_take(in, 3);
    layer->name = read_name(parser, in);
    layer->visible = flags & LAYER_VISIBLE;
    layer->background = flags & LAYER_BACKGROUND;
    layer->reference = flags & LAYER_REFERENCE;
    layer->is_group = type == LAYER_GROUP;
    layer->opacity = parser->has_layer_opacity && !layer->background ? opacity : 255;
    const char *unsupported = mon_ase_unsupported_mode(parser->arena, mode);
    if (type > LAYER_TILEMAP)
        layer->refusal = "is of a kind that cannot be read";
    else if (unsupported && !layer->background)
        layer->refusal = mon_text_format(
            parser->arena, "has the blend mode %s, which is not supported", unsupported);
    else if (!layer->background)
        layer->mode = (mon_ase_blend_mode)mode;
    return (type != LAYER_TILEMAP || find_tileset(parser, layer, mon_cursor_u32(in))) &&
           place_layer(parser, (int)art->layer_count - 1);
}

static int by_layer(const void *a, const void *b)
{
    return ((const mon_ase_cel *)a)->layer - ((const mon_ase_cel *)b)->layer;
}

static bool link_cel(const mon_ase_parser *parser, mon_ase_cel *cel, int number)
{
    const mon_ase_frame *frame = number < parser->frame ? &parser->art->frames[number] : NULL;
    const mon_ase_cel *target =
        frame && frame->cel_count
            ? bsearch(cel, frame->cels, frame->cel_count, sizeof *cel, by_layer)
            : NULL;
    if (!target)
        return MON_ASE_DAMAGED(parser, "the cel of the layer '%s' is linked to frame %d, which %s",
                               parser->art->layers[cel->layer].name, number + 1,
                               frame ? "has no cel there" : "does not come before it");
    cel->picture = target->picture;
    return true;
}

static bool read_picture(const mon_ase_parser *parser, mon_cursor *in, int type,
                         const mon_ase_layer *layer, mon_ase_picture *picture)
{
    mon_size size = read_size(in);
    bool known = type <= CEL_TILEMAP && (type == CEL_TILEMAP) == (layer->tileset != NULL);
    size_t unit = parser->art->colour_mode;
    if (known && layer->tileset) {
        unit = MON_ASE_TILE_BYTES;
        known = mon_cursor_u16(in) == 8 * unit;
        picture->id_mask = mon_cursor_u32(in);
        picture->flip_x_mask = mon_cursor_u32(in);
        picture->flip_y_mask = mon_cursor_u32(in);
        picture->transpose_mask = mon_cursor_u32(in);
        mon_cursor_take(in, 10);
        known = known && picture->id_mask & 1;
    }
    if (!known) {
        picture->refusal = "has a kind of cel that cannot be read";
        return true;
    }
    picture->size = size;
    picture->stored = (mon_bytes){in->at, in->left};
    picture->compressed = type != CEL_RAW;
    uint64_t most = (uint64_t)in->left * (picture->compressed ? MON_MAX_DEFLATE_RATIO : 1) / unit;
    return check_pixel_count(parser, (uint64_t)size.width * (uint64_t)size.height, most,
                             "a cel of the layer", layer->name);
}

static bool read_cel(mon_ase_parser *parser, mon_cursor *in)
{
    mon_ase_frame *frame = &parser->art->frames[parser->frame];
    mon_ase_cel *cel = MON_PUSH(parser->arena, frame->cels, frame->cel_count);
    cel->layer = mon_cursor_u16(in);
    cel->at.x = (int16_t)mon_cursor_u16(in);
    cel->at.y = (int16_t)mon_cursor_u16(in);
    cel->opacity = mon_cursor_u8(in);
    int type = mon_cursor_u16(in);
    cel->z_index = (int16_t)mon_cursor_u16(in);
    mon_cursor_take(in, 5);
    parser->reference_picture = NULL;
    if ((size_t)cel->layer >= parser->art->layer_count || parser->art->layers[cel->layer].is_group)
        return MON_ASE_DAMAGED(parser, "a cel is on a layer that does not exist, or on a group");
    if (type == CEL_LINKED)
        return link_cel(parser, cel, mon_cursor_u16(in));
    const mon_ase_layer *layer = &parser->art->layers[cel->layer];
    cel->picture = MON_NEW(parser->arena, mon_ase_picture, 1);
    if (layer->reference)
        parser->reference_picture = cel->picture;
    return read_picture(parser, in, type, layer, cel->picture);
}

// The size at which Aseprite shows a reference layer's cel, with 16 bits of fraction.
static bool read_cel_bounds(mon_ase_parser *parser, mon_cursor *in)
{
    mon_ase_picture *picture = parser->reference_picture;
    bool is_set = mon_cursor_u32(in) & 1;
    mon_cursor_take(in, 8);
    uint32_t width = mon_cursor_u32(in);
    uint32_t height = mon_cursor_u32(in);
    if (picture && is_set &&
        (width != (uint32_t)picture->size.width << 16 || height != (uint32_t)picture->size.height
                                                                       << 16))
        picture->refusal = "is a scaled reference layer, which cannot be drawn";
    return true;
}

static bool read_tags(mon_ase_parser *parser, mon_cursor *in)
{
    mon_aseprite *file = parser->file;
    int count = mon_cursor_u16(in);
    mon_cursor_take(in, 8);
    for (; count > 0 && !in->overran; count--) {
        mon_aseprite_tag *tag = MON_PUSH(parser->arena, parser->tags, file->tag_count);
        file->tags = parser->tags;
        tag->first = mon_cursor_u16(in);
        tag->last = mon_cursor_u16(in);
        int playback = mon_cursor_u8(in);
        if (playback <= MON_PLAY_PING_PONG_REVERSE)
            tag->playback = (mon_playback)playback;
        mon_cursor_take(in, 12);
        tag->name = read_name(parser, in);
        if (tag->first > tag->last || tag->last >= file->frame_count) {
            mon_error_set(parser->error, MON_ERROR_IMAGE, file->path, (mon_mark){0},
                          "the tag '%s' runs from frame %d to %d, but the file has frames 1 to %d",
                          tag->name, tag->first + 1, tag->last + 1, file->frame_count);
            return MON_HINT(parser->error, "correct or remove the tag in Aseprite");
        }
    }
    return true;
}

// Clamped far outside any canvas, so that sums of them cannot overflow.
static mon_point read_pair(mon_cursor *in)
{
    int x = (int32_t)mon_cursor_u32(in);
    int y = (int32_t)mon_cursor_u32(in);
    return (mon_point){MON_MAX(-MAX_SLICE_EXTENT, MON_MIN(x, MAX_SLICE_EXTENT)),
                       MON_MAX(-MAX_SLICE_EXTENT, MON_MIN(y, MAX_SLICE_EXTENT))};
}

static bool read_slice(mon_ase_parser *parser, mon_cursor *in)
{
    mon_ase_slice *slice = MON_PUSH(parser->arena, parser->art->slices, parser->art->slice_count);
    uint32_t count = mon_cursor_u32(in);
    uint32_t flags = mon_cursor_u32(in);
    mon_cursor_take(in, 4);
    slice->name = read_name(parser, in);
    slice->has_pivot = flags & SLICE_HAS_PIVOT;
    for (; count > 0 && !in->overran; count--) {
        mon_ase_slice_key *key = MON_PUSH(parser->arena, slice->keys, slice->key_count);
        key->frame = mon_cursor_u32(in);
        mon_point corner = read_pair(in);
        mon_point size = read_pair(in);
        key->bounds = (mon_rect){corner.x, corner.y, size.x, size.y};
        mon_cursor_take(in, flags & SLICE_HAS_CENTRE ? 16 : 0);
        if (slice->has_pivot)
            key->pivot = read_pair(in);
    }
    return true;
}

static const struct {
    int type;
    const char *what;
    bool (*read)(mon_ase_parser *parser, mon_cursor *in);
} readers[] = {
    {0x2005, "cel", read_cel},
    {0x2006, "cel", read_cel_bounds},
    {0x2004, "layer", read_layer},
    {0x2018, "tag", read_tags},
    {0x2022, "slice", read_slice},
    {0x2023, "tileset", read_tileset},
    {0x2019, "palette", read_palette},
    {0x0004, "palette", read_8_bit_palette},
    {0x0011, "palette", read_6_bit_palette},
};

static bool read_chunk(mon_ase_parser *parser, mon_cursor *chunks)
{
    uint32_t size = mon_cursor_u32(chunks);
    int type = mon_cursor_u16(chunks);
    if (size < CHUNK_HEADER_SIZE || chunks->overran || size - CHUNK_HEADER_SIZE > chunks->left)
        return MON_ASE_DAMAGED(parser, "its chunks do not fit in it");
    mon_cursor in = mon_cursor_take(chunks, size - CHUNK_HEADER_SIZE);
    for (size_t i = 0; i < MON_COUNT_OF(readers); i++) {
        if (readers[i].type != type)
            continue;
        bool ok = readers[i].read(parser, &in);
        // This replaces whatever the reader made of the zeroes past the end.
        return in.overran ? MON_ASE_DAMAGED(parser, "a %s is incomplete", readers[i].what) : ok;
    }
    return true;
}

bool mon_ase_read_chunks(mon_ase_parser *parser, mon_cursor chunks, uint32_t count)
{
    static const mon_ase_palette no_colours;
    mon_ase_frame *frame = &parser->art->frames[parser->frame];
    frame->palette = parser->frame ? frame[-1].palette : &no_colours;
    parser->own_palette = NULL;
    for (; count > 0; count--)
        if (!read_chunk(parser, &chunks))
            return false;
    if (frame->cel_count > 1)
        mon_stable_sort(frame->cels, frame->cel_count, sizeof *frame->cels, by_layer);
    for (size_t i = 1; i < frame->cel_count; i++)
        if (frame->cels[i].layer == frame->cels[i - 1].layer)
            return MON_ASE_DAMAGED(parser, "the layer '%s' has two cels",
                                   parser->art->layers[frame->cels[i].layer].name);
    return true;
}
