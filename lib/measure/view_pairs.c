#include "measure/view_pairs.h"

#include <math.h>

#include "base/median.h"

// Views that were drawn or rendered separately do not agree to this part of a square pixel.
#define EXACT 1e-6

mon_estimate mon_estimate_of(double *samples, int count)
{
    if (!count)
        return (mon_estimate){0, INFINITY};
    mon_median(samples, (size_t)count); // for its sorting
    int first = count / 4, last = count - 1 - first;
    double sum = 0;
    for (int i = first; i <= last; i++)
        sum += samples[i];
    double mean = sum / (last - first + 1);
    double spread = fmax(samples[last] - mean, mean - samples[first]);
    return (mon_estimate){mean, samples[last] - samples[first] > 1 ? spread - 0.5 : 0};
}

mon_estimate mon_views_sum(const mon_profile *profile, int pivot_x, mon_direction a,
                           mon_direction b)
{
    double sums[2 * MON_MAX_FRAMES];
    int count = 0;
    for (int frame = 0; frame < profile->frames; frame++) {
        mon_rect one = mon_profile_stats(profile, a, frame)->bounds;
        mon_rect other = mon_profile_stats(profile, b, frame)->bounds;
        if (!one.width || !other.width)
            continue;
        sums[count++] = one.x + other.x + other.width - 2 * pivot_x;
        sums[count++] = one.x + one.width + other.x - 2 * pivot_x;
    }
    return mon_estimate_of(sums, count);
}

double mon_view_lopsidedness(const mon_profile *profile, mon_direction view)
{
    const mon_mask_stats *stats = mon_profile_stats(profile, view, 0);
    mon_mask mask = mon_profile_mask(profile, view, 0);
    double centre = mon_moments_of(stats, 1).centre.x;
    double sum = 0;
    for (int y = stats->bounds.y; y < stats->bounds.y + stats->bounds.height; y++) {
        mon_mask_stats row = mon_mask_measure(mon_mask_rows(mask, y, 1));
        sum += row.area * pow(mon_moments_of(&row, 1).centre.x - centre, 2) / stats->area;
    }
    return sqrt(sum);
}

bool mon_views_are_flipped(const mon_profile *profile, mon_direction a, mon_direction b)
{
    mon_moments one = mon_moments_of(mon_profile_stats(profile, a, 0), profile->frames);
    mon_moments other = mon_moments_of(mon_profile_stats(profile, b, 0), profile->frames);
    return one.area == other.area && fabs(one.xx - other.xx) < EXACT &&
           fabs(one.yy - other.yy) < EXACT && fabs(one.xy + other.xy) < EXACT;
}

// How far a view's frame `to` lies from its frame `from`, along `way`, which is 1 px long.
static double step_of(const mon_profile *profile, mon_direction view, int from, int to,
                      mon_point way)
{
    mon_vector start = mon_moments_of(mon_profile_stats(profile, view, from), 1).centre;
    mon_vector end = mon_moments_of(mon_profile_stats(profile, view, to), 1).centre;
    return way.x * (end.x - start.x) + way.y * (end.y - start.y);
}

// A stride goes the other way in the opposite view, and a bob is the same in all views. Mirror
// partners go opposite ways in x, and the same way in y.
double mon_frame_slip(const mon_profile *profile, mon_direction view, int frame, mon_point way)
{
    mon_direction_set views = mon_directions_in(&profile->directions);
    mon_direction back = mon_direction_turn(view, 4), mirror = mon_direction_mirror(view);
    double furthest = 0;
    for (int other = 0; other < profile->frames && mon_set_has(views, back); other++) {
        double own = step_of(profile, view, other, frame, way);
        double slip = own + step_of(profile, back, other, frame, way);
        for (mon_direction d = MON_S; way.y && d < MON_DIRECTION_COUNT; d++)
            if (mon_set_has(views, d) && d != view && d != back)
                slip -=
                    2 * step_of(profile, d, other, frame, way) / (profile->directions.count - 2);
        if (mirror != view && mon_set_has(views, mirror))
            slip = fmin(slip, own + (way.y ? -1 : 1) * step_of(profile, mirror, other, frame, way));
        furthest = fmax(furthest, fmin(own, slip));
    }
    return furthest;
}
