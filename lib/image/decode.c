#include "image/decode.h"

#include <ctype.h>
#include <string.h>

#include "base/file.h"
#include "base/memory.h"
#include "image/png.h"

static const char *const extensions[] = {".png", ".bmp", ".exr", ".gif",  ".jpeg", ".jpg",
                                         ".psd", ".tga", ".tif", ".tiff", ".webp"};

static bool has_extension(const char *name, const char *extension)
{
    const char *end = strrchr(name, '.');
    if (!end || strlen(end) != strlen(extension))
        return false;
    while (*end && tolower((unsigned char)*end) == *extension++)
        end++;
    return !*end;
}

bool mon_has_image_extension(const char *name)
{
    for (size_t i = 0; i < MON_COUNT_OF(extensions); i++) {
        if (has_extension(name, extensions[i]))
            return true;
    }
    return false;
}

bool mon_image_decode(mon_bytes bytes, const char *path, mon_image *image, mon_error *error)
{
    return mon_png_decode(bytes, path, image, error);
}

bool mon_image_load(const char *path, mon_image *image, mon_error *error)
{
    *image = (mon_image){0};
    mon_buffer file = {0};
    bool ok = mon_file_read(path, MON_IMAGE_MAX_FILE_SIZE, &file, error) &&
              mon_image_decode(mon_buffer_bytes(&file), path, image, error);
    mon_buffer_free(&file);
    return ok;
}
