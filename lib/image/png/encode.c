// Sprites are mostly runs of transparency and exact repeats, which a predicting filter only breaks
// up, so rows get no filter. But a large image is HD art, in which each row is much like the one
// above, so there the difference from that row is stored.
#include "image/png/png.h"

#include <stdlib.h>
#include <string.h>

#include "image/png/sprite_deflate.h"
#include "image/png/writer.h"

// On indexed sprites, libdeflate's level 6 saves a tenth over its level 1.
enum { INDEXED_LEVEL = 6, MAX_COLOURS = 256, SLOT_BITS = 11 };

// The colours of an image in the order of their first pixels, and a hash table of their places.
typedef struct {
    uint32_t colours[MAX_COLOURS];
    int count;
    uint16_t slots[1 << SLOT_BITS]; // a colour's place plus 1, or 0
} colour_table;

// -1 if the table is full.
static int place_of(colour_table *table, uint32_t colour)
{
    uint32_t slot = colour * 0x9E3779B1U >> (32 - SLOT_BITS);
    while (table->slots[slot] && table->colours[table->slots[slot] - 1] != colour)
        slot = (slot + 1) % (1 << SLOT_BITS);
    if (!table->slots[slot] && table->count < MAX_COLOURS) {
        table->colours[table->count++] = colour;
        table->slots[slot] = (uint16_t)table->count;
    }
    return table->slots[slot] - 1;
}

static bool index_row(colour_table *table, const mon_rgba *row, int width, uint8_t *places)
{
    for (int x = 0; x < width; x++) {
        uint32_t colour = 0;
        memcpy(&colour, &row[x], sizeof colour);
        int place = place_of(table, colour);
        if (place < 0)
            return false;
        places[x] = (uint8_t)place;
    }
    return true;
}

typedef struct {
    mon_bands bands;
    mon_image band;
    int band_top;
} row_reader;

// Rows are asked for in order, from 0.
static const mon_rgba *row_at(row_reader *reader, int y)
{
    if (y == 0 || y == reader->band_top + reader->band.height) {
        reader->band = reader->bands.from(reader->bands.context, y);
        reader->band_top = y;
    }
    return mon_image_at(&reader->band, 0, y - reader->band_top);
}

// Fails if there are too many colours. `lines` is left empty unless it `keeps` them.
static bool index_rows(row_reader *rows, colour_table *table, bool keeps, mon_buffer *lines)
{
    mon_size size = rows->bands.size;
    size_t line_size = 1 + (size_t)size.width;
    for (int y = 0; y < size.height; y++) {
        uint8_t *line = (uint8_t *)mon_buffer_reserve(lines, line_size);
        line[0] = PNG_FILTER_VALUE_NONE;
        if (!index_row(table, row_at(rows, y), size.width, line + 1))
            return false;
        lines->size += keeps ? line_size : 0;
    }
    return true;
}

static void write_palette(png_structp writer, const colour_table *table)
{
    uint8_t colours[MAX_COLOURS][3];
    uint8_t alphas[MAX_COLOURS];
    size_t alpha_count = 0; // those after the last that is given are opaque
    for (size_t i = 0; i < (size_t)table->count; i++) {
        mon_rgba colour;
        memcpy(&colour, &table->colours[i], sizeof colour);
        memcpy(colours[i], &colour, sizeof colours[i]);
        alphas[i] = colour.a;
        alpha_count = colour.a == 255 ? alpha_count : i + 1;
    }
    mon_png_chunk(writer, "PLTE", (mon_bytes){colours, sizeof colours[0] * (size_t)table->count});
    if (alpha_count)
        mon_png_chunk(writer, "tRNS", (mon_bytes){alphas, alpha_count});
}

static void write_at_once(png_structp writer, const mon_buffer *lines, int level)
{
    mon_buffer stream = {0};
    mon_png_compress(mon_buffer_bytes(lines), level, &stream);
    mon_png_chunk(writer, "IDAT", mon_buffer_bytes(&stream));
    mon_buffer_free(&stream);
}

// Leaves `row` in `above`.
static void subtract_above(uint8_t *restrict line, const uint8_t *restrict row,
                           uint8_t *restrict above, size_t size)
{
    for (size_t i = 0; i < size; i++) {
        line[i] = (uint8_t)(row[i] - above[i]);
        above[i] = row[i];
    }
}

// Without a `table`, the pixels are stored as they are.
static void write_in_pieces(png_structp writer, row_reader *rows, colour_table *table)
{
    // With its matches, a piece stays in the processor's cache.
    enum { PIECE_SIZE = 256 << 10 };
    mon_size size = rows->bands.size;
    bool is_large = mon_pixel_count(size) > MON_LARGE_IMAGE_PIXELS;
    size_t row_size = (size_t)size.width * (table ? 1 : sizeof(mon_rgba));
    uint8_t *places = mon_alloc(row_size, 1);
    uint8_t *above = mon_alloc(row_size, 1);
    mon_buffer lines = {0}, stream = {0};
    mon_buffer_reserve(&lines, PIECE_SIZE + row_size + 1);
    mon_sprite_deflater deflater = {.line_size = 1 + row_size, .finds_repeats = !is_large};
    for (int y = 0; y < size.height; y++) {
        const mon_rgba *pixels = row_at(rows, y);
        const uint8_t *row = table && index_row(table, pixels, size.width, places)
                                 ? places
                                 : (const uint8_t *)pixels;
        uint8_t *line = (uint8_t *)lines.data + lines.size;
        line[0] = is_large ? PNG_FILTER_VALUE_UP : PNG_FILTER_VALUE_NONE;
        if (is_large)
            subtract_above(line + 1, row, above, row_size);
        else
            memcpy(line + 1, row, row_size);
        lines.size += 1 + row_size;
        if (lines.size < PIECE_SIZE && y + 1 < size.height)
            continue;
        mon_sprite_deflate(&deflater, mon_buffer_bytes(&lines), y + 1 == size.height, &stream);
        mon_png_chunk(writer, "IDAT", mon_buffer_bytes(&stream));
        lines.size = stream.size = 0;
    }
    mon_buffer_free(&stream);
    mon_buffer_free(&lines);
    free(above);
    free(places);
}

void mon_png_encode_bands(mon_bands bands, mon_buffer *png)
{
    row_reader rows = {.bands = bands};
    colour_table table = {0};
    mon_buffer lines = {0};
    bool fits_memory = mon_pixel_count(bands.size) <= MON_LARGE_IMAGE_PIXELS * sizeof(mon_rgba);
    bool indexed = index_rows(&rows, &table, fits_memory, &lines);
    png_structp writer =
        mon_png_begin(png, bands.size, indexed ? PNG_COLOR_TYPE_PALETTE : PNG_COLOR_TYPE_RGB_ALPHA);
    if (indexed)
        write_palette(writer, &table);
    if (indexed && lines.size)
        write_at_once(writer, &lines, INDEXED_LEVEL);
    else
        write_in_pieces(writer, &rows, indexed ? &table : NULL);
    mon_png_end(writer);
    mon_buffer_free(&lines);
}

static mon_image all_rows(void *image, int y)
{
    (void)y;
    return *(const mon_image *)image;
}

void mon_png_encode(const mon_image *image, mon_buffer *png)
{
    mon_png_encode_bands((mon_bands){{image->width, image->height}, all_rows, (void *)image}, png);
}

void mon_png_encode_as_first_release(const mon_image *image, mon_buffer *png)
{
    mon_size size = {image->width, image->height};
    colour_table table = {0};
    mon_buffer lines = {0};
    bool indexed =
        index_rows(&(row_reader){.bands = {size, all_rows, (void *)image}}, &table, true, &lines);
    png_structp writer =
        mon_png_begin(png, size, indexed ? PNG_COLOR_TYPE_PALETTE : PNG_COLOR_TYPE_RGB_ALPHA);
    if (indexed)
        write_palette(writer, &table);
    else
        lines.size = 0;
    for (int y = 0; !indexed && y < size.height; y++) {
        mon_buffer_append(&lines, &(uint8_t){PNG_FILTER_VALUE_NONE}, 1);
        mon_buffer_append(&lines, mon_image_at(image, 0, y), (size_t)size.width * sizeof(mon_rgba));
    }
    write_at_once(writer, &lines, indexed ? INDEXED_LEVEL : 1);
    mon_png_end(writer);
    mon_buffer_free(&lines);
}
