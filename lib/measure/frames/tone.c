#include "measure/frames/tone.h"

#include <string.h>

#include "base/clones.h"

// Rows are skipped as long as this many of them, and this many pixels, are left.
#define SAMPLED_ROWS 12
#define SAMPLED_PIXELS 200
// The mean of fewer pixels is mostly chance.
#define LEAST_PIXELS 6
// Each channel is raised by this much, so that a few levels of a dark colour are not a strong tint.
#define TINT_FLOOR 6
// A baked shadow is dark and translucent, or else black. Nobody sees one that is fainter than this.
#define FAINTEST_ALPHA 12
#define SOLID_ALPHA 240
#define DARK_LEVEL 64
#define BLACK_LEVEL 8
// Alpha rises by this much from pixel to pixel in a soft edge, and by less in a shadow.
#define EDGE_ALPHA_STEP 48
// A shadow is looked for from this share of the silhouette's height down, and one of solid black
// only around the feet.
#define SHADOW_TOP 0.4
#define BLACK_SHADOW_TOP 0.7
// Unless it is dithered, it may as well be a boot, and this many such pixels count as one.
#define BLACK_PER_SHADOW 3

static bool is_shade(mon_rgba pixel)
{
    // Both levels are powers of two, so this compares all three channels.
    return (pixel.r | pixel.g | pixel.b) < (pixel.a < SOLID_ALPHA ? DARK_LEVEL : BLACK_LEVEL);
}

// Whether a dark pixel is the outline or the soft edge of the one next to it.
static bool is_edge_of(mon_rgba dark, mon_rgba next)
{
    if (next.a >= dark.a + EDGE_ALPHA_STEP)
        return true;
    return is_shade(next) ? next.a >= SOLID_ALPHA && dark.a < SOLID_ALPHA
                          : next.a >= MON_MIN(dark.a, SOLID_ALPHA);
}

static uint32_t bits_of(mon_rgba pixel)
{
    uint32_t bits;
    memcpy(&bits, &pixel, sizeof bits);
    return bits;
}

// A quick test, since most rows have none. It compiles to vector instructions.
static inline bool has_shade(const mon_rgba *row, int width, bool black_too)
{
    const uint8_t over_dark = 256 - DARK_LEVEL, over_black = 256 - BLACK_LEVEL;
    const uint32_t light = bits_of((mon_rgba){over_dark, over_dark, over_dark, 0});
    const uint32_t not_black =
        bits_of((mon_rgba){over_black, over_black, over_black, black_too ? 0 : 255});
    const uint32_t solid = bits_of((mon_rgba){.a = SOLID_ALPHA});
    uint32_t found = 0;
    for (int x = 0; x < width; x++) {
        uint32_t bits;
        memcpy(&bits, &row[x], sizeof bits);
        found |= bits & ((bits & solid) == solid ? not_black : light) ? 0 : bits;
    }
    return found & bits_of((mon_rgba){.a = 255});
}

// What a dark pixel at `at` in its cell adds to the shadow: BLACK_PER_SHADOW if it counts in full.
static uint32_t shadow_weight(const mon_image *cell, mon_point at)
{
    const mon_rgba *pixel = mon_image_at(cell, at.x, at.y);
    static const mon_rgba clear;
    mon_rgba left = at.x > 0 ? pixel[-1] : clear, right = at.x + 1 < cell->width ? pixel[1] : clear;
    if (is_edge_of(*pixel, left) || is_edge_of(*pixel, right) ||
        (at.y > 0 && is_edge_of(*pixel, pixel[-cell->width])) ||
        (at.y + 1 < cell->height && is_edge_of(*pixel, pixel[cell->width])))
        return 0;
    return pixel->a < SOLID_ALPHA || (!left.a && !right.a) ? BLACK_PER_SHADOW : 1;
}

MON_CLONED
static uint32_t shadow_area(const mon_image *cell, mon_rect box)
{
    uint32_t weight = 0;
    for (int y = box.y + (int)(SHADOW_TOP * box.height); y < cell->height; y++) {
        const mon_rgba *row = mon_image_at(cell, 0, y);
        bool black_too = y - box.y >= BLACK_SHADOW_TOP * box.height;
        if (!has_shade(row, cell->width, black_too))
            continue;
        for (int x = 0; x < cell->width; x++)
            if (row[x].a >= FAINTEST_ALPHA && is_shade(row[x]) &&
                (row[x].a < SOLID_ALPHA || black_too))
                weight += shadow_weight(cell, (mon_point){x, y});
    }
    return weight / BLACK_PER_SHADOW;
}

typedef struct {
    uint64_t count;
    uint64_t red, green, blue; // shares, of which a whole pixel has UINT16_MAX
    uint64_t levels, squares;  // of the sum of the three channels
} colour_sums;

// The ends of each run of pixels are left out, since an outline or a fringe has its own colour.
static void add_row(colour_sums *to, const mon_rgba *pixels, mon_mask row)
{
    colour_sums sums = *to;
    size_t words = mon_mask_row_words(row.size);
    for (size_t i = 0; i < words; i++) {
        uint64_t word = row.words[i];
        uint64_t left = word << 1 | (i ? row.words[i - 1] >> 63 : 0);
        uint64_t right = word >> 1 | (i + 1 < words ? row.words[i + 1] << 63 : 0);
        for (uint64_t inner = word & left & right; inner; inner &= inner - 1) {
            mon_rgba pixel = pixels[64 * i + (size_t)__builtin_ctzll(inner)];
            if (is_shade(pixel))
                continue;
            uint64_t level = (uint64_t)pixel.r + pixel.g + pixel.b;
            sums.count++;
            uint64_t unit = UINT16_MAX / (uint32_t)(level + UINT64_C(3) * TINT_FLOOR);
            sums.red += unit * (pixel.r + TINT_FLOOR);
            sums.green += unit * (pixel.g + TINT_FLOOR);
            sums.blue += unit * (pixel.b + TINT_FLOOR);
            sums.levels += level;
            sums.squares += level * level;
        }
    }
    *to = sums;
}

static uint16_t level_of(uint64_t sum, uint64_t count)
{
    return (uint16_t)(sum * MON_TONE_STEPS / count);
}

mon_frame_tone mon_frame_tone_measure(const mon_image *cell, mon_mask mask,
                                      const mon_mask_stats *stats)
{
    mon_frame_tone tone = {0};
    if (!stats->area)
        return tone;
    mon_rect box = stats->bounds;
    tone.shadow_area = shadow_area(cell, box);
    colour_sums halves[2] = {0};
    int step = MON_MAX(1, MON_MIN(box.height / SAMPLED_ROWS, stats->area / SAMPLED_PIXELS));
    for (int y = box.y + step / 2; y < box.y + box.height; y += step)
        add_row(&halves[(int64_t)y * stats->area > stats->sum_y], mon_image_at(cell, 0, y),
                mon_mask_rows(mask, y, 1));
    if (halves[0].count < LEAST_PIXELS || halves[1].count < LEAST_PIXELS)
        return tone;
    for (int half = 0; half < 2; half++) {
        const colour_sums *sums = &halves[half];
        tone.levels[half] = level_of(sums->levels, 3 * sums->count);
        tone.tints[half][0] = (uint16_t)(sums->red / sums->count);
        tone.tints[half][1] = (uint16_t)(sums->green / sums->count);
        tone.tints[half][2] = (uint16_t)(sums->blue / sums->count);
    }
    tone.highlight =
        level_of(halves[0].squares + halves[1].squares, 3 * (halves[0].levels + halves[1].levels));
    tone.measured = 1;
    return tone;
}
