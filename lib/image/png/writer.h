// The chunks that still and animated PNG files share. libpng writes the container, and libdeflate
// the pixels, in under half the time that zlib takes.
#ifndef MON_IMAGE_PNG_WRITER_H
#define MON_IMAGE_PNG_WRITER_H

#include <png.h>

#include "base/buffer.h"
#include "image/image.h"

// Starts a file of 8-bit samples at the end of `png`. Writing to memory cannot fail.
png_structp mon_png_begin(mon_buffer *png, mon_size size, int colour_type);
void mon_png_chunk(png_structp writer, const char *type, mon_bytes data);
// Ends the file and frees the writer.
void mon_png_end(png_structp writer);

// Appends `lines` as a zlib stream, at one of libdeflate's levels. Even incompressible pixels fit
// one chunk: MON_IMAGE_MAX_PIXELS is 1 GiB, and a chunk holds 2.
void mon_png_compress(mon_bytes lines, int level, mon_buffer *stream);

#endif
