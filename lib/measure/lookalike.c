#include "measure/lookalike.h"

#include <math.h>
#include <string.h>

#include "base/clones.h"
#include "measure/direction_similarity.h"

// A copy that was nudged is still a copy, so this many steps are tried each way. A step is a pixel
// in a cell 56 high.
#define STEPS 2
#define RESIZED_SIDE 32

// The sums have a blank margin, as a mean silhouette has, so a shift is an offset here too.
MON_CLONED
static void add_sums(mon_arena *arena, mon_figure *figure, const mon_rose *rose)
{
    const mon_mean_silhouette *first = &figure->means[rose->order[0]];
    int reach = first->reach;
    int height = first->cell.height + reach;
    int width = first->cell.width + reach;
    figure->directions = rose;
    figure->row_count = rose->count * height;
    figure->column_count = rose->count * width;
    figure->rows = MON_NEW(arena, int32_t, (size_t)(figure->row_count + 2 * reach)) + reach;
    figure->columns = MON_NEW(arena, int32_t, (size_t)(figure->column_count + 2 * reach)) + reach;
    for (int slot = 0; slot < rose->count; slot++) {
        const mon_mean_silhouette *mean = &figure->means[rose->order[slot]];
        int32_t *columns = figure->columns + (ptrdiff_t)slot * width;
        for (int y = 0; y < mean->cell.height; y++) {
            const uint8_t *row = mean->origin + (ptrdiff_t)y * mean->stride;
            int32_t sum = 0;
            for (int x = 0; x < width - reach; x++) {
                sum += row[x];
                columns[x] += row[x];
            }
            figure->rows[slot * height + y] = sum;
        }
        figure->mass += mean->mass;
    }
}

static int value_at(const mon_mean_silhouette *mean, int x, int y)
{
    bool inside = x >= 0 && y >= 0 && x < mean->cell.width && y < mean->cell.height;
    return inside ? mean->origin[y * mean->stride + x] : 0;
}

static mon_mean_silhouette resize(mon_arena *arena, const mon_mean_silhouette *from,
                                  mon_vector centre, double radius)
{
    // The picture spans four radii: twice the root mean square distance from the centre, each way.
    double step = 4 * radius / RESIZED_SIDE;
    int firsts[2][RESIZED_SIDE];
    float shares[2][RESIZED_SIDE];
    for (int i = 0; i < 2 * RESIZED_SIDE; i++) {
        int axis = i / RESIZED_SIDE;
        double place = (axis ? centre.y : centre.x) +
                       (i % RESIZED_SIDE + 0.5 - RESIZED_SIDE / 2.0) * step - 0.5;
        firsts[axis][i % RESIZED_SIDE] = (int)floor(place);
        shares[axis][i % RESIZED_SIDE] = (float)(place - floor(place));
    }
    mon_mean_silhouette to = mon_mean_new(arena, (mon_size){RESIZED_SIDE, RESIZED_SIDE}, 0);
    for (int y = 0; y < RESIZED_SIDE; y++) {
        for (int x = 0; x < RESIZED_SIDE; x++) {
            float rows[2];
            for (int i = 0; i < 2; i++)
                rows[i] =
                    (float)value_at(from, firsts[0][x], firsts[1][y] + i) * (1 - shares[0][x]) +
                    (float)value_at(from, firsts[0][x] + 1, firsts[1][y] + i) * shares[0][x];
            to.mass += to.origin[y * RESIZED_SIDE + x] =
                (uint8_t)(rows[0] * (1 - shares[1][y]) + rows[1] * shares[1][y]);
        }
    }
    return to;
}

mon_likeness mon_likeness_make(mon_arena *arena, const mon_profile *profile)
{
    const mon_rose *rose = &profile->directions;
    mon_moments moments = mon_moments_of(profile->stats, rose->count * profile->frames);
    mon_likeness likeness = {.radius = sqrt(moments.xx + moments.yy)};
    mon_means_of_clip(arena, profile, STEPS * mon_scaled_px(profile->cell, 1),
                      likeness.drawn.means);
    for (int slot = 0; slot < rose->count; slot++) {
        mon_direction d = rose->order[slot];
        likeness.resized.means[d] =
            resize(arena, &likeness.drawn.means[d], moments.centre, likeness.radius);
    }
    add_sums(arena, &likeness.drawn, rose);
    add_sums(arena, &likeness.resized, rose);
    return likeness;
}

MON_CLONED
static int64_t sum_of_minima(const int32_t *a, const int32_t *b, int count)
{
    int64_t sum = 0;
    for (int i = 0; i < count; i++)
        sum += MON_MIN(a[i], b[i]);
    return sum;
}

// Stops once the directions that are left cannot bring it to `needed`.
static int64_t overlap_at(const mon_figure *a, const mon_figure *b, const mon_rose *rose,
                          mon_point shift, int64_t needed)
{
    int64_t bound = 0;
    for (int d = 0; d < MON_DIRECTION_COUNT; d++)
        bound += MON_MIN(a->means[d].mass, b->means[d].mass);
    for (int slot = 0; slot < rose->count && bound >= needed; slot++) {
        const mon_mean_silhouette *first = &a->means[rose->order[slot]];
        const mon_mean_silhouette *second = &b->means[rose->order[slot]];
        bound -= MON_MIN(first->mass, second->mass) - mon_mean_overlap(first, second, shift);
    }
    return bound;
}

// Two rows overlap by no more than the lighter one weighs, whatever the shift in x. Likewise for
// columns and y. So ten small sums bound all 25 shifts.
double mon_figure_iou(const mon_figure *a, const mon_figure *b, double wanted)
{
    const mon_rose *rose = a->directions;
    int64_t needed = (int64_t)(wanted * (double)(a->mass + b->mass) / (1 + wanted));
    if (MON_MIN(a->mass, b->mass) < needed)
        return 0;
    int reach = a->means[rose->order[0]].reach;
    int step = MON_MAX(1, reach / STEPS);
    int64_t by_columns[2 * STEPS + 1];
    memset(by_columns, -1, sizeof by_columns);
    int64_t best = 0;
    for (int y = -reach; y <= reach; y += step) {
        int64_t by_rows = sum_of_minima(a->rows, b->rows - y, a->row_count);
        for (int x = -reach, i = 0; x <= reach && by_rows >= needed; x += step, i++) {
            if (by_columns[i] < 0)
                by_columns[i] = sum_of_minima(a->columns, b->columns - x, a->column_count);
            int64_t overlap =
                by_columns[i] >= needed ? overlap_at(a, b, rose, (mon_point){x, y}, needed) : 0;
            if (overlap >= needed)
                needed = best = overlap;
        }
    }
    return mon_iou(best, a->mass, b->mass);
}
