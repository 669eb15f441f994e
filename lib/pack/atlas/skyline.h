// Places rectangles on a page, upright and without overlap. The same sizes always get the same
// places. Sprites are many and much alike, so filling the lowest gap with the tallest that fits
// lays them in near-even rows, and most of what is left to gain lies in the choice of the width.
#ifndef MON_PACK_ATLAS_SKYLINE_H
#define MON_PACK_ATLAS_SKYLINE_H

#include <stdbool.h>
#include <stddef.h>

#include "image/image.h"

// Whether the rectangles fit a square page of this side.
bool mon_skyline_fits(const mon_rect *rects, size_t count, int side);

// Sets each rectangle's x and y, on the smallest page that it finds, and returns that page's size.
// They fit `max_side`, which is a power of two if the page's sides are to be.
mon_size mon_skyline_pack(mon_rect *rects, size_t count, int max_side, bool power_of_two);

#endif
