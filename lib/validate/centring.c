#include "validate/centring.h"

#include <math.h>

// With more, there is no telling the strays from the rest.
#define MAX_STRAYS 3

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

typedef struct {
    int direction;
    double distance;
} stray;

// Height holds the second harmonic too, as a long body hides more of itself end-on. This is what is
// left of a value when a constant and both harmonics are fitted to the other seven.
static stray stray_in_y(const double *y)
{
    stray worst = {0, 0};
    for (int d = 0; d < MON_DIRECTION_COUNT; d++) {
        double distance = y[d] - 0.805 * both_sides(y, d, 1) + 0.333 * both_sides(y, d, 2) +
                          0.138 * both_sides(y, d, 3) - 0.333 * at(y, d, 4);
        if (fabs(distance) > fabs(worst.distance))
            worst = (stray){d, distance};
    }
    return worst;
}

// Each pair of opposite views sums to twice the axis. Of the pair that does not, the stray is the
// view that is further from the sine through its neighbours.
static stray stray_in_x(const double *x)
{
    double sums[4];
    double total = 0;
    for (int d = 0; d < 4; d++)
        total += sums[d] = x[d] + x[d + 4];
    double lowest = fmin(fmin(sums[0], sums[1]), fmin(sums[2], sums[3]));
    double highest = fmax(fmax(sums[0], sums[1]), fmax(sums[2], sums[3]));
    double median = (total - lowest - highest) / 2;
    int pair = 0;
    for (int d = 1; d < 4; d++)
        if (fabs(sums[d] - median) > fabs(sums[pair] - median))
            pair = d;
    double axis = (total - sums[pair]) / 6;
    double swing = (both_sides(x, pair, 1) - both_sides(x, pair, 3)) / (2 * sqrt(2));
    bool first = fabs(x[pair] - axis - swing) >= fabs(x[pair + 4] - axis + swing);
    return (stray){first ? pair : pair + 4, sums[pair] - 2 * axis};
}

static void find_strays(mon_centring *centring, double *values, bool in_y, const mon_order *order,
                        double limit)
{
    for (int round_count = 0; round_count < MAX_STRAYS; round_count++) {
        stray worst = in_y ? stray_in_y(values) : stray_in_x(values);
        int pixels = (int)lround(worst.distance);
        centring->furthest = fmax(centring->furthest, fabs(worst.distance));
        if (fabs(worst.distance) <= limit || !pixels)
            return;
        mon_point *place = &centring->strays[order->view_at[worst.direction]];
        *(in_y ? &place->y : &place->x) += pixels;
        values[worst.direction] -= pixels;
    }
}

mon_centring mon_centring_find(const mon_profile *profile, mon_point pivot, const mon_order *order,
                               double limit)
{
    mon_centring centring = {0};
    const mon_rose *rose = &profile->directions;
    double x[MON_DIRECTION_COUNT] = {0};
    double y[MON_DIRECTION_COUNT] = {0};
    for (int slot = 0; slot < rose->count; slot++) {
        mon_direction d = rose->order[slot];
        mon_moments moments =
            mon_moments_of(mon_profile_stats(profile, order->view_at[d], 0), profile->frames);
        if (moments.area == 0)
            return centring;
        x[d] = moments.centre.x - pivot.x;
        y[d] = moments.centre.y - pivot.y;
    }
    if (rose->count == MON_DIRECTION_COUNT) {
        find_strays(&centring, x, false, order, limit);
        find_strays(&centring, y, true, order, limit);
    }
    for (int d = 0; d < MON_DIRECTION_COUNT; d++) {
        centring.stray_count += centring.strays[d].x || centring.strays[d].y;
        centring.axis += mon_rose_is_balanced(rose) ? x[d] / rose->count : 0;
    }
    return centring;
}
