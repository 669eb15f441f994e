// Each frame replaces the rectangle that differs from the frame before. Blending only the changed
// pixels over it would be smaller still, but some readers get that wrong with a palette.
#include "image/png/apng.h"

#include <assert.h>
#include <math.h>
#include <string.h>

#include "image/palette.h"
#include "image/png/writer.h"

// libdeflate's first near-optimal level. The last saves a twentieth more in four times as long.
enum { COMPRESSION_LEVEL = 10 };

typedef struct {
    png_structp writer;
    const mon_palette *palette; // NULL for RGBA
    png_uint_32 sequence;       // of the next fcTL or fdAT chunk
} encoder;

static bool same_pixels(const mon_rgba *a, const mon_rgba *b, int count)
{
    return memcmp(a, b, (size_t)count * sizeof *a) == 0;
}

// The format has no empty frame, so one pixel stands for no change.
static mon_rect changed_area(const mon_image *before, const mon_image *after)
{
    mon_point low = {after->width, after->height};
    mon_point high = {0, 0};
    for (int y = 0; y < after->height; y++) {
        const mon_rgba *a = mon_image_at(before, 0, y);
        const mon_rgba *b = mon_image_at(after, 0, y);
        if (same_pixels(a, b, after->width))
            continue;
        int left = 0;
        int right = after->width;
        while (same_pixels(a + left, b + left, 1))
            left++;
        while (same_pixels(a + right - 1, b + right - 1, 1))
            right--;
        low = (mon_point){MON_MIN(low.x, left), MON_MIN(low.y, y)};
        high = (mon_point){MON_MAX(high.x, right), y + 1};
    }
    return high.y ? (mon_rect){low.x, low.y, high.x - low.x, high.y - low.y}
                  : (mon_rect){0, 0, 1, 1};
}

static mon_buffer scanlines_of(const encoder *e, const mon_image *image, mon_rect area)
{
    size_t row_size = (size_t)area.width * (e->palette ? 1 : sizeof(mon_rgba));
    mon_buffer lines = {0};
    for (int y = 0; y < area.height; y++, lines.size += 1 + row_size) {
        uint8_t *line = (uint8_t *)mon_buffer_reserve(&lines, 1 + row_size);
        const mon_rgba *row = mon_image_at(image, area.x, area.y + y);
        *line++ = PNG_FILTER_VALUE_NONE;
        if (!e->palette)
            memcpy(line, row, row_size);
        else
            for (int x = 0; x < area.width; x++)
                line[x] = mon_palette_entry(e->palette, row[x]);
    }
    return lines;
}

static void write_control(encoder *e, mon_rect area, double seconds)
{
    // The delay is a fraction of two 16-bit numbers.
    unsigned per_second = 10000;
    while (per_second > 1 && seconds * per_second > UINT16_MAX)
        per_second /= 10;
    // The last two bytes stay zero: keep the canvas afterwards, and replace rather than blend.
    png_byte control[26] = {0};
    png_save_uint_32(control, e->sequence++);
    png_save_uint_32(control + 4, (png_uint_32)area.width);
    png_save_uint_32(control + 8, (png_uint_32)area.height);
    png_save_uint_32(control + 12, (png_uint_32)area.x);
    png_save_uint_32(control + 16, (png_uint_32)area.y);
    png_save_uint_16(control + 20, (unsigned)lround(fmin(seconds * per_second, UINT16_MAX)));
    png_save_uint_16(control + 22, per_second);
    mon_png_chunk(e->writer, "fcTL", (mon_bytes){control, sizeof control});
}

static void write_pixels(encoder *e, const mon_image *image, mon_rect area, bool first)
{
    mon_buffer chunk = {0};
    if (!first) {
        png_byte sequence[4];
        png_save_uint_32(sequence, e->sequence++);
        mon_buffer_append(&chunk, sequence, sizeof sequence);
    }
    mon_buffer lines = scanlines_of(e, image, area);
    mon_png_compress(mon_buffer_bytes(&lines), COMPRESSION_LEVEL, &chunk);
    mon_png_chunk(e->writer, first ? "IDAT" : "fdAT", mon_buffer_bytes(&chunk));
    mon_buffer_free(&lines);
    mon_buffer_free(&chunk);
}

static void write_frames(encoder *e, const mon_animation *animation)
{
    png_byte counts[8] = {0}; // of frames, and of plays, where 0 is for ever
    png_save_uint_32(counts, (png_uint_32)animation->frame_count);
    mon_png_chunk(e->writer, "acTL", (mon_bytes){counts, sizeof counts});

    if (animation->progress)
        mon_progress_begin(animation->progress, "drawing frames", (size_t)animation->frame_count);
    mon_image canvases[2] = {mon_image_new(animation->size), mon_image_new(animation->size)};
    for (int frame = 0; frame < animation->frame_count; frame++) {
        mon_image *canvas = &canvases[frame % 2];
        double seconds = animation->draw(animation->context, frame, canvas);
        mon_rect area = frame == 0 ? (mon_rect){0, 0, canvas->width, canvas->height}
                                   : changed_area(&canvases[1 - frame % 2], canvas);
        write_control(e, area, seconds);
        write_pixels(e, canvas, area, frame == 0);
        if (animation->progress)
            mon_progress_advance(animation->progress, 1);
    }
    mon_image_free(&canvases[0]);
    mon_image_free(&canvases[1]);
}

static bool is_opaque(const mon_image *image)
{
    for (size_t i = 0; i < (size_t)image->width * (size_t)image->height; i++)
        if (image->pixels[i].a != UINT8_MAX)
            return false;
    return true;
}

// Whether the frames can be indexed. A palette holds only opaque colours.
static bool count_colours(const mon_animation *animation, mon_palette *palette)
{
    bool fits = true;
    mon_image canvas = mon_image_new(animation->size);
    for (int frame = 0; fits && frame < animation->frame_count; frame++) {
        animation->draw(animation->context, frame, &canvas);
        mon_palette_count(palette, &canvas);
        fits = is_opaque(&canvas) &&
               (animation->reduce_colours || palette->seen_count <= MON_PALETTE_MAX);
    }
    mon_image_free(&canvas);
    return fits;
}

void mon_apng_encode(const mon_animation *animation, mon_buffer *png)
{
    assert(animation->frame_count > 0);
    mon_palette palette = mon_palette_new();
    bool indexed = count_colours(animation, &palette);
    int colour_type = indexed ? PNG_COLOR_TYPE_PALETTE : PNG_COLOR_TYPE_RGB_ALPHA;
    encoder e = {.writer = mon_png_begin(png, animation->size, colour_type)};
    if (indexed) {
        mon_palette_choose(&palette);
        e.palette = &palette;
        size_t size = (size_t)palette.entry_count * sizeof palette.entries[0];
        mon_png_chunk(e.writer, "PLTE", (mon_bytes){palette.entries, size});
    }
    write_frames(&e, animation);
    mon_png_end(e.writer);
    mon_palette_free(&palette);
}
