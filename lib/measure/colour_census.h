// Which colours a sheet's silhouettes have, and how much of each. It knows no palette, so a cached
// one outlasts a change of palette. Colours that agree in 5 bits a channel count as their mean.
#ifndef MON_MEASURE_COLOUR_CENSUS_H
#define MON_MEASURE_COLOUR_CENSUS_H

#include <stdint.h>

#include "image/image.h"
#include "sprite/sheet_pixels.h"

#define MON_CENSUS_BINS (1 << 15)

typedef struct {
    mon_rgba colour;
    uint32_t pixels;
} mon_colour_count;

typedef struct {
    mon_colour_count *items; // owned
    uint32_t count;
} mon_colour_census;

mon_colour_census mon_census_take(const mon_sheet *sheet, int alpha_threshold);

#endif
