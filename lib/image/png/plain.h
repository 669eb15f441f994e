// Reads the one kind of PNG that nearly all frames are: 8-bit RGBA, not interlaced. libpng asks
// zlib for a row at a time, and zlib's fast loop needs more room than a sprite's row, so on small
// frames inflating them whole with libdeflate takes a third of the time.
//
// A second decoder is worth keeping only while it makes a whole cold build 15% faster. On the
// benchmark's 1,040 frame files it saves 33% of the CPU time (78 ms against 117), and 30% if they
// are soft-shaded (85 against 121).
#ifndef MON_IMAGE_PNG_PLAIN_H
#define MON_IMAGE_PNG_PLAIN_H

#include <stdbool.h>

#include "base/buffer.h"
#include "image/image.h"

// False, with `image` untouched, for any other kind of file and for a damaged one. libpng defines
// the answer, and it is left to say what is wrong.
bool mon_png_decode_plain(mon_bytes bytes, mon_image *image);

#endif
