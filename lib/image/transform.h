// The changes that packing can make to source art: keying, reducing and reflecting. All are exact
// integer arithmetic, so every machine gives the same sheet.
#ifndef MON_IMAGE_TRANSFORM_H
#define MON_IMAGE_TRANSFORM_H

#include "image/image.h"

// A block's sum of colour times alpha, doubled for rounding, then fits in 32 bits.
#define MON_MAX_DOWNSCALE 64

// Makes every pixel of that red, green and blue transparent, whatever its alpha.
void mon_image_clear_colour(mon_image *image, mon_rgba colour);

// A new image with a pixel for each square block of `area`: the mean of its premultiplied colour,
// rounded half up. The first block starts `lead` pixels left of and above `area`, less than
// `factor` each way. What lies outside `area` counts as transparent.
mon_image mon_image_downscale(const mon_image *from, mon_rect area, int factor, mon_point lead);

// A new image of `area`, with left and right exchanged.
mon_image mon_image_reflect(const mon_image *from, mon_rect area);

#endif
