#include "measure/colour_census.h"

#include <stdlib.h>

#include "base/memory.h"

typedef struct {
    uint64_t r, g, b, pixels;
} colour_sum;

static mon_colour_count mean_of(colour_sum sum)
{
    mon_rgba mean = {(uint8_t)(sum.r / sum.pixels), (uint8_t)(sum.g / sum.pixels),
                     (uint8_t)(sum.b / sum.pixels), 255};
    return (mon_colour_count){mean, (uint32_t)sum.pixels};
}

mon_colour_census mon_census_take(const mon_image *sheet, int alpha_threshold)
{
    // Art uses few of the bins, so their sums lie together and the rest are never touched.
    uint16_t *places = mon_alloc(MON_CENSUS_BINS, sizeof *places); // in `sums`, from 1
    colour_sum *sums = mon_realloc(NULL, MON_CENSUS_BINS, sizeof *sums);
    uint32_t count = 0;
    const mon_rgba *end = mon_image_at(sheet, 0, sheet->height);
    for (const mon_rgba *pixel = sheet->pixels; pixel < end; pixel++) {
        if (pixel->a < alpha_threshold)
            continue;
        uint16_t *place = &places[(pixel->r >> 3) << 10 | (pixel->g >> 3) << 5 | pixel->b >> 3];
        if (!*place) {
            sums[count++] = (colour_sum){0};
            *place = (uint16_t)count;
        }
        colour_sum *sum = &sums[*place - 1];
        *sum =
            (colour_sum){sum->r + pixel->r, sum->g + pixel->g, sum->b + pixel->b, sum->pixels + 1};
    }
    mon_colour_census census = {mon_alloc(count, sizeof(mon_colour_count)), count};
    for (uint32_t i = 0; i < count; i++)
        census.items[i] = mean_of(sums[i]);
    free(sums);
    free(places);
    return census;
}
