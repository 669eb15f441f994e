// libpng writes the container, and libdeflate the pixels, in under half the time that zlib takes.
#include "image/png.h"

#include <assert.h>
#include <libdeflate.h>
#include <png.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"

enum { COMPRESSION_LEVEL = 6 };

// Every row gets filter type 0, none. Sprites are mostly runs of transparency and exact repeats,
// which a predicting filter only breaks up.
static mon_buffer scanlines_of(const mon_image *image)
{
    size_t row_size = (size_t)image->width * sizeof(mon_rgba);
    mon_buffer lines = {0};
    char *line = mon_buffer_reserve(&lines, (1 + row_size) * (size_t)image->height);
    for (int y = 0; y < image->height; y++, line += 1 + row_size) {
        line[0] = PNG_FILTER_VALUE_NONE;
        memcpy(line + 1, mon_image_at(image, 0, y), row_size);
        lines.size += 1 + row_size;
    }
    return lines;
}

// Even incompressible pixels fit one chunk: MON_IMAGE_MAX_PIXELS is 1 GiB, and a chunk holds 2.
static void write_pixels(png_structp writer, const mon_image *image)
{
    mon_buffer lines = scanlines_of(image);
    struct libdeflate_compressor *compressor =
        mon_allocated(libdeflate_alloc_compressor(COMPRESSION_LEVEL));
    size_t bound = libdeflate_zlib_compress_bound(compressor, lines.size);
    png_bytep stream = mon_realloc(NULL, bound, 1);
    size_t size = libdeflate_zlib_compress(compressor, lines.data, lines.size, stream, bound);
    libdeflate_free_compressor(compressor);
    mon_buffer_free(&lines);
    png_write_chunk(writer, (png_const_bytep) "IDAT", stream, size);
    free(stream);
}

static void write_header(png_structp writer, const mon_image *image)
{
    // Width, height, bits a sample and colour type; then zeroes for the standard compression and
    // filters, and no interlacing.
    png_byte header[13] = {[8] = 8, [9] = PNG_COLOR_TYPE_RGB_ALPHA};
    png_save_uint_32(header, (png_uint_32)image->width);
    png_save_uint_32(header + 4, (png_uint_32)image->height);
    png_write_chunk(writer, (png_const_bytep) "IHDR", header, sizeof header);
}

static void append_bytes(png_structp writer, png_bytep data, size_t size)
{
    mon_buffer_append(png_get_io_ptr(writer), data, size);
}

void mon_png_encode(const mon_image *image, mon_buffer *png)
{
    assert(image->width > 0 && image->height > 0);
    // Writing ready-made chunks to memory cannot fail, so libpng needs no error handler.
    png_structp writer =
        mon_allocated(png_create_write_struct(PNG_LIBPNG_VER_STRING, NULL, NULL, NULL));
    png_set_write_fn(writer, png, append_bytes, NULL);
    png_write_sig(writer);
    write_header(writer, image);
    write_pixels(writer, image);
    png_write_chunk(writer, (png_const_bytep) "IEND", NULL, 0);
    png_destroy_write_struct(&writer, NULL);
}
