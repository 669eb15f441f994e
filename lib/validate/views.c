#include "validate/views.h"

#include <stdlib.h>

// One direction's frames after its shift.
typedef struct {
    mon_mask *masks;
    uint16_t *columns; // for each frame, the number of pixels set in each column
    int64_t area;
} view;

static view expose(mon_arena *scratch, const mon_profile *profile, mon_direction direction,
                   mon_point shift, mon_blot *blot)
{
    size_t width = (size_t)profile->cell.width;
    view result = {
        .masks = MON_NEW(scratch, mon_mask, (size_t)profile->frames),
        .columns = MON_NEW(scratch, uint16_t, (size_t)profile->frames * width),
    };
    uint16_t *counts = mon_alloc(width * (size_t)profile->cell.height, sizeof *counts);
    for (int frame = 0; frame < profile->frames; frame++) {
        mon_mask mask = mon_profile_mask(profile, direction, frame);
        if (shift.x || shift.y) {
            mon_mask moved = {mask.size, MON_NEW(scratch, uint64_t, mon_mask_words(mask.size))};
            mon_mask_shift(moved, mask, shift);
            mask = moved;
        }
        result.masks[frame] = mask;
        result.area += mon_profile_stats(profile, direction, frame)->area;
        mon_mask_count(mask, counts, result.columns + (size_t)frame * width);
    }
    mon_blot_fill(blot, counts, profile->frames);
    free(counts);
    return result;
}

static double frames_iou(const mon_profile *profile, const view *a, const view *b)
{
    int64_t overlap = 0;
    for (int frame = 0; frame < profile->frames; frame++)
        overlap += mon_mask_overlap(a->masks[frame], b->masks[frame]);
    return mon_iou(overlap, a->area, b->area);
}

// Seen from behind, every point of a body is as far to the left of the pivot as it was to the
// right. Unlike the mirror, this holds for a creature with a weapon in one hand.
static double opposite_columns_iou(const mon_profile *profile, int axis_x, const view *a,
                                   const view *b)
{
    int width = profile->cell.width;
    int64_t overlap = 0;
    for (int frame = 0; frame < profile->frames; frame++) {
        const uint16_t *front = a->columns + (ptrdiff_t)frame * width;
        const uint16_t *back = b->columns + (ptrdiff_t)frame * width;
        for (int x = MON_MAX(0, 2 * axis_x - width); x < MON_MIN(width, 2 * axis_x); x++)
            overlap += MON_MIN(front[x], back[2 * axis_x - 1 - x]);
    }
    return mon_iou(overlap, a->area, b->area);
}

static void set_pair(mon_pair_matrix *matrix, mon_direction a, mon_direction b, double value)
{
    matrix->of[a][b] = matrix->of[b][a] = (float)value;
}

mon_views mon_views_compare(mon_arena *arena, const mon_profile *profile, mon_point pivot,
                            const mon_point shifts[MON_DIRECTION_COUNT])
{
    const mon_rose *rose = &profile->directions;
    mon_views views = {.colour_distance = profile->colour_distance};
    mon_arena scratch = {0};
    view exposed[MON_DIRECTION_COUNT];
    for (int i = 0; i < rose->count; i++) {
        mon_direction a = rose->order[i];
        views.blots[a] = mon_blot_new(arena, profile->cell, 0);
        exposed[a] = expose(&scratch, profile, a, shifts[a], &views.blots[a]);
        mon_blot mirror = mon_blot_mirror(&scratch, &views.blots[a], pivot.x);
        for (int j = 0; j <= i; j++) {
            mon_direction b = rose->order[j];
            int64_t overlap = mon_blot_overlap(&mirror, &views.blots[b], (mon_point){0});
            set_pair(&views.mirrored, a, b, mon_iou(overlap, mirror.mass, views.blots[b].mass));
            set_pair(&views.alike, a, b, frames_iou(profile, &exposed[a], &exposed[b]));
            set_pair(&views.opposite, a, b,
                     opposite_columns_iou(profile, pivot.x, &exposed[a], &exposed[b]));
        }
    }
    mon_arena_free(&scratch);
    return views;
}

double mon_views_order_cost(const mon_views *views,
                            const mon_direction view_at[MON_DIRECTION_COUNT])
{
    double cost = 0;
    for (mon_direction d = MON_S; d < MON_DIRECTION_COUNT; d++) {
        mon_direction here = view_at[d];
        mon_direction next = view_at[mon_direction_turn(d, 1)];
        cost += 1 - views->mirrored.of[here][view_at[mon_direction_mirror(d)]];
        cost += 1 - views->alike.of[here][next];
        cost += 1 - views->opposite.of[here][view_at[mon_direction_turn(d, 4)]];
        cost += 0.5 * views->colour_distance.of[here][next];
    }
    return cost / MON_DIRECTION_COUNT;
}

mon_vector mon_view_centre(const mon_profile *profile, mon_point pivot, mon_direction direction)
{
    double area = 0;
    mon_vector sum = {0, 0};
    for (int frame = 0; frame < profile->frames; frame++) {
        const mon_mask_stats *stats = mon_profile_stats(profile, direction, frame);
        area += stats->area;
        sum.x += (double)stats->sum_x;
        sum.y += (double)stats->sum_y;
    }
    // The pivot is a corner, and a pixel's centre is half a pixel from its own.
    return area > 0 ? (mon_vector){sum.x / area + 0.5 - pivot.x, sum.y / area + 0.5 - pivot.y}
                    : sum;
}

void mon_view_blots(mon_arena *arena, const mon_profile *profile, int reach,
                    mon_blot blots[MON_DIRECTION_COUNT])
{
    mon_arena scratch = {0};
    for (int slot = 0; slot < profile->directions.count; slot++) {
        mon_direction direction = profile->directions.order[slot];
        blots[direction] = mon_blot_new(arena, profile->cell, reach);
        expose(&scratch, profile, direction, (mon_point){0}, &blots[direction]);
    }
    mon_arena_free(&scratch);
}
