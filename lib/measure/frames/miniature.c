#include "measure/frames/miniature.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "base/clones.h"

// Places are in sixteenths of a pixel and weights are whole numbers, so no sum depends on the side
// that it starts from. Up to the greatest spacing, a sample's sum fits in 32 bits.
enum { SUBPIXELS = 16, FULL_WEIGHT = 16, MAX_SPACING_PX = 240, CHANNELS = 4 };

// A pixel counts toward the sample before it and the one after, by how near it is to each.
typedef struct {
    int sample; // from 0, which lies just outside the miniature
    uint32_t before, after;
} tap;

typedef struct {
    int first, count; // the pixels that reach the miniature
    tap *taps;
    uint32_t
        weights[MON_MINIATURE_SIDE + 2]; // of each sample, with the blank pixels around the art
} axis;

static uint32_t weight_at(int distance, int spacing)
{
    return (uint32_t)(((spacing - distance) * FULL_WEIGHT + spacing / 2) / spacing);
}

// Of the pixels from `first` up to `end`. Rounding to even is the same from either side.
static axis axis_of(int64_t sum, int area, int first, int end, int spacing)
{
    int centre = (int)nearbyint((double)(SUBPIXELS * sum) / area);
    int reach = (MON_MINIATURE_REACH + 1) * spacing;
    int start = centre - reach;
    axis along = {.first = MON_MAX(start < 0 ? 0 : start / SUBPIXELS + 1, first)};
    along.count = MON_MIN((centre + reach - 1) / SUBPIXELS + 1, end) - along.first;
    along.taps = mon_alloc((size_t)along.count, sizeof(tap));
    // Two samples' worth of pixels to each side are all that those samples have.
    int margin = 2 * spacing / SUBPIXELS + 1;
    for (int i = -margin; i < along.count + margin; i++) {
        int place = (along.first + i) * SUBPIXELS - start;
        if (place <= 0 || place >= 2 * reach)
            continue;
        int past = place % spacing;
        tap pixel = {place / spacing, weight_at(past, spacing), weight_at(spacing - past, spacing)};
        along.weights[pixel.sample] += pixel.before;
        along.weights[pixel.sample + 1] += pixel.after;
        if (i >= 0 && i < along.count)
            along.taps[i] = pixel;
    }
    return along;
}

// Multiplies two channels at a time.
MON_CLONED static void premultiply(uint32_t *restrict to, const mon_rgba *restrict from, int count)
{
    const uint32_t even = 0x00FF00FF;
    uint32_t alpha_bits;
    memcpy(&alpha_bits, &(mon_rgba){.a = UINT8_MAX}, sizeof alpha_bits);
    for (int x = 0; x < count; x++) {
        uint32_t pixel;
        memcpy(&pixel, &from[x], sizeof pixel);
        uint32_t alpha = (pixel & alpha_bits) / (alpha_bits / UINT8_MAX);
        uint32_t product =
            ((pixel & even) * alpha >> 8 & even) | ((pixel >> 8 & even) * alpha & ~even);
        to[x] = (product & ~alpha_bits) | (alpha >> 1) * (alpha_bits / UINT8_MAX);
    }
}

MON_CLONED static void add_row(uint32_t *restrict before, uint32_t *restrict after,
                               const uint8_t *restrict row, int length, tap weights)
{
    for (int i = 0; i < length; i++) {
        before[i] += row[i] * weights.before;
        after[i] += row[i] * weights.after;
    }
}

// `sums` is one row of samples, still as wide as the frame. They are halved to fit in an int, which
// converts to float faster.
MON_CLONED static void narrow_row(uint8_t *restrict samples, const uint32_t *restrict sums,
                                  const axis *across, const float *restrict to_levels,
                                  float to_level)
{
    // Kept in registers until the pixels have passed a sample.
    uint32_t narrow[(MON_MINIATURE_SIDE + 2) * CHANNELS];
    uint32_t before[CHANNELS] = {0};
    size_t first = (size_t)across->taps->sample * CHANNELS;
    size_t end = first;
    for (const tap *pixel = across->taps, *last = pixel + across->count; pixel < last;
         end += CHANNELS) {
        uint32_t after[CHANNELS] = {0};
        for (int sample = pixel->sample; pixel < last && pixel->sample == sample;
             pixel++, sums += CHANNELS) {
            for (int c = 0; c < CHANNELS; c++) {
                before[c] += sums[c] * pixel->before;
                after[c] += sums[c] * pixel->after;
            }
        }
        memcpy(narrow + end, before, sizeof before);
        memcpy(before, after, sizeof before);
    }
    memcpy(narrow + end, before, sizeof before);
    first = MON_MAX(first, CHANNELS) - CHANNELS;
    end = MON_MIN(end, (size_t)MON_MINIATURE_SIDE * CHANNELS);
    for (size_t i = first; i < end; i++) {
        int level = (int)((float)(int)(narrow[CHANNELS + i] / 2) * to_levels[i] * to_level);
        samples[i] = (uint8_t)MON_MIN(level, UINT8_MAX);
    }
}

void mon_miniature_make(mon_miniature *miniature, const mon_image *cell,
                        const mon_mask_stats *stats, double spacing_px)
{
    int spacing = (int)lround(fmin(spacing_px, MAX_SPACING_PX) * SUBPIXELS);
    mon_rect shown = mon_image_visible_part(cell, mon_image_area(cell));
    axis across = axis_of(stats->sum_x, stats->area, shown.x, shown.x + shown.width, spacing);
    axis down = axis_of(stats->sum_y, stats->area, shown.y, shown.y + shown.height, spacing);
    int top = down.taps[0].sample;
    int bottom = down.taps[down.count - 1].sample + 1;
    size_t length = (size_t)across.count * CHANNELS;
    uint32_t *row = mon_alloc((size_t)across.count, sizeof *row);
    uint32_t *sums = mon_alloc((size_t)(bottom - top + 1) * length, sizeof *sums);
    for (int y = 0; y < down.count; y++) {
        premultiply(row, mon_image_at(cell, across.first, down.first + y), across.count);
        uint32_t *before = sums + (size_t)(down.taps[y].sample - top) * length;
        add_row(before, before + length, (const uint8_t *)row, (int)length, down.taps[y]);
    }
    float to_levels[MON_MINIATURE_SIDE * CHANNELS];
    for (int i = 0; i < MON_MINIATURE_SIDE * CHANNELS; i++)
        to_levels[i] = 2 / (float)MON_MAX(across.weights[i / CHANNELS + 1], 1);
    for (int y = MON_MAX(top, 1); y <= MON_MIN(bottom, MON_MINIATURE_SIDE); y++)
        narrow_row((uint8_t *)&miniature->samples[y - 1], sums + (size_t)(y - top) * length,
                   &across, to_levels, 1 / (float)MON_MAX(down.weights[y], 1));
    free(sums);
    free(row);
    free(down.taps);
    free(across.taps);
}

MON_CLONED void mon_miniature_reflect(mon_miniature *restrict to,
                                      const mon_miniature *restrict from)
{
    for (int y = 0; y < MON_MINIATURE_SIDE; y++)
        for (int x = 0; x < MON_MINIATURE_SIDE; x++)
            memcpy(to->samples[y][x], from->samples[y][MON_MINIATURE_SIDE - 1 - x], CHANNELS);
}

MON_CLONED int mon_miniature_difference(const mon_miniature *a, const mon_miniature *b)
{
    const uint8_t *ours = (const uint8_t *)a;
    const uint8_t *theirs = (const uint8_t *)b;
    int sum = 0;
    for (size_t i = 0; i < sizeof *a; i++)
        sum += abs(ours[i] - theirs[i]);
    return sum;
}
