#include "image/png/writer.h"

#include <assert.h>
#include <libdeflate.h>

#include "base/memory.h"

static void append_bytes(png_structp writer, png_bytep data, size_t size)
{
    mon_buffer_append(png_get_io_ptr(writer), data, size);
}

png_structp mon_png_begin(mon_buffer *png, mon_size size, int colour_type)
{
    assert(size.width > 0 && size.height > 0);
    png_structp writer =
        mon_allocated(png_create_write_struct(PNG_LIBPNG_VER_STRING, NULL, NULL, NULL));
    png_set_write_fn(writer, png, append_bytes, NULL);
    png_write_sig(writer);
    // Width, height, bits a sample and colour type; then zeroes for the standard compression and
    // filters, and no interlacing.
    png_byte header[13] = {[8] = 8, [9] = (png_byte)colour_type};
    png_save_uint_32(header, (png_uint_32)size.width);
    png_save_uint_32(header + 4, (png_uint_32)size.height);
    mon_png_chunk(writer, "IHDR", (mon_bytes){header, sizeof header});
    return writer;
}

void mon_png_chunk(png_structp writer, const char *type, mon_bytes data)
{
    png_write_chunk(writer, (png_const_bytep)type, data.data, data.size);
}

void mon_png_end(png_structp writer)
{
    mon_png_chunk(writer, "IEND", (mon_bytes){0});
    png_destroy_write_struct(&writer, NULL);
}

void mon_png_compress(mon_bytes lines, int level, mon_buffer *stream)
{
    struct libdeflate_compressor *compressor = mon_allocated(libdeflate_alloc_compressor(level));
    size_t bound = libdeflate_zlib_compress_bound(compressor, lines.size);
    char *room = mon_buffer_reserve(stream, bound);
    stream->size += libdeflate_zlib_compress(compressor, lines.data, lines.size, room, bound);
    libdeflate_free_compressor(compressor);
}
