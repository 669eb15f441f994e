#include "measure/colour_census.h"

#include <stdlib.h>

#include "base/memory.h"
#include "sprite/geometry.h"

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

// Art uses few of the bins, so their sums lie together and the rest are never touched.
typedef struct {
    uint16_t *places; // by bin: in `sums`, from 1
    uint16_t *bins;
    low_bits *sums;
    uint32_t count;
} tally;

static tally count_pixels(tally t, const mon_rgba *pixels, size_t count)
{
    for (const mon_rgba *pixel = pixels; pixel < pixels + count; pixel++) {
        unsigned bin = (unsigned)((pixel->r >> 3) << 10 | (pixel->g >> 3) << 5 | pixel->b >> 3);
        if (!t.places[bin]) {
            t.bins[t.count] = (uint16_t)bin;
            t.sums[t.count++] = (low_bits){0};
            t.places[bin] = (uint16_t)t.count;
        }
        low_bits *sum = &t.sums[t.places[bin] - 1];
        *sum = (low_bits){sum->r + (pixel->r & 7U), sum->g + (pixel->g & 7U),
                          sum->b + (pixel->b & 7U), sum->pixels + 1};
    }
    return t;
}

mon_colour_census mon_census_take(const mon_sheet *sheet, int alpha_threshold)
{
    tally t = {mon_alloc(MON_CENSUS_BINS, sizeof *t.places),
               mon_realloc(NULL, MON_CENSUS_BINS, sizeof *t.bins),
               mon_realloc(NULL, MON_CENSUS_BINS, sizeof *t.sums), 0};
    for (int i = 0; i < mon_sheet_cell_count(sheet->shape); i++) {
        mon_image cell = mon_cells_view(sheet->cells, i);
        mon_rect box = mon_image_visible_part(&cell, mon_image_area(&cell));
        for (int y = box.y; y < box.y + box.height; y++) {
            mon_rgba solid[MON_MAX_CELL_SIDE];
            size_t kept = keep_solid(solid, mon_image_at(&cell, box.x, y), (size_t)box.width,
                                     alpha_threshold);
            t = count_pixels(t, solid, kept);
        }
    }
    mon_colour_census census = {mon_alloc(t.count, sizeof(mon_colour_count)), t.count};
    for (uint32_t i = 0; i < t.count; i++)
        census.items[i] = mean_of(t.bins[i], t.sums[i]);
    free(t.sums);
    free(t.bins);
    free(t.places);
    return census;
}
