#include "render/raster/swatches.h"

#include <stdlib.h>

#include "base/sort.h"
#include "render/raster/mipmap.h"

// A swatch stands for the colours this near to it, which is about half the way to its next shade.
#define RADIUS 26
// A colour that covers less than this, on the whole model, could never win a pixel.
#define LEAST_AREA_PX2 0.5
// A colour with less than this share of the model, and this near to a swatch, is only noise.
#define RARE_SHARE 0.01
#define RARE_RADIUS 45
// A bin with this share of a swatch is a flat colour of the artist's, and is kept exactly.
#define FLAT_SHARE 0.3
#define CENTRING_ROUNDS 3

typedef struct {
    mon_color_bin bin;
    mon_rgba color;
    bool taken;
} entry;

void mon_color_bin_add(mon_color_bin *bin, mon_rgba color, double area_px2)
{
    bin->area_px2 += area_px2;
    bin->sums[0] += color.r * area_px2;
    bin->sums[1] += color.g * area_px2;
    bin->sums[2] += color.b * area_px2;
}

mon_rgba mon_color_bin_mean(mon_color_bin bin)
{
    uint8_t channels[3];
    for (int i = 0; i < 3; i++)
        channels[i] = (uint8_t)(bin.sums[i] / bin.area_px2 + 0.5);
    return (mon_rgba){channels[0], channels[1], channels[2], 255};
}

// The largest first. No two are equal, so any mon_stable_sort() gives the same order.
static int compare_entries(const void *left, const void *right)
{
    const entry *a = left, *b = right;
    int order = (a->bin.area_px2 < b->bin.area_px2) - (a->bin.area_px2 > b->bin.area_px2);
    return order ? order : mon_color_bin_of(a->color) - mon_color_bin_of(b->color);
}

// The sum of the entries near `centre` that no swatch has yet.
static mon_color_bin gather(entry *entries, size_t count, mon_rgba centre, int radius, bool takes)
{
    mon_color_bin sum = {0};
    for (entry *e = entries; e < entries + count; e++) {
        if (e->taken || mon_color_distance2(e->color, centre) > radius * radius)
            continue;
        e->taken = takes;
        sum.area_px2 += e->bin.area_px2;
        for (int i = 0; i < 3; i++)
            sum.sums[i] += e->bin.sums[i];
    }
    return sum;
}

static uint8_t nearest(const mon_swatches *swatches, mon_rgba color)
{
    int best = 0, least = INT32_MAX;
    for (int i = 0; i < swatches->count; i++) {
        int distance = mon_color_distance2(swatches->colors[i], color);
        best = distance < least ? i : best;
        least = MON_MIN(least, distance);
    }
    return (uint8_t)best;
}

static bool is_needless(const mon_swatches *swatches, mon_rgba color, double area_px2,
                        double all_px2)
{
    int distance = mon_color_distance2(swatches->colors[nearest(swatches, color)], color);
    return swatches->count && (area_px2 < LEAST_AREA_PX2 || (area_px2 < RARE_SHARE * all_px2 &&
                                                             distance < RARE_RADIUS * RARE_RADIUS));
}

// Fails if it takes too many.
static bool cover(entry *entries, size_t count, double all_px2, int radius, mon_swatches *swatches)
{
    swatches->count = 0;
    for (size_t i = 0; i < count; i++)
        entries[i].taken = false;
    for (size_t i = 0; i < count; i++) {
        if (entries[i].taken)
            continue;
        mon_rgba centre = entries[i].color;
        mon_color_bin near = gather(entries + i, count - i, centre, radius, false);
        bool is_flat = entries[i].bin.area_px2 >= FLAT_SHARE * near.area_px2;
        for (int round = 0; !is_flat && round < CENTRING_ROUNDS && near.area_px2 > 0; round++) {
            centre = mon_color_bin_mean(near);
            near = gather(entries + i, count - i, centre, radius, false);
        }
        gather(entries + i, count - i, centre, radius, true);
        if (is_needless(swatches, centre, near.area_px2, all_px2))
            continue;
        if (swatches->count == MON_MAX_SWATCHES)
            return false;
        swatches->colors[swatches->count++] = centre;
    }
    return true;
}

void mon_swatches_choose(const mon_color_bin *bins, mon_swatches *swatches)
{
    entry *entries = mon_alloc(MON_COLOR_BINS, sizeof *entries);
    size_t count = 0;
    double area = 0;
    for (int i = 0; i < MON_COLOR_BINS; i++) {
        if (bins[i].area_px2 > 0)
            entries[count++] = (entry){bins[i], mon_color_bin_mean(bins[i]), false};
        area += bins[i].area_px2;
    }
    mon_stable_sort(entries, count, sizeof *entries, compare_entries);
    *swatches = (mon_swatches){.colors = {{0, 0, 0, 255}}};
    for (int radius = RADIUS; !cover(entries, count, area, radius, swatches);)
        radius += radius / 4;
    swatches->count = MON_MAX(swatches->count, 1);
    free(entries);

    for (int i = 0; i < MON_COLOR_BINS; i++) {
        mon_rgba middle = {(uint8_t)(i >> 10 << 3 | 4), (uint8_t)((i >> 5 & 31) << 3 | 4),
                           (uint8_t)((i & 31) << 3 | 4), 255};
        swatches->of_bin[i] =
            nearest(swatches, bins[i].area_px2 > 0 ? mon_color_bin_mean(bins[i]) : middle);
        swatches->shares[swatches->of_bin[i]] += bins[i].area_px2 > 0 ? bins[i].area_px2 / area : 0;
    }
}
