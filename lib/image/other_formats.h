// The tool's side of the OpenImageIO module: loads it on first use, and words its failures.
#ifndef MON_IMAGE_OTHER_FORMATS_H
#define MON_IMAGE_OTHER_FORMATS_H

#include <stdbool.h>

#include "base/error.h"
#include "image/format.h"
#include "image/image.h"

// `image` comes zeroed, and is left so after a failure.
bool mon_other_format_decode(const mon_image_format *format, mon_bytes bytes, const char *path,
                             mon_image *image, mon_error *error);

#endif
