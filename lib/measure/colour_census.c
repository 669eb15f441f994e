#include "measure/colour_census.h"

#include <stdlib.h>

#include "base/memory.h"

#define CHUNK_PIXELS 512

// A bin's colours differ only in their low 3 bits, whose sums fit in 32 bits for any image.
typedef struct {
    uint32_t r, g, b, pixels;
} low_bits;

static mon_colour_count mean_of(unsigned bin, low_bits sum)
{
    mon_rgba mean = {(uint8_t)((bin >> 10 << 3) + sum.r / sum.pixels),
                     (uint8_t)(((bin >> 5 & 31) << 3) + sum.g / sum.pixels),
                     (uint8_t)(((bin & 31) << 3) + sum.b / sum.pixels), 255};
    return (mon_colour_count){mean, sum.pixels};
}

// Copies those that count, without a branch that each edge of a silhouette would upset.
static size_t keep_solid(mon_rgba *restrict to, const mon_rgba *restrict from, size_t count,
                         int alpha_threshold)
{
    size_t kept = 0;
    for (size_t i = 0; i < count; i++) {
        to[kept] = from[i];
        kept += from[i].a >= alpha_threshold;
    }
    return kept;
}

mon_colour_census mon_census_take(const mon_image *sheet, int alpha_threshold)
{
    // Art uses few of the bins, so their sums lie together and the rest are never touched.
    uint16_t *places = mon_alloc(MON_CENSUS_BINS, sizeof *places); // in `sums`, from 1
    uint16_t *bins = mon_realloc(NULL, MON_CENSUS_BINS, sizeof *bins);
    low_bits *sums = mon_realloc(NULL, MON_CENSUS_BINS, sizeof *sums);
    uint32_t count = 0;
    size_t total = (size_t)sheet->width * (size_t)sheet->height;
    for (size_t first = 0; first < total; first += CHUNK_PIXELS) {
        mon_rgba solid[CHUNK_PIXELS];
        size_t kept = keep_solid(solid, sheet->pixels + first, MON_MIN(total - first, CHUNK_PIXELS),
                                 alpha_threshold);
        for (const mon_rgba *pixel = solid; pixel < solid + kept; pixel++) {
            unsigned bin = (unsigned)((pixel->r >> 3) << 10 | (pixel->g >> 3) << 5 | pixel->b >> 3);
            if (!places[bin]) {
                bins[count] = (uint16_t)bin;
                sums[count++] = (low_bits){0};
                places[bin] = (uint16_t)count;
            }
            low_bits *sum = &sums[places[bin] - 1];
            *sum = (low_bits){sum->r + (pixel->r & 7U), sum->g + (pixel->g & 7U),
                              sum->b + (pixel->b & 7U), sum->pixels + 1};
        }
    }
    mon_colour_census census = {mon_alloc(count, sizeof(mon_colour_count)), count};
    for (uint32_t i = 0; i < count; i++)
        census.items[i] = mean_of(bins[i], sums[i]);
    free(sums);
    free(bins);
    free(places);
    return census;
}
