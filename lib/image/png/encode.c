// Every row gets filter type 0, none. Sprites are mostly runs of transparency and exact repeats,
// which a predicting filter only breaks up.
#include "image/png/png.h"

#include <string.h>

#include "image/png/writer.h"

// On indexed sprites level 6 saves a tenth over level 1. On soft-shaded ones it saves under 1%.
enum { INDEXED_LEVEL = 6, RGBA_LEVEL = 1, MAX_COLOURS = 256, SLOT_BITS = 11 };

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

static bool index_rows(const mon_image *image, colour_table *table, mon_buffer *lines)
{
    int width = image->width;
    for (int y = 0; y < image->height; y++) {
        const mon_rgba *row = mon_image_at(image, 0, y);
        char *line = mon_buffer_reserve(lines, 1 + (size_t)width);
        *line++ = PNG_FILTER_VALUE_NONE;
        for (int x = 0; x < width; x++) {
            uint32_t colour = 0;
            memcpy(&colour, &row[x], sizeof colour);
            int place = place_of(table, colour);
            if (place < 0)
                return false;
            line[x] = (char)place;
        }
        lines->size += 1 + (size_t)width;
    }
    return true;
}

static void copy_rows(const mon_image *image, mon_buffer *lines)
{
    size_t row_size = (size_t)image->width * sizeof(mon_rgba);
    lines->size = 0;
    char *line = mon_buffer_reserve(lines, (1 + row_size) * (size_t)image->height);
    for (int y = 0; y < image->height; y++, line += 1 + row_size) {
        line[0] = PNG_FILTER_VALUE_NONE;
        memcpy(line + 1, mon_image_at(image, 0, y), row_size);
        lines->size += 1 + row_size;
    }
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

void mon_png_encode(const mon_image *image, mon_buffer *png)
{
    colour_table table = {0};
    mon_buffer lines = {0};
    mon_buffer stream = {0};
    bool indexed = index_rows(image, &table, &lines);
    if (!indexed)
        copy_rows(image, &lines);
    mon_png_compress(mon_buffer_bytes(&lines), indexed ? INDEXED_LEVEL : RGBA_LEVEL, &stream);
    mon_buffer_free(&lines);
    png_structp writer = mon_png_begin(png, (mon_size){image->width, image->height},
                                       indexed ? PNG_COLOR_TYPE_PALETTE : PNG_COLOR_TYPE_RGB_ALPHA);
    if (indexed)
        write_palette(writer, &table);
    mon_png_chunk(writer, "IDAT", mon_buffer_bytes(&stream));
    mon_png_end(writer);
    mon_buffer_free(&stream);
}
