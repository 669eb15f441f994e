#include "measure/frames/tone.h"

// Colours are taken from at least this many rows of the body, and from fewer than twice as many.
#define SAMPLED_ROWS 12
// The mean of fewer pixels is mostly chance.
#define LEAST_PIXELS 6
// Each channel is raised by this much, so that a few levels of a dark colour are not a strong tint.
#define TINT_FLOOR 6
// A baked shadow is dark and translucent, or else black. Nobody sees one that is fainter than this.
#define FAINTEST_ALPHA 12
#define SOLID_ALPHA 240
#define DARK_LEVEL 64
#define BLACK_LEVEL 8
// Solid black is a shadow only from this share of the silhouette's height down.
#define BLACK_SHADOW_TOP (2.0 / 3)

static bool is_shade(mon_rgba pixel)
{
    // Both levels are powers of two, so this compares all three channels.
    return (pixel.r | pixel.g | pixel.b) < (pixel.a < SOLID_ALPHA ? DARK_LEVEL : BLACK_LEVEL);
}

static bool is_body(mon_rgba pixel)
{
    return pixel.a >= SOLID_ALPHA && !is_shade(pixel);
}

// With no branches, so that a loop over it compiles to vector instructions.
static bool may_be_shadow(mon_rgba pixel, uint8_t black_level)
{
    uint8_t level = pixel.a < SOLID_ALPHA ? DARK_LEVEL : black_level;
    return (pixel.a >= FAINTEST_ALPHA) & ((uint8_t)(pixel.r | pixel.g | pixel.b) < level);
}

// Dark pixels that touch the body are its outline, or its soft edge.
static uint32_t shadow_area(const mon_image *sheet, mon_point corner, mon_size cell, mon_rect box)
{
    uint32_t area = 0;
    for (int y = box.y; y < cell.height; y++) {
        const mon_rgba *row = mon_image_at(sheet, corner.x, corner.y + y);
        uint8_t black_level = y - box.y < BLACK_SHADOW_TOP * box.height ? 0 : BLACK_LEVEL, any = 0;
        for (int x = 0; x < cell.width; x++)
            any |= may_be_shadow(row[x], black_level);
        for (int x = 0; any && x < cell.width; x++)
            area += may_be_shadow(row[x], black_level) && !(x > 0 && is_body(row[x - 1])) &&
                    !(x + 1 < cell.width && is_body(row[x + 1])) &&
                    !(y > 0 && is_body(row[x - sheet->width])) &&
                    !(y + 1 < cell.height && is_body(row[x + sheet->width]));
    }
    return area;
}

typedef struct {
    uint64_t count;
    uint64_t red, green, blue;       // shares, of which a whole pixel has UINT16_MAX
    uint64_t levels, squares, cubes; // of the sum of the three channels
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
            uint64_t unit = UINT16_MAX / (uint32_t)(level + 3 * TINT_FLOOR);
            sums.red += unit * (pixel.r + TINT_FLOOR);
            sums.green += unit * (pixel.g + TINT_FLOOR);
            sums.blue += unit * (pixel.b + TINT_FLOOR);
            sums.levels += level;
            sums.squares += level * level;
            sums.cubes += level * level * level;
        }
    }
    *to = sums;
}

static uint16_t level_of(uint64_t sum, uint64_t count)
{
    return (uint16_t)(sum * MON_TONE_STEPS / count);
}

mon_frame_tone mon_frame_tone_measure(const mon_image *sheet, mon_point corner, mon_mask mask,
                                      const mon_mask_stats *stats)
{
    mon_frame_tone tone = {0};
    if (!stats->area)
        return tone;
    mon_rect box = stats->bounds;
    tone.shadow_area = shadow_area(sheet, corner, mask.size, box);
    colour_sums halves[2] = {0};
    int step = MON_MAX(1, box.height / SAMPLED_ROWS);
    for (int y = box.y + step / 2; y < box.y + box.height; y += step)
        add_row(&halves[(int64_t)y * stats->area > stats->sum_y],
                mon_image_at(sheet, corner.x, corner.y + y), mon_mask_rows(mask, y, 1));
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
        level_of(halves[0].cubes + halves[1].cubes, 3 * (halves[0].squares + halves[1].squares));
    tone.measured = 1;
    return tone;
}
