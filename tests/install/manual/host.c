#include "host.h"

#include <assert.h>
#include <png.h>
#include <stdio.h>
#include <stdlib.h>

void *your_loader(const char *folder, const char *name, int *width, int *height)
{
    char path[4096];
    snprintf(path, sizeof path, "%s/%s", folder, name);
    png_image image = {.version = PNG_IMAGE_VERSION};
    if (!png_image_begin_read_from_file(&image, path))
        return NULL;
    image.format = PNG_FORMAT_RGBA;
    *width = (int)image.width;
    *height = (int)image.height;
    void *rgba = malloc(PNG_IMAGE_SIZE(image));
    assert(png_image_finish_read(&image, NULL, rgba, 0, NULL));
    return rgba;
}

void your_display(const void *rgba, int width, int height)
{
    static int count;
    char path[32];
    snprintf(path, sizeof path, "shown_%d.png", ++count);
    png_image image = {.version = PNG_IMAGE_VERSION,
                       .width = (png_uint_32)width,
                       .height = (png_uint_32)height,
                       .format = PNG_FORMAT_RGBA};
    assert(png_image_write_to_file(&image, path, 0, rgba, 0, NULL));
}
