// A few dozen colours to stand for all that a model's textures and vertex colours show. Colours
// that are close become one, however much of the model they cover, and one that stands out is kept
// however little it covers, as an eye does. A palette that minimised the error would do the
// reverse.
#ifndef MON_RENDER_RASTER_SWATCHES_H
#define MON_RENDER_RASTER_SWATCHES_H

#include "image/image.h"

#define MON_MAX_SWATCHES 48
#define MON_COLOR_BINS (1 << 15) // five bits of each channel

typedef struct {
    double area_px2;
    double sums[3]; // of each channel, times the area
} mon_color_bin;

typedef struct {
    mon_rgba colors[MON_MAX_SWATCHES];
    double shares[MON_MAX_SWATCHES]; // of all the area that was counted
    int count;                       // at least 1
    uint8_t of_bin[MON_COLOR_BINS];
} mon_swatches;

static inline int mon_color_bin_of(mon_rgba color)
{
    return color.r >> 3 << 10 | color.g >> 3 << 5 | color.b >> 3;
}

void mon_color_bin_add(mon_color_bin *bin, mon_rgba color, double area_px2);
// Of a bin that has some area.
mon_rgba mon_color_bin_mean(mon_color_bin bin);

// `bins` go by mon_color_bin_of().
void mon_swatches_choose(const mon_color_bin *bins, mon_swatches *swatches);

#endif
