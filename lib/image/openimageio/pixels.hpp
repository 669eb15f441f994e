// An opened image's channels, windows and encoding, to 8-bit sRGB with straight alpha.
#ifndef MON_IMAGE_OPENIMAGEIO_PIXELS_HPP
#define MON_IMAGE_OPENIMAGEIO_PIXELS_HPP

#include <OpenImageIO/imageio.h>

#include "image/openimageio/interface.h"
#include "image/openimageio/variants.hpp"

// Sizes, allocates and fills the job's pixels, or throws a refusal.
void mon_oiio_read_pixels(OIIO::ImageInput &input, const variant &stored, mon_oiio_job &job);

#endif
