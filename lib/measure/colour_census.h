// Which colours a sheet's silhouettes have, and how much of each. It knows no palette, so a cached
// one outlasts a change of palette. Colours that agree in 5 bits a channel count as their mean.
#ifndef MON_MEASURE_COLOUR_CENSUS_H
#define MON_MEASURE_COLOUR_CENSUS_H

#include <stdint.h>

#include "base/buffer.h"
#include "base/records.h"
#include "image/image.h"

typedef struct {
    mon_rgba colour;
    uint32_t pixels;
} mon_colour_count;

typedef struct {
    mon_colour_count *items; // owned
    uint32_t count;
} mon_colour_census;

mon_colour_census mon_census_take(const mon_image *sheet, int alpha_threshold);

void mon_census_encode(const mon_colour_census *census, mon_buffer *bytes);
mon_colour_census mon_census_decode(mon_reader *reader);

#endif
