#include "image/png/plain.h"

#include <libdeflate.h>
#include <png.h>
#include <stdlib.h>
#include <string.h>

#include "base/clones.h"
#include "base/memory.h"

enum {
    SIGNATURE_SIZE = 8,
    CHUNK_FRAME_SIZE = 12, // its length, its type and its checksum
    HEADER_SIZE = 13,
};

typedef struct {
    const uint8_t *type;
    mon_bytes data;
} chunk;

static bool next_chunk(mon_bytes *rest, chunk *found)
{
    const uint8_t *start = rest->data;
    if (rest->size < CHUNK_FRAME_SIZE || png_get_uint_32(start) > rest->size - CHUNK_FRAME_SIZE)
        return false;
    size_t size = png_get_uint_32(start);
    *found = (chunk){start + 4, {start + 8, size}};
    *rest = (mon_bytes){start + CHUNK_FRAME_SIZE + size, rest->size - CHUNK_FRAME_SIZE - size};
    return libdeflate_crc32(0, found->type, 4 + size) == png_get_uint_32(start + 8 + size);
}

static bool is(chunk c, const char *type)
{
    return memcmp(c.type, type, 4) == 0;
}

// A type is four letters, and a lower-case first one marks a chunk that a reader may skip.
static bool is_harmless(chunk c)
{
    for (int i = 1; i < 4; i++)
        if ((c.type[i] | 0x20) < 'a' || (c.type[i] | 0x20) > 'z')
            return false;
    return c.type[0] >= 'a' && c.type[0] <= 'z' && !is(c, "acTL");
}

static bool read_chunks(mon_bytes bytes, mon_size *size, mon_buffer *stream)
{
    static const uint8_t plain[] = {8, PNG_COLOR_TYPE_RGB_ALPHA, 0, 0, PNG_INTERLACE_NONE};
    if (bytes.size < SIGNATURE_SIZE || png_sig_cmp(bytes.data, 0, SIGNATURE_SIZE) != 0)
        return false;
    mon_bytes rest = {(const uint8_t *)bytes.data + SIGNATURE_SIZE, bytes.size - SIGNATURE_SIZE};
    chunk c;
    if (!next_chunk(&rest, &c) || !is(c, "IHDR") || c.data.size != HEADER_SIZE)
        return false;
    const uint8_t *header = c.data.data;
    uint64_t pixels = (uint64_t)png_get_uint_32(header) * png_get_uint_32(header + 4);
    // The inflated rows are held beside the image. For a large one that is not worth the memory,
    // and its rows are long enough for zlib.
    if (!pixels || pixels > MON_LARGE_IMAGE_PIXELS || memcmp(header + 8, plain, sizeof plain) != 0)
        return false;
    *size = (mon_size){(int)png_get_uint_32(header), (int)png_get_uint_32(header + 4)};
    for (bool past_data = false; next_chunk(&rest, &c);) {
        if (is(c, "IDAT") && !past_data)
            mon_buffer_append(stream, c.data.data, c.data.size);
        else if (is_harmless(c))
            past_data = stream->size > 0;
        else
            return is(c, "IEND") && stream->size > 0;
    }
    return false;
}

// A pixel's four channels, wide enough to subtract.
typedef int16_t channels __attribute__((vector_size(16)));
typedef uint8_t narrow_channels __attribute__((vector_size(8)));

static channels load(const uint8_t *pixel)
{
    narrow_channels narrow = {0};
    memcpy(&narrow, pixel, sizeof(mon_rgba));
    return __builtin_convertvector(narrow, channels);
}

static channels choose(channels condition, channels yes, channels no)
{
    return (condition & yes) | (~condition & no);
}

static channels magnitude(channels value)
{
    channels sign = value >> 15;
    return (value ^ sign) - sign;
}

static channels paeth(channels left, channels up, channels corner)
{
    channels from_left = magnitude(up - corner);
    channels from_up = magnitude(left - corner);
    channels from_corner = magnitude(left + up - corner - corner);
    return choose((from_left > from_up) | (from_left > from_corner),
                  choose(from_up > from_corner, corner, up), left);
}

// Each pixel was stored as its difference from a guess made of its neighbours.
static inline void unfilter(int filter, const uint8_t *stored, const uint8_t *above, uint8_t *row,
                            size_t size)
{
    channels left = {0};
    channels corner = {0};
    for (size_t i = 0; i < size; i += sizeof(mon_rgba)) {
        channels up = load(above + i);
        channels guess = filter == PNG_FILTER_VALUE_AVG ? (left + up) >> 1 : left;
        left = (load(stored + i) +
                (filter == PNG_FILTER_VALUE_PAETH ? paeth(left, up, corner) : guess)) &
               255;
        corner = up;
        narrow_channels narrow = __builtin_convertvector(left, narrow_channels);
        memcpy(row + i, &narrow, sizeof(mon_rgba));
    }
}

// `lines` starts with a blank row, which is what the first row has above it.
MON_CLONED
static bool unfilter_rows(const uint8_t *lines, mon_image *image)
{
    size_t size = (size_t)image->width * sizeof(mon_rgba);
    const uint8_t *above = lines;
    const uint8_t *line = lines + size;
    for (int y = 0; y < image->height; y++, line += 1 + size) {
        uint8_t *row = (uint8_t *)mon_image_at(image, 0, y);
        if (line[0] >= PNG_FILTER_VALUE_LAST)
            return false;
        if (line[0] == PNG_FILTER_VALUE_NONE) {
            memcpy(row, line + 1, size);
        } else if (line[0] == PNG_FILTER_VALUE_UP) {
            for (size_t i = 0; i < size; i++)
                row[i] = (uint8_t)(line[1 + i] + above[i]);
        } else {
            unfilter(line[0], line + 1, above, row, size);
        }
        above = row;
    }
    return true;
}

bool mon_png_decode_plain(mon_bytes bytes, mon_image *image)
{
    mon_size size;
    mon_buffer stream = {0};
    bool ok = read_chunks(bytes, &size, &stream);
    if (ok) {
        size_t row_size = (size_t)size.width * sizeof(mon_rgba);
        size_t lines_size = (1 + row_size) * (size_t)size.height;
        uint8_t *lines = memset(mon_realloc(NULL, row_size + lines_size, 1), 0, row_size);
        struct libdeflate_decompressor *inflater = mon_allocated(libdeflate_alloc_decompressor());
        mon_image decoded = mon_image_new(size);
        ok = libdeflate_zlib_decompress(inflater, stream.data, stream.size, lines + row_size,
                                        lines_size, NULL) == LIBDEFLATE_SUCCESS &&
             unfilter_rows(lines, &decoded);
        if (ok)
            *image = decoded;
        else
            mon_image_free(&decoded);
        libdeflate_free_decompressor(inflater);
        free(lines);
    }
    mon_buffer_free(&stream);
    return ok;
}
