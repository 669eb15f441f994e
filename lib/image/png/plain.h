// Reads the one kind of PNG that nearly all frames are: 8-bit RGBA, not interlaced. libpng asks
// zlib for a row at a time, and zlib's fast loop needs more room than a sprite's row, so on small
// frames inflating them whole with libdeflate takes a third of the time.
#ifndef MON_IMAGE_PNG_PLAIN_H
#define MON_IMAGE_PNG_PLAIN_H

#include <stdbool.h>

#include "base/buffer.h"
#include "image/image.h"

// False, with `image` untouched, for any other kind of file and for a damaged one. libpng defines
// the answer, and it is left to say what is wrong.
bool mon_png_decode_plain(mon_bytes bytes, mon_image *image);

#endif
