#include "image/image.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

#include "base/clones.h"
#include "base/text.h"

static_assert(sizeof(mon_rgba) == 4, "pixels are hashed and encoded as they lie in memory");

mon_image mon_image_new(mon_size size)
{
    assert(size.width >= 0 && size.height >= 0);
    size_t count = mon_pixel_count(size);
    assert(count <= MON_IMAGE_MAX_PIXELS);
    return (mon_image){size.width, size.height, mon_alloc(count, sizeof(mon_rgba))};
}

void mon_image_free(mon_image *image)
{
    free(image->pixels);
    *image = (mon_image){0};
}

// A pixel is handled as one word, with no branch, so that the compiler vectorises the loop.
static inline void copy_row(mon_rgba *to, const mon_rgba *from, int width)
{
    const mon_rgba only_alpha = {.a = 255};
    uint32_t alpha_bits = 0;
    memcpy(&alpha_bits, &only_alpha, sizeof alpha_bits);
    for (int x = 0; x < width; x++) {
        uint32_t pixel = 0;
        memcpy(&pixel, &from[x], sizeof pixel);
        pixel = pixel & alpha_bits ? pixel : 0;
        memcpy(&to[x], &pixel, sizeof pixel);
    }
}

MON_CLONED
void mon_image_copy(mon_image *to, mon_point at, const mon_image *from, mon_rect area)
{
    assert(area.x >= 0 && area.width <= from->width - area.x);
    assert(area.y >= 0 && area.height <= from->height - area.y);
    assert(at.x >= 0 && area.width <= to->width - at.x);
    assert(at.y >= 0 && area.height <= to->height - at.y);
    // In copies, the compiler knows that writing a pixel does not change the sizes.
    const mon_image target = *to, source = *from;
    for (int y = 0; y < area.height; y++)
        copy_row(mon_image_at(&target, at.x, at.y + y), mon_image_at(&source, area.x, area.y + y),
                 area.width);
}

// Pixels are merged as words, with no branch, so that the compiler vectorises the loop.
static inline bool merge_row(mon_rgba *restrict columns, const mon_rgba *row, int width)
{
    uint32_t all = 0;
    for (int x = 0; x < width; x++) {
        uint32_t pixel = 0;
        uint32_t column = 0;
        memcpy(&pixel, &row[x], sizeof pixel);
        memcpy(&column, &columns[x], sizeof column);
        all |= pixel;
        column |= pixel;
        memcpy(&columns[x], &column, sizeof column);
    }
    mon_rgba merged;
    memcpy(&merged, &all, sizeof merged);
    return merged.a != 0;
}

MON_CLONED
mon_rect mon_image_visible_part(const mon_image *image, mon_rect area)
{
    mon_rgba *columns = mon_alloc((size_t)area.width, sizeof *columns);
    mon_rect box = {area.x, area.y, 0, 0};
    for (int y = area.y; y < area.y + area.height; y++) {
        if (!merge_row(columns, mon_image_at(image, area.x, y), area.width))
            continue;
        box.y = box.height ? box.y : y;
        box.height = y - box.y + 1;
    }
    for (int x = area.x; x < area.x + area.width; x++) {
        if (!columns[x - area.x].a)
            continue;
        box.x = box.width ? box.x : x;
        box.width = x - box.x + 1;
    }
    free(columns);
    return box;
}

bool mon_image_equal(const mon_image *a, const mon_image *b)
{
    size_t size = mon_image_bytes(a).size;
    return a->width == b->width && a->height == b->height &&
           (size == 0 || memcmp(a->pixels, b->pixels, size) == 0);
}

mon_hash mon_image_hash(const mon_image *image)
{
    return mon_hash_bytes(image->pixels, mon_image_bytes(image).size);
}

bool mon_colour_parse(const char *text, mon_rgba *colour)
{
    const char *digits = text + (*text == '#');
    size_t count = strspn(digits, "0123456789abcdefABCDEF");
    if (digits[count] || (count != 3 && count != 6))
        return false;
    unsigned long value = strtoul(digits, NULL, 16);
    if (count == 3)
        value = ((value & 0xF00) << 8 | (value & 0xF0) << 4 | (value & 0xF)) * 0x11;
    *colour = (mon_rgba){(uint8_t)(value >> 16), (uint8_t)(value >> 8), (uint8_t)value, 255};
    return true;
}

const char *mon_colour_text(mon_arena *arena, mon_rgba colour)
{
    return mon_text_format(arena, "#%02x%02x%02x", colour.r, colour.g, colour.b);
}
