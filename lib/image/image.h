// Pixels in memory: 8-bit RGBA with straight alpha, rows from the top with no padding.
#ifndef MON_IMAGE_IMAGE_H
#define MON_IMAGE_IMAGE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "base/buffer.h"
#include "base/hash.h"
#include "base/memory.h"

#define MON_IMAGE_MAX_PIXELS ((size_t)256 << 20)
// Past this, a sheet is worked on in pieces: as cells, or as bands of rows of about that size.
#define MON_LARGE_IMAGE_PIXELS ((size_t)4 << 20)
#define MON_BAND_PIXELS ((size_t)1 << 20)
// Bounds the pixels that a file can hold: deflate's best case is a match of 258 bytes in two bits.
enum { MON_MAX_DEFLATE_RATIO = 258 * 4 };

typedef struct {
    int x, y;
} mon_point;

typedef struct {
    int width, height;
} mon_size;

typedef struct {
    int x, y, width, height;
} mon_rect;

typedef struct {
    uint8_t r, g, b, a;
} mon_rgba;

typedef struct {
    int width, height;
    mon_rgba *pixels; // owned
} mon_image;

static inline bool mon_size_equal(mon_size a, mon_size b)
{
    return a.width == b.width && a.height == b.height;
}

static inline bool mon_rect_lies_in(mon_rect rect, mon_size size)
{
    return (rect.x | rect.y | rect.width | rect.height) >= 0 && rect.x <= size.width - rect.width &&
           rect.y <= size.height - rect.height;
}

static inline size_t mon_pixel_count(mon_size size)
{
    return (size_t)size.width * (size_t)size.height;
}

static inline mon_bytes mon_image_bytes(const mon_image *image)
{
    return (mon_bytes){image->pixels,
                       mon_pixel_count((mon_size){image->width, image->height}) * sizeof(mon_rgba)};
}

static inline mon_rect mon_image_area(const mon_image *image)
{
    return (mon_rect){0, 0, image->width, image->height};
}

// An image that is given from the top down. `from` gives some rows from `y` on, at least one, which
// stay valid until it is called again.
typedef struct {
    mon_size size;
    mon_image (*from)(void *context, int y);
    void *context;
} mon_bands;

static inline int mon_band_height(int width)
{
    return (int)MON_MAX(1, MON_BAND_PIXELS / (size_t)width);
}

// Six or three hex digits, with or without a '#'.
bool mon_colour_parse(const char *text, mon_rgba *colour);
// "#rrggbb"
const char *mon_colour_text(mon_arena *arena, mon_rgba colour);

// Transparent. The caller has checked `size` against MON_IMAGE_MAX_PIXELS.
mon_image mon_image_new(mon_size size);
// Leaves the image zeroed, and accepts a zeroed one.
void mon_image_free(mon_image *image);

static inline mon_rgba *mon_image_at(const mon_image *image, int x, int y)
{
    return image->pixels + (size_t)y * (size_t)image->width + (size_t)x;
}

// Copies `area` of `from` to `at` in `to`; both lie inside their images. A pixel with alpha 0
// becomes 0,0,0,0, so hidden colour can neither change a hash nor bleed through a filter.
// Copying an area onto itself is allowed, and only clears such pixels.
void mon_image_copy(mon_image *to, mon_point at, const mon_image *from, mon_rect area);

// The box around the pixels of `area` whose alpha is not 0. With none, it is empty, at the corner.
mon_rect mon_image_visible_part(const mon_image *image, mon_rect area);

bool mon_image_equal(const mon_image *a, const mon_image *b);
// The hash of the RGBA bytes: the manifest's `pixel_hash`.
mon_hash mon_image_hash(const mon_image *image);

#endif
