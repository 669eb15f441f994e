#include "image/png.h"

#include <string.h>

#include "image/png_writer.h"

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

void mon_png_encode(const mon_image *image, mon_buffer *png)
{
    mon_buffer lines = scanlines_of(image);
    mon_buffer stream = {0};
    mon_png_compress(mon_buffer_bytes(&lines), COMPRESSION_LEVEL, &stream);
    mon_buffer_free(&lines);
    png_structp writer =
        mon_png_begin(png, (mon_size){image->width, image->height}, PNG_COLOR_TYPE_RGB_ALPHA);
    mon_png_chunk(writer, "IDAT", mon_buffer_bytes(&stream));
    mon_png_end(writer);
    mon_buffer_free(&stream);
}
