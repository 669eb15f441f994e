#include "measure/colour_histogram.h"

#include <math.h>
#include <stdlib.h>

#include "base/clones.h"
#include "base/memory.h"

// A slime looks the same from every side. Dividing its distances by their tiny mean would turn a
// few stray pixels into strong evidence.
#define LEAST_SCALE 0.15
// Likewise, shares that differ between views by less than this chi-square are noise, and stay
// small.
#define LEAST_CONTRAST 0.01
// In every measure but the distance, a small part counts as much as a large one, down to this share
// of the creature.
#define RARE_SHARE 0.001
// Colours whose places differ by less than this, in square pixels, are noise too.
#define LEAST_SWING 0.01
// A direction's signature, as a vector, is about this long.
#define UNIT 127.0

mon_rect mon_histogram_span(const mon_mask_stats *stats, size_t count)
{
    int64_t tops = 0, heights = 0, drawn = 0;
    for (size_t i = 0; i < count; i++) {
        tops += stats[i].bounds.y;
        heights += stats[i].bounds.height;
        drawn += stats[i].area > 0;
    }
    if (!drawn)
        return (mon_rect){.height = 1};
    return (mon_rect){.y = (int)((tops + drawn / 2) / drawn),
                      .height = (int)((heights + drawn / 2) / drawn)};
}

void mon_histogram_add(mon_histogram *histogram, const mon_image *cell, mon_mask mask,
                       const mon_mask_stats *stats, mon_rect span)
{
    mon_rect box = stats->bounds;
    float centre =
        (float)(stats->sum_x - (int64_t)box.x * stats->area) / (float)MON_MAX(1, stats->area);
    float offsets[MON_MAX_CELL_SIDE];
    for (int x = 0; x < box.width; x++)
        offsets[box.x + x] = (float)x - centre;
    for (int y = box.y; y < box.y + box.height; y++) {
        int row_in_span = MON_MAX(0, MON_MIN(span.height - 1, y - span.y));
        int band = (2 * row_in_span + 1) * MON_COLOUR_BANDS / (2 * span.height);
        mon_colour_tally *bins = histogram->bins + (size_t)band * MON_COLOUR_BINS;
        const mon_rgba *row = mon_image_at(cell, 0, y);
        const uint64_t *word = mon_mask_rows(mask, y, 1).words;
        for (int left = 0; left < mask.size.width; left += 64) {
            for (uint64_t bits = *word++; bits; bits &= bits - 1) {
                size_t x = (size_t)left + (unsigned)__builtin_ctzll(bits);
                mon_colour_tally *bin = &bins[mon_colour_bin(row[x])];
                bin->count++;
                bin->offset += offsets[x];
            }
        }
    }
}

typedef struct {
    const mon_rose *rose;
    const mon_histogram *histograms;
    double per_pixel[MON_DIRECTION_COUNT]; // by slot
    uint16_t colours[MON_COLOUR_BINS];     // a creature uses few of them
    size_t colour_count;
    int32_t used[MON_COLOUR_BANDS * MON_COLOUR_BINS]; // not 0 if any view has pixels in the bin
} palette;

MON_CLONED
static void find_palette(palette *restrict p, const mon_histogram *histograms, const mon_rose *rose)
{
    *p = (palette){.rose = rose, .histograms = histograms};
    for (int v = 0; v < rose->count; v++) {
        const mon_colour_tally *bins = histograms[rose->order[v]].bins;
        int64_t pixels = 0;
        for (size_t bin = 0; bin < MON_COUNT_OF(p->used); bin++) {
            p->used[bin] |= bins[bin].count;
            pixels += bins[bin].count;
        }
        p->per_pixel[v] = 1 / (double)MON_MAX(1, pixels);
    }
    for (uint16_t colour = 0; colour < MON_COLOUR_BINS; colour++) {
        int32_t any = 0;
        for (int band = 0; band < MON_COLOUR_BANDS; band++)
            any |= p->used[band * MON_COLOUR_BINS + colour];
        if (any)
            p->colours[p->colour_count++] = colour;
    }
}

// Some of a creature's pixels. Arrays are by slot, and over the number of pixels in that view.
typedef struct {
    double share[MON_DIRECTION_COUNT], offset[MON_DIRECTION_COUNT];
    double mean_share;
} part;

// Those with `count` of the palette's colours from `first`, in `bands` bands from `top`.
static part part_of(const palette *p, size_t first, size_t count, int top, int bands)
{
    part sum = {0};
    for (int band = top; band < top + bands; band++) {
        for (size_t i = first; i < first + count; i++) {
            int bin = band * MON_COLOUR_BINS + p->colours[i];
            for (int v = 0; p->used[bin] && v < p->rose->count; v++) {
                mon_colour_tally tally = p->histograms[p->rose->order[v]].bins[bin];
                sum.share[v] += tally.count * p->per_pixel[v];
                sum.offset[v] += tally.offset * p->per_pixel[v];
            }
        }
    }
    for (int v = 0; v < p->rose->count; v++)
        sum.mean_share += sum.share[v] / p->rose->count;
    return sum;
}

// Leaves how `values`, which are of `of`, differ between the views. Returns their mean square.
static double keep_contrast(const palette *p, const part *of, double *values)
{
    double mean = 0, squares = 0, noise = sqrt(of->mean_share + RARE_SHARE);
    for (int v = 0; v < p->rose->count; v++)
        mean += values[v] / p->rose->count;
    for (int v = 0; v < p->rose->count; v++) {
        values[v] = (values[v] - mean) / noise;
        squares += values[v] * values[v] / p->rose->count;
    }
    return squares;
}

// Divides a matrix that is by slot, and gives it by the compass.
static mon_pair_matrix divided(const palette *p, const mon_pair_matrix *by_slot, double by)
{
    mon_pair_matrix matrix = {0};
    for (int a = 0; a < p->rose->count; a++)
        for (int b = 0; b < p->rose->count; b++)
            matrix.of[p->rose->order[a]][p->rose->order[b]] = by_slot->of[a][b] / (float)by;
    return matrix;
}

// In the sweep a colour is measured against its band, so that the body's outline says nothing.
MON_CLONED
static void compare_bands(const palette *p, mon_colour_comparison *result)
{
    mon_pair_matrix distance = {0}, sweep = {0};
    int count = p->rose->count;
    double distances = 0, shown_squares = 0, side_squares = 0;
    for (int top = 0; top < MON_COLOUR_BANDS; top++) {
        part band = part_of(p, 0, p->colour_count, top, 1);
        for (size_t i = 0; i < p->colour_count; i++) {
            if (!p->used[top * MON_COLOUR_BINS + p->colours[i]])
                continue;
            part colour = part_of(p, i, 1, top, 1);
            double shown[MON_DIRECTION_COUNT] = {0}, side[MON_DIRECTION_COUNT] = {0};
            for (int v = 0; v < count; v++) {
                double of_band = band.share[v] > 0 ? colour.share[v] / band.share[v] : 0;
                shown[v] = colour.share[v] - band.share[v] * colour.mean_share / band.mean_share;
                side[v] = colour.offset[v] - band.offset[v] * of_band;
            }
            shown_squares += keep_contrast(p, &colour, shown);
            side_squares += keep_contrast(p, &colour, side);
            for (int a = 0; a < count; a++) {
                // A whole row is a few vector instructions. Slots past `count` are never read.
                for (int b = 0; b < MON_DIRECTION_COUNT; b++) {
                    distance.of[a][b] += (float)fabs(colour.share[a] - colour.share[b]);
                    sweep.of[a][b] += (float)(side[a] * shown[b] - shown[a] * side[b]) / 2;
                }
                for (int b = 0; b < count; b++)
                    distances += fabs(colour.share[a] - colour.share[b]);
            }
        }
    }
    result->distance = divided(p, &distance, fmax(distances / (count * (count - 1)), LEAST_SCALE));
    result->sweep = divided(
        p, &sweep, sqrt(fmax(shown_squares, LEAST_CONTRAST) * fmax(side_squares, LEAST_SWING)));
}

static mon_pair_matrix compare_sides(const palette *p)
{
    mon_pair_matrix sides = {0};
    double squares = 0;
    for (size_t i = 0; i < p->colour_count; i++) {
        part colour = part_of(p, i, 1, 0, MON_COLOUR_BANDS);
        squares += keep_contrast(p, &colour, colour.offset);
        for (int a = 0; a < p->rose->count; a++)
            for (int b = 0; b < MON_DIRECTION_COUNT; b++)
                sides.of[a][b] += (float)(colour.offset[a] * colour.offset[b]);
    }
    return divided(p, &sides, fmax(squares, LEAST_SWING));
}

static void make_signature(const palette *p, mon_colour_signature *signature)
{
    size_t count = MON_COLOUR_BANDS / 2 * p->colour_count;
    part *zones = mon_alloc(count, sizeof *zones);
    double squares = 0;
    for (size_t i = 0; i < count; i++) {
        zones[i] = part_of(p, i % p->colour_count, 1, 2 * (int)(i / p->colour_count), 2);
        if (zones[i].mean_share > 0)
            squares += keep_contrast(p, &zones[i], zones[i].share);
    }
    double gain = UNIT / sqrt(fmax(squares, LEAST_CONTRAST));
    for (size_t i = 0; i < count; i++) {
        size_t place = i / p->colour_count * MON_COLOUR_BINS + p->colours[i % p->colour_count];
        for (int v = 0; zones[i].mean_share > 0 && v < p->rose->count; v++)
            signature->of[p->rose->order[v]][place] =
                (int8_t)lround(MON_MAX(-UNIT, MON_MIN(UNIT, zones[i].share[v] * gain)));
    }
    free(zones);
}

mon_colour_comparison mon_histograms_compare(const mon_histogram *histograms,
                                             const mon_rose *directions,
                                             mon_colour_signature *signature)
{
    palette p;
    find_palette(&p, histograms, directions);
    mon_colour_comparison result = {.sides = compare_sides(&p)};
    compare_bands(&p, &result);
    make_signature(&p, signature);
    return result;
}

MON_CLONED
mon_pair_matrix mon_signature_match(const mon_colour_signature *a, const mon_colour_signature *b)
{
    mon_pair_matrix match;
    for (int i = 0; i < MON_DIRECTION_COUNT; i++) {
        for (int k = 0; k < MON_DIRECTION_COUNT; k++) {
            int32_t sum = 0;
            for (size_t zone = 0; zone < MON_COUNT_OF(a->of[i]); zone++)
                sum += a->of[i][zone] * b->of[k][zone];
            match.of[i][k] = (float)(sum / (UNIT * UNIT));
        }
    }
    return match;
}
