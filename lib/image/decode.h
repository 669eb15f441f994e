// Source art in any format to pixels, from any thread. PNG is decoded here; the other formats go
// through OpenImageIO, which is loaded when the first such file turns up.
#ifndef MON_IMAGE_DECODE_H
#define MON_IMAGE_DECODE_H

#include <stdbool.h>

#include "base/buffer.h"
#include "base/error.h"
#include "image/image.h"

// `bytes` are the contents of `path`. They decide the format, except that a .png must be a PNG.
// Leaves `image` zeroed when it fails.
bool mon_image_decode(mon_bytes bytes, const char *path, mon_image *image, mon_error *error);

// mon_image_file_read(), then mon_image_decode().
bool mon_image_load(const char *path, mon_image *image, mon_error *error);

// Whether `name` ends in the extension of an image format, in any letter case. The answer is the
// same with and without OpenImageIO, and does not load it.
bool mon_has_image_extension(const char *name);

#endif
