#include "validate/diagnose/centring.h"

#include <math.h>

#include "measure/floor.h"
#include "validate/rule.h"

// With more, there is no telling the strays from the rest.
#define MAX_STRAYS 3
// Views that were drawn or rendered separately do not agree to this part of a pixel.
#define EXACT 1e-6

bool mon_rose_is_balanced(const mon_rose *rose)
{
    for (int slot = 0; slot < rose->count; slot++)
        if (mon_rose_slot(rose, mon_direction_turn(rose->order[slot], 4)) < 0)
            return false;
    return true;
}

static double at(const double *values, int direction, int steps)
{
    return values[mon_direction_turn((mon_direction)direction, steps)];
}

static double both_sides(const double *values, int direction, int steps)
{
    return at(values, direction, steps) + at(values, direction, -steps);
}

// By direction, from the pivot.
typedef struct {
    double x[MON_DIRECTION_COUNT], y[MON_DIRECTION_COUNT]; // of the centre
    double middle[MON_DIRECTION_COUNT];
} places;

typedef struct {
    int direction;
    double distance; // to hold to the limit
    double shift;    // the best guess at how far it was moved
} stray;

// Height holds the second harmonic too, as a long body hides more of itself end-on. This is what is
// left of a value when a constant and both harmonics are fitted to the other seven.
static stray stray_in_y(const double *y)
{
    stray worst = {0};
    for (int d = 0; d < MON_DIRECTION_COUNT; d++) {
        double distance = y[d] - 0.805 * both_sides(y, d, 1) + 0.333 * both_sides(y, d, 2) +
                          0.138 * both_sides(y, d, 3) - 0.333 * at(y, d, 4);
        if (fabs(distance) > fabs(worst.distance))
            worst = (stray){d, distance, distance};
    }
    return worst;
}

// How far a pair of opposite views sums from the mean of the other three pairs.
static double excess(const double *x, int pair)
{
    double total = 0;
    for (int d = 0; d < MON_DIRECTION_COUNT; d++)
        total += x[d];
    return x[pair] + x[pair + 4] - (total - x[pair] - x[pair + 4]) / 3;
}

// Flipping the west views to make the east ones moves a weapon to the other hand. Opposite views
// then no longer cancel, but mirror partners do, exactly.
static bool is_reflected(const double *x)
{
    return fabs(both_sides(x, MON_S, 1) - both_sides(x, MON_S, 2)) < EXACT &&
           fabs(both_sides(x, MON_S, 3) - both_sides(x, MON_S, 2)) < EXACT;
}

// Opposite views sum to twice the axis. For the middles of their extents that is exact, but one
// loose pixel upsets it; for their centres it is rough, since each hides other parts of the body.
// So centres measure, and extents correct that by up to a pixel. Of the two, the stray is the view
// that is further from the sine through its neighbours.
static stray stray_in_x(const places *views)
{
    const double *x = views->x;
    stray worst = {0};
    int pairs = is_reflected(x) ? 1 : 4;
    for (int pair = 0; pair < pairs; pair++) {
        double by_centre = excess(x, pair);
        double by_extent = fmax(by_centre - 1, fmin(by_centre + 1, excess(views->middle, pair)));
        double distance = (by_centre + by_extent) / 2;
        if (fabs(distance) > fabs(worst.distance))
            worst = (stray){pair, distance, by_extent};
    }
    int d = worst.direction;
    double axis = (x[d] + x[d + 4] - excess(x, d)) / 2;
    double swing = (both_sides(x, d, 1) - both_sides(x, d, 3)) / (2 * sqrt(2));
    worst.direction += fabs(x[d] - axis - swing) >= fabs(x[d + 4] - axis + swing) ? 0 : 4;
    return worst;
}

static void find_strays(mon_centring *centring, places *views, bool in_y, const mon_order *order,
                        double limit)
{
    for (int count = 0; count < MAX_STRAYS; count++) {
        stray worst = in_y ? stray_in_y(views->y) : stray_in_x(views);
        int pixels = (int)lround(worst.shift);
        centring->furthest = fmax(centring->furthest, fabs(worst.distance));
        if (mon_rounded(fabs(worst.distance)) <= limit || !pixels)
            return;
        mon_point move = in_y ? (mon_point){0, pixels} : (mon_point){pixels, 0};
        centring->strays[order->view_at[worst.direction]].x += move.x;
        centring->strays[order->view_at[worst.direction]].y += move.y;
        views->x[worst.direction] -= move.x;
        views->middle[worst.direction] -= move.x;
        views->y[worst.direction] -= move.y;
    }
}

// The middle of the silhouette's extent in x, as a mean over the frames that have one.
static double middle_of(const mon_mask_stats *frames, int count)
{
    double mean = 0;
    for (int i = 0, seen = 0; i < count; i++)
        if (frames[i].area)
            mean += (frames[i].bounds.x + frames[i].bounds.width / 2.0 - mean) / ++seen;
    return mean;
}

mon_centring mon_centring_find(const mon_profile *profile, mon_point pivot, const mon_order *order,
                               double limit)
{
    mon_centring centring = {0};
    const mon_rose *rose = &profile->directions;
    places views = {0};
    for (int slot = 0; slot < rose->count; slot++) {
        mon_direction d = rose->order[slot];
        const mon_mask_stats *frames = mon_profile_stats(profile, order->view_at[d], 0);
        mon_moments moments = mon_moments_of(frames, profile->frames);
        if (moments.area == 0)
            return centring;
        views.x[d] = moments.centre.x - pivot.x;
        views.y[d] = moments.centre.y - pivot.y;
        views.middle[d] = middle_of(frames, profile->frames) - pivot.x;
    }
    if (rose->count == MON_DIRECTION_COUNT) {
        find_strays(&centring, &views, false, order, limit);
        if (isnan(mon_floor_baseline(profile, pivot)))
            find_strays(&centring, &views, true, order, limit);
    }
    for (int d = 0; d < MON_DIRECTION_COUNT; d++) {
        centring.stray_count += centring.strays[d].x || centring.strays[d].y;
        centring.axis += mon_rose_is_balanced(rose) ? views.x[d] / rose->count : 0;
    }
    return centring;
}
