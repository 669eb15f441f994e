// The variants of each format that are known to be read right. OpenImageIO opens many more, and
// gives wrong pixels for them without an error, or writes past its buffers. What it reports of a
// file cannot tell the two apart, so the file's own header is checked before it is opened.
#ifndef MON_IMAGE_OPENIMAGEIO_VARIANTS_HPP
#define MON_IMAGE_OPENIMAGEIO_VARIANTS_HPP

#include <vector>

#include "image/openimageio/interface.h"

enum class alpha_kind {
    none,
    straight,
    premultiplied,
    on_white, // premultiplied, and then blended with white
    unstated, // straight or premultiplied, which differ only where alpha is partial
};

// What the header says of the channels that OpenImageIO will give.
struct variant {
    alpha_kind alpha = alpha_kind::straight;
    int alpha_channel = 0;         // 0 if it follows the colour
    bool grey = false;             // even with three channels or more
    std::vector<uint8_t> mended{}; // unless empty, to be read in place of the file
};

// Throws a refusal that names any other variant.
variant mon_oiio_check_variant(mon_oiio_job &job);

#endif
