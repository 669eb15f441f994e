#include "measure/lookalike.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "base/clones.h"
#include "measure/direction_similarity.h"

// A copy that was nudged is still a copy, so this many steps are tried each way. A step is a pixel
// at the standard stature.
#define STEPS 2
#define RESIZED_SIDE 32

static bool is_blank(const int32_t *sums)
{
    static const int32_t blank[MON_DIRECTION_COUNT];
    return memcmp(sums, blank, sizeof blank) == 0;
}

static mon_projection new_projection(mon_arena *arena, int count, int pivot)
{
    return (mon_projection){-pivot, count,
                            (int32_t(*)[MON_DIRECTION_COUNT])MON_NEW(
                                arena, int32_t, (size_t)count * MON_DIRECTION_COUNT)};
}

static void trim(mon_projection *lines)
{
    while (lines->count && is_blank(lines->sums[lines->count - 1]))
        lines->count--;
    for (; lines->count && is_blank(lines->sums[0]); lines->count--) {
        lines->sums++;
        lines->first++;
    }
}

MON_CLONED
static void add_sums(mon_arena *arena, mon_figure *figure, mon_size cell)
{
    figure->rows = new_projection(arena, cell.height, figure->pivot.y);
    figure->columns = new_projection(arena, cell.width, figure->pivot.x);
    int32_t columns[MON_MAX_CELL_SIDE];
    for (int d = 0; d < MON_DIRECTION_COUNT; d++) {
        const mon_mean_silhouette *mean = &figure->means[d];
        memset(columns, 0, (size_t)cell.width * sizeof *columns);
        for (int y = 0; y < mean->cell.height; y++) {
            const uint8_t *row = mean->origin + (ptrdiff_t)y * mean->stride;
            int32_t sum = 0;
            for (int x = 0; x < cell.width; x++) {
                sum += row[x];
                columns[x] += row[x];
            }
            figure->rows.sums[y][d] = sum;
        }
        for (int x = 0; x < cell.width; x++)
            figure->columns.sums[x][d] = columns[x];
        figure->mass += mean->mass;
    }
    trim(&figure->rows);
    trim(&figure->columns);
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

static mon_moments moments_in(const mon_profile *profile, mon_direction_set directions)
{
    size_t frames = (size_t)profile->frames;
    mon_mask_stats *stats = mon_alloc(MON_DIRECTION_COUNT * frames, sizeof *stats);
    for (mon_direction d = MON_S; d < MON_DIRECTION_COUNT; d++)
        if (mon_set_has(directions, d))
            memcpy(stats + (size_t)d * frames, mon_profile_stats(profile, d, 0),
                   frames * sizeof *stats);
    mon_moments moments = mon_moments_of(stats, MON_DIRECTION_COUNT * profile->frames);
    free(stats);
    return moments;
}

mon_likeness mon_likeness_narrow(mon_arena *arena, const mon_likeness *whole,
                                 mon_direction_set directions)
{
    const mon_profile *profile = whole->profile;
    mon_moments moments = moments_in(profile, directions);
    mon_likeness likeness = {.profile = profile,
                             .drawn = {.directions = directions, .pivot = profile->pivot},
                             .resized = {.directions = directions},
                             .radius = sqrt(moments.xx + moments.yy)};
    for (int d = 0; d < MON_DIRECTION_COUNT; d++) {
        if (!mon_set_has(directions, d))
            continue;
        likeness.drawn.means[d] = whole->drawn.means[d];
        likeness.resized.means[d] =
            resize(arena, &whole->drawn.means[d], moments.centre, likeness.radius);
    }
    add_sums(arena, &likeness.drawn, profile->cell);
    add_sums(arena, &likeness.resized, (mon_size){RESIZED_SIDE, RESIZED_SIDE});
    return likeness;
}

mon_likeness mon_likeness_make(mon_arena *arena, const mon_profile *profile)
{
    mon_likeness whole = {.profile = profile};
    mon_profile open = *profile;
    mon_profile_open_masks(&open);
    mon_means_of_clip(arena, &open, STEPS * mon_scaled_px(profile->scale, 1), whole.drawn.means);
    mon_profile_close_masks(&open);
    return mon_likeness_narrow(arena, &whole, mon_directions_in(&profile->directions));
}

const mon_likeness *mon_likeness_beside(mon_arena *arena, mon_likeness *own,
                                        const mon_likeness *other)
{
    mon_direction_set shared = own->drawn.directions & other->drawn.directions;
    mon_likeness *kept = own;
    for (; kept->drawn.directions != shared; kept = kept->narrowed) {
        if (!kept->narrowed) {
            kept->narrowed = MON_NEW(arena, mon_likeness, 1);
            *kept->narrowed = mon_likeness_narrow(arena, own, shared);
        }
    }
    return kept;
}

// With `b` moved by `shift`.
MON_CLONED
static int64_t sum_of_minima(const mon_projection *a, const mon_projection *b, int shift)
{
    int first = MON_MAX(a->first, b->first + shift);
    int end = MON_MIN(a->first + a->count, b->first + b->count + shift);
    // One direction of the largest cell sums to 2^30.
    int32_t sums[MON_DIRECTION_COUNT] = {0};
    for (int line = first; line < end; line++) {
        const int32_t *own = a->sums[line - a->first];
        const int32_t *other = b->sums[line - b->first - shift];
        for (int d = 0; d < MON_DIRECTION_COUNT; d++)
            sums[d] += MON_MIN(own[d], other[d]);
    }
    int64_t sum = 0;
    for (int d = 0; d < MON_DIRECTION_COUNT; d++)
        sum += sums[d];
    return sum;
}

// Stops once the directions that are left cannot bring it to `needed`.
static int64_t overlap_at(const mon_figure *a, const mon_figure *b, mon_point shift, int64_t needed)
{
    // Only the rows in which both have something are read. `top` counts from the pivot.
    int top = MON_MAX(a->rows.first, b->rows.first + shift.y);
    int end = MON_MIN(a->rows.first + a->rows.count, b->rows.first + b->rows.count + shift.y);
    if (top >= end)
        return 0;
    shift = (mon_point){shift.x + a->pivot.x - b->pivot.x, shift.y - top - b->pivot.y};
    int64_t bound = 0;
    for (int d = 0; d < MON_DIRECTION_COUNT; d++)
        bound += MON_MIN(a->means[d].mass, b->means[d].mass);
    for (int d = 0; d < MON_DIRECTION_COUNT && bound >= needed; d++) {
        int64_t most = MON_MIN(a->means[d].mass, b->means[d].mass);
        if (!most)
            continue;
        mon_mean_silhouette rows = a->means[d];
        rows.origin += (ptrdiff_t)(a->pivot.y + top) * rows.stride;
        rows.cell.height = end - top;
        bound -= most - mon_mean_overlap(&rows, &b->means[d], shift);
    }
    return bound;
}

// Two rows overlap by no more than the lighter one weighs, whatever the shift in x. Likewise for
// columns and y. So ten small sums bound all 25 shifts.
double mon_figure_iou(const mon_figure *a, const mon_figure *b, double wanted)
{
    int64_t mass_a = 0;
    int64_t mass_b = 0;
    int reach = 0; // the smaller cell's, so that padding one of the two changes nothing
    for (int d = 0; d < MON_DIRECTION_COUNT; d++) {
        if (!mon_set_has(a->directions & b->directions, d))
            continue;
        mass_a += a->means[d].mass;
        mass_b += b->means[d].mass;
        reach = MON_MIN(a->means[d].reach, b->means[d].reach);
    }
    int64_t needed = (int64_t)(wanted * (double)(mass_a + mass_b) / (1 + wanted));
    if (MON_MIN(mass_a, mass_b) < MON_MAX(1, needed))
        return 0;
    int step = MON_MAX(1, reach / STEPS);
    int64_t by_columns[2 * STEPS + 1];
    memset(by_columns, -1, sizeof by_columns);
    int64_t best = 0;
    for (int y = -reach; y <= reach; y += step) {
        int64_t by_rows = sum_of_minima(&a->rows, &b->rows, y);
        for (int x = -reach, i = 0; x <= reach && by_rows >= needed; x += step, i++) {
            if (by_columns[i] < 0)
                by_columns[i] = sum_of_minima(&a->columns, &b->columns, x);
            int64_t overlap =
                by_columns[i] >= needed ? overlap_at(a, b, (mon_point){x, y}, needed) : 0;
            if (overlap >= needed)
                needed = best = overlap;
        }
    }
    return mon_iou(best, mass_a, mass_b);
}
