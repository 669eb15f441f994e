#include "measure/frames/miniature.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "base/clones.h"

// Places are in sixteenths of a pixel and weights are whole numbers, so no sum depends on the side
// that it starts from.
enum { SUBPIXELS = 16, FULL_WEIGHT = 64, CHANNELS = 4 };

// A pixel counts toward the sample before it and the one after, by how near it is to each.
typedef struct {
    int sample; // from 0, which lies just outside the miniature
    uint32_t before, after;
} tap;

typedef struct {
    int first, count; // the pixels that reach the miniature
    tap *taps;
} axis;

// Rounding to even is the same from either side.
static axis axis_of(int64_t sum, int area, int length, int spacing)
{
    int centre = (int)nearbyint((double)(SUBPIXELS * sum) / area);
    int start = centre - (MON_MINIATURE_REACH + 1) * spacing;
    int end = centre + (MON_MINIATURE_REACH + 1) * spacing;
    axis along = {.first = start < 0 ? 0 : start / SUBPIXELS + 1};
    along.count = MON_MIN((end - 1) / SUBPIXELS + 1, length) - along.first;
    along.taps = mon_alloc((size_t)along.count, sizeof(tap));
    for (int i = 0; i < along.count; i++) {
        int place = (along.first + i) * SUBPIXELS - start;
        int past = place % spacing;
        along.taps[i] = (tap){place / spacing, (uint32_t)((spacing - past) * FULL_WEIGHT / spacing),
                              (uint32_t)(past * FULL_WEIGHT / spacing)};
    }
    return along;
}

// Returns whether any pixel shows.
MON_CLONED static bool premultiply(mon_rgba *restrict to, const mon_rgba *restrict from, int count)
{
    unsigned shows = 0;
    for (int x = 0; x < count; x++) {
        unsigned alpha = from[x].a;
        to[x] = (mon_rgba){(uint8_t)(from[x].r * alpha >> 8), (uint8_t)(from[x].g * alpha >> 8),
                           (uint8_t)(from[x].b * alpha >> 8), (uint8_t)(alpha >> 1)};
        shows |= alpha;
    }
    return shows;
}

MON_CLONED static void add_row(uint32_t *restrict before, uint32_t *restrict after,
                               const uint8_t *restrict row, int length, tap weights)
{
    for (int i = 0; i < length; i++) {
        before[i] += (uint16_t)(row[i] * weights.before);
        after[i] += (uint16_t)(row[i] * weights.after);
    }
}

// `sums` is one row of samples, still as wide as the frame.
MON_CLONED static void narrow_row(uint8_t samples[][CHANNELS], const uint32_t *sums, axis across,
                                  double to_level)
{
    uint64_t narrow[MON_MINIATURE_SIDE + 2][CHANNELS] = {0};
    for (int x = 0; x < across.count; x++, sums += CHANNELS) {
        tap weights = across.taps[x];
        if (!sums[CHANNELS - 1])
            continue;
        for (int c = 0; c < CHANNELS; c++) {
            narrow[weights.sample][c] += (uint64_t)sums[c] * weights.before;
            narrow[weights.sample + 1][c] += (uint64_t)sums[c] * weights.after;
        }
    }
    for (int x = 0; x < MON_MINIATURE_SIDE; x++)
        for (int c = 0; narrow[x + 1][CHANNELS - 1] && c < CHANNELS; c++)
            samples[x][c] =
                (uint8_t)MON_MIN((int)((double)(int64_t)narrow[x + 1][c] * to_level), UINT8_MAX);
}

void mon_miniature_make(mon_miniature *miniature, const mon_image *sheet, mon_rect cell,
                        const mon_mask_stats *stats, double spacing_px)
{
    int spacing = (int)lround(spacing_px * SUBPIXELS);
    axis across = axis_of(stats->sum_x, stats->area, cell.width, spacing);
    axis down = axis_of(stats->sum_y, stats->area, cell.height, spacing);
    size_t length = (size_t)across.count * CHANNELS;
    mon_rgba *row = mon_alloc((size_t)across.count, sizeof *row);
    uint32_t *sums = mon_alloc((MON_MINIATURE_SIDE + 2) * length, sizeof *sums);
    bool drawn[MON_MINIATURE_SIDE + 2] = {0};
    for (int y = 0; y < down.count; y++) {
        tap weights = down.taps[y];
        if (!premultiply(row, mon_image_at(sheet, cell.x + across.first, cell.y + down.first + y),
                         across.count))
            continue;
        uint32_t *before = sums + (size_t)weights.sample * length;
        add_row(before, before + length, &row->r, (int)length, weights);
        drawn[weights.sample] = drawn[weights.sample + 1] = true;
    }
    double weight = (double)FULL_WEIGHT * spacing / SUBPIXELS;
    memset(miniature, 0, sizeof *miniature);
    for (size_t y = 1; y <= MON_MINIATURE_SIDE; y++)
        if (drawn[y])
            narrow_row(miniature->samples[y - 1], sums + y * length, across, 1 / (weight * weight));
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
