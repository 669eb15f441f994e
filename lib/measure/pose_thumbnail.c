#include "measure/pose_thumbnail.h"

#include <math.h>
#include <stdlib.h>

#include "base/clones.h"
#include "base/memory.h"

enum { SIDE = MON_THUMBNAIL_SIDE, PLANE = SIDE * SIDE, CHANNELS = 4 };

// Outlines mislead when two clips start from different poses, and colours seldom do.
#define COLOUR_SHARE 0.8
// Differences between directions that are under this part of the whole are noise, and stay small.
#define NOISE 0.01
// A direction's values, as a vector, are about this long. Few then overflow a byte.
#define UNIT 400.0
// An even bar reaches 1.7 standard deviations from its centre; limbs reach further.
#define SPREADS_SHOWN 2.2

typedef struct {
    int count;
    float of[MON_DIRECTION_COUNT][PLANE][CHANNELS]; // by slot
} shrunk_views;

// How a pixel divides between two neighbouring samples of the thumbnail.
typedef struct {
    int first;
    float share; // of the second
} tap;

// The thumbnail spans a body with this centre and standard deviation.
static tap tap_at(int pixel, double centre, double spread)
{
    double place = ((pixel + 0.5 - centre) / (spread * SPREADS_SHOWN) + 1) * SIDE / 2 - 0.5;
    place = MON_MAX(0, MON_MIN(SIDE - 1, place));
    int first = MON_MIN((int)place, SIDE - 2);
    return (tap){first, (float)(place - first)};
}

MON_CLONED
static void shrink(float (*to)[CHANNELS], mon_image cell, const mon_first_frame *frame,
                   mon_vector spread)
{
    mon_vector centre = mon_moments_of(frame->stats, 1).centre;
    mon_rect box = frame->stats->bounds;
    tap columns[MON_MAX_CELL_SIDE];
    for (int x = box.x; x < box.x + box.width; x++)
        columns[x] = tap_at(x, centre.x, spread.x);
    for (int y = box.y; y < box.y + box.height; y++) {
        const mon_rgba *pixels = mon_image_at(&cell, 0, y);
        float line[SIDE][CHANNELS] = {0};
        for (int x = box.x; x < box.x + box.width; x++) {
            if (!mon_mask_has(frame->mask, x, y))
                continue;
            const float values[CHANNELS] = {255, pixels[x].r, pixels[x].g, pixels[x].b};
            for (int c = 0; c < CHANNELS; c++) {
                line[columns[x].first][c] += values[c] * (1 - columns[x].share);
                line[columns[x].first + 1][c] += values[c] * columns[x].share;
            }
        }
        tap row = tap_at(y, centre.y, spread.y);
        for (int x = 0; x < SIDE; x++) {
            for (int c = 0; c < CHANNELS; c++) {
                to[row.first * SIDE + x][c] += line[x][c] * (1 - row.share);
                to[(row.first + 1) * SIDE + x][c] += line[x][c] * row.share;
            }
        }
    }
}

// Leaves each colour as its difference from the creature's average, so that it does not repeat
// what coverage says, and then each value as its difference from the mean over directions. Returns
// the squared length that a direction's coverage had.
static double keep_differences(shrunk_views *small)
{
    float totals[CHANNELS] = {0};
    float coverage = 0;
    for (int d = 0; d < small->count; d++) {
        for (int i = 0; i < PLANE; i++) {
            coverage += small->of[d][i][0] * small->of[d][i][0];
            for (int c = 0; c < CHANNELS; c++)
                totals[c] += small->of[d][i][c];
        }
    }
    const float average[CHANNELS] = {0, totals[1] / totals[0], totals[2] / totals[0],
                                     totals[3] / totals[0]};
    for (int i = 0; i < PLANE; i++) {
        float mean[CHANNELS] = {0};
        for (int d = 0; d < small->count; d++) {
            float covered = small->of[d][i][0];
            for (int c = 0; c < CHANNELS; c++) {
                small->of[d][i][c] -= covered * average[c];
                mean[c] += small->of[d][i][c] / (float)small->count;
            }
        }
        for (int d = 0; d < small->count; d++)
            for (int c = 0; c < CHANNELS; c++)
                small->of[d][i][c] -= mean[c];
    }
    return (double)coverage / small->count;
}

MON_CLONED
static void quantise(mon_pose_thumbnail *restrict thumbnail, const shrunk_views *restrict small,
                     const mon_rose *rose, double whole)
{
    float energy[CHANNELS] = {0};
    for (int d = 0; d < small->count; d++)
        for (int i = 0; i < PLANE; i++)
            for (int c = 0; c < CHANNELS; c++)
                energy[c] += small->of[d][i][c] * small->of[d][i][c] / (float)small->count;
    // The outline of a small sprite varies by a tenth from rounding alone.
    double of_coverage = UNIT * sqrt((1 - COLOUR_SHARE) / fmax(energy[0], whole * NOISE));
    double of_colour =
        UNIT * sqrt(COLOUR_SHARE / fmax(energy[1] + energy[2] + energy[3], whole * NOISE * NOISE));
    const float gains[CHANNELS] = {(float)of_coverage, (float)of_colour, (float)of_colour,
                                   (float)of_colour};
    for (int d = 0; d < small->count; d++) {
        for (int i = 0; i < PLANE; i++) {
            for (int c = 0; c < CHANNELS; c++) {
                int value = (int)(small->of[d][i][c] * gains[c] + 1024.5F) - 1024;
                thumbnail->of[rose->order[d]][c * PLANE + i] =
                    (int8_t)MON_MAX(-127, MON_MIN(127, value));
            }
        }
    }
}

MON_CLONED
static float correlate(const int8_t *a, const int8_t *b, int count)
{
    int32_t sum = 0;
    for (int i = 0; i < count; i++)
        sum += a[i] * b[i];
    return (float)(sum / (UNIT * UNIT));
}

// From 0 to 1: the part of the picture that the body fills in every direction.
static void find_core(const shrunk_views *small, float core[PLANE])
{
    float most = 0;
    for (int i = 0; i < PLANE; i++) {
        core[i] = INFINITY;
        for (int d = 0; d < small->count; d++) {
            core[i] = MON_MIN(core[i], small->of[d][i][0]);
            most = MON_MAX(most, small->of[d][i][0]);
        }
    }
    for (int i = 0; i < PLANE; i++)
        core[i] = sqrtf(core[i] / most);
}

// Only the solid core counts. Between thin limbs the far side shows too, and it moves the other
// way.
MON_CLONED
static void find_flow(mon_pose_thumbnail *thumbnail, const float core[PLANE])
{
    enum { COLOURS = MON_THUMBNAIL_VALUES - PLANE };
    int8_t solid[MON_DIRECTION_COUNT][COLOURS];
    for (int d = 0; d < MON_DIRECTION_COUNT; d++)
        for (int start = 0; start < COLOURS; start += PLANE)
            for (int i = 0; i < PLANE; i++)
                solid[d][start + i] =
                    (int8_t)((float)thumbnail->of[d][PLANE + start + i] * core[i]);
    // A row's last value meets the next row's first, but both lie outside the core.
    for (int a = 0; a < MON_DIRECTION_COUNT; a++) {
        for (int b = 0; b < MON_DIRECTION_COUNT; b++) {
            float left = correlate(solid[a] + 1, solid[b], COLOURS - 1) / (float)(2 * COLOUR_SHARE);
            thumbnail->flow.of[a][b] += left;
            thumbnail->flow.of[b][a] -= left;
        }
    }
}

void mon_thumbnail_make(mon_pose_thumbnail *thumbnail, const mon_sheet *sheet,
                        const mon_first_frame *frames, const mon_rose *rose)
{
    *thumbnail = (mon_pose_thumbnail){0};
    mon_vector variance = {0, 0};
    for (int d = 0; d < rose->count; d++) {
        if (!frames[d].stats->area)
            return;
        mon_moments moments = mon_moments_of(frames[d].stats, 1);
        variance.x += moments.xx / rose->count;
        variance.y += moments.yy / rose->count;
    }
    shrunk_views *small = mon_alloc(1, sizeof *small);
    small->count = rose->count;
    for (int d = 0; d < rose->count; d++)
        shrink(small->of[d], mon_sheet_view(sheet, d, 0), &frames[d],
               (mon_vector){sqrt(variance.x), sqrt(variance.y)});
    float core[PLANE];
    find_core(small, core);
    quantise(thumbnail, small, rose, keep_differences(small));
    find_flow(thumbnail, core);
    free(small);
}

mon_pair_matrix mon_thumbnail_match(const mon_pose_thumbnail *a, const mon_pose_thumbnail *b)
{
    mon_pair_matrix match;
    for (int i = 0; i < MON_DIRECTION_COUNT; i++)
        for (int k = 0; k < MON_DIRECTION_COUNT; k++)
            match.of[i][k] = correlate(a->of[i], b->of[k], MON_THUMBNAIL_VALUES);
    return match;
}
