#include "measure/direction_similarity.h"

#include <limits.h>
#include <math.h>
#include <stdlib.h>

// One direction's frames after its shift.
typedef struct {
    mon_mask *masks;
    int16_t *columns; // for each frame, the number of pixels set in each column
    int64_t area;
} view;

// The view is as large as `mean`.
static view shift_view(mon_arena *scratch, const mon_profile *profile, mon_direction direction,
                       mon_point shift, mon_mean_silhouette *mean)
{
    size_t width = (size_t)mean->cell.width;
    view result = {
        .masks = MON_NEW(scratch, mon_mask, (size_t)profile->frames),
        .columns = MON_NEW(scratch, int16_t, (size_t)profile->frames * width + 1),
    };
    int16_t *steps = mon_alloc(width * (size_t)mean->cell.height + 1, sizeof *steps);
    for (int frame = 0; frame < profile->frames; frame++) {
        mon_mask mask = {mean->cell, MON_NEW(scratch, uint64_t, mon_mask_words(mean->cell))};
        mon_mask_shift(mask, mon_profile_mask(profile, direction, frame), shift);
        result.masks[frame] = mask;
        result.area += mon_profile_stats(profile, direction, frame)->area;
        mon_mask_mark_runs(mask, steps, result.columns + (size_t)frame * width);
    }
    for (size_t i = 1; i < (size_t)profile->frames * width; i++)
        result.columns[i] = (int16_t)(result.columns[i] + result.columns[i - 1]);
    mon_mean_fill(mean, steps, profile->frames);
    free(steps);
    return result;
}

// What holds every silhouette after its shift. In the cell, a shift could cut one off.
static mon_rect canvas_of(const mon_profile *profile, const mon_point shifts[MON_DIRECTION_COUNT])
{
    int left = INT_MAX, top = INT_MAX, right = INT_MIN, bottom = INT_MIN;
    for (int i = 0; i < profile->directions.count * profile->frames; i++) {
        mon_point shift = shifts[profile->directions.order[i / profile->frames]];
        mon_rect box = profile->stats[i].bounds;
        if (!profile->stats[i].area)
            continue;
        left = MON_MIN(left, box.x + shift.x);
        top = MON_MIN(top, box.y + shift.y);
        right = MON_MAX(right, box.x + box.width + shift.x);
        bottom = MON_MAX(bottom, box.y + box.height + shift.y);
    }
    return left < right ? (mon_rect){left, top, right - left, bottom - top}
                        : (mon_rect){0, 0, 1, 1};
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
    int width = a->masks->size.width;
    int64_t overlap = 0;
    for (int frame = 0; frame < profile->frames; frame++) {
        const int16_t *front = a->columns + (ptrdiff_t)frame * width;
        const int16_t *back = b->columns + (ptrdiff_t)frame * width;
        for (int x = MON_MAX(0, 2 * axis_x - width); x < MON_MIN(width, 2 * axis_x); x++)
            overlap += MON_MIN(front[x], back[2 * axis_x - 1 - x]);
    }
    return mon_iou(overlap, a->area, b->area);
}

static void set_pair(mon_pair_matrix *matrix, mon_direction a, mon_direction b, double value)
{
    matrix->of[a][b] = matrix->of[b][a] = (float)value;
}

// Seen from above, a turning body has a handedness that reversing the order would flip. Its centre
// goes around an ellipse, and so do its width and slant, twice a turn, even if it is well centred.
// Each term is the area that its path sweeps from one view to another.
static void add_handedness(const mon_profile *profile, mon_direction_similarity *similarity)
{
    const mon_direction *at = profile->directions.order;
    int count = profile->directions.count;
    for (int frame = 0; frame < profile->frames; frame++) {
        mon_moments m[MON_DIRECTION_COUNT];
        mon_moments mean = {0};
        for (int i = 0; i < count; i++) {
            m[i] = mon_moments_of(mon_profile_stats(profile, at[i], frame), 1);
            mean.area = i ? fmin(mean.area, m[i].area) : m[i].area;
            mean.centre.x += m[i].centre.x / count;
            mean.centre.y += m[i].centre.y / count;
            mean.xx += m[i].xx / count;
            mean.xy += m[i].xy / count;
        }
        for (int a = 0; a < count && mean.area > 0; a++) {
            for (int b = 0; b < count; b++) {
                double centre = (m[a].centre.x - mean.centre.x) * (m[b].centre.y - mean.centre.y) -
                                (m[a].centre.y - mean.centre.y) * (m[b].centre.x - mean.centre.x);
                double shape = (m[a].xx - mean.xx) * (m[b].xy - mean.xy) -
                               (m[a].xy - mean.xy) * (m[b].xx - mean.xx);
                similarity->centre_path.of[at[a]][at[b]] += (float)(centre / (2 * profile->frames));
                similarity->shape_path.of[at[a]][at[b]] +=
                    (float)(shape / (2 * profile->frames * mean.xx * mean.xx));
            }
        }
    }
}

mon_direction_similarity mon_similarity_measure(const mon_profile *profile, mon_point pivot,
                                                const mon_point shifts[MON_DIRECTION_COUNT])
{
    const mon_rose *rose = &profile->directions;
    mon_direction_similarity similarity = {0};
    mon_rect canvas = canvas_of(profile, shifts);
    int axis_x = pivot.x - canvas.x;
    mon_arena scratch = {0};
    mon_mean_silhouette means[MON_DIRECTION_COUNT];
    view shifted[MON_DIRECTION_COUNT];
    for (int i = 0; i < rose->count; i++) {
        mon_direction a = rose->order[i];
        means[a] = mon_mean_new(&scratch, (mon_size){canvas.width, canvas.height}, 0);
        mon_point shift = {shifts[a].x - canvas.x, shifts[a].y - canvas.y};
        shifted[a] = shift_view(&scratch, profile, a, shift, &means[a]);
        mon_mean_silhouette mirror = mon_mean_mirror(&scratch, &means[a], axis_x);
        for (int j = 0; j <= i; j++) {
            mon_direction b = rose->order[j];
            int64_t overlap = mon_mean_overlap(&mirror, &means[b], (mon_point){0});
            set_pair(&similarity.mirrored, a, b, mon_iou(overlap, mirror.mass, means[b].mass));
            set_pair(&similarity.opposite, a, b,
                     opposite_columns_iou(profile, axis_x, &shifted[a], &shifted[b]));
            set_pair(&similarity.overlap, a, b, frames_iou(profile, &shifted[a], &shifted[b]));
        }
    }
    mon_arena_free(&scratch);
    add_handedness(profile, &similarity);
    return similarity;
}

void mon_means_of_clip(mon_arena *arena, const mon_profile *profile, int reach,
                       mon_mean_silhouette means[MON_DIRECTION_COUNT])
{
    mon_arena scratch = {0};
    for (int slot = 0; slot < profile->directions.count; slot++) {
        mon_direction direction = profile->directions.order[slot];
        means[direction] = mon_mean_new(arena, profile->cell, reach);
        shift_view(&scratch, profile, direction, (mon_point){0}, &means[direction]);
    }
    mon_arena_free(&scratch);
}
