// The formats that source art may have besides PNG, and how to tell them without loading anything.
// The list is closed: left to guess, OpenImageIO would offer a stray file to its video readers.
#ifndef MON_IMAGE_FORMAT_H
#define MON_IMAGE_FORMAT_H

#include "base/buffer.h"

#define MON_HINT_EXPORT_AGAIN "export the image again, or restore it from version control"

typedef struct {
    const char *name;   // for messages
    const char *reader; // OpenImageIO's name for it
    const char *extensions[4];
    const char *signatures[4]; // what a file starts with; TGA has nothing of the kind
} mon_image_format;

// These give NULL for no format, and for PNG.
const mon_image_format *mon_image_format_of_name(const char *name);
const mon_image_format *mon_image_format_of_contents(mon_bytes bytes);

// Fails for what a bad checkout leaves in place of an image: an empty file or a Git LFS pointer.
bool mon_image_check_present(mon_bytes bytes, const char *path, mon_error *error);

#endif
