#include "validate/diagnose/turning.h"

#include <math.h>
#include <stdlib.h>

#include "measure/floor.h"
#include "validate/rule.h"

// Sums that differ by no more than this are the same but for rounding.
#define ROUNDING_PX 1.0
// A view's centre and its edges lie this far apart in sum at most, through the parts that each view
// hides. More is a thin part that only one of them shows.
#define HIDDEN_PX 1.5

static mon_moments moments_at(const mon_turning *body, mon_direction d)
{
    const mon_profile *profile = body->profile;
    return mon_moments_of(mon_profile_stats(profile, body->order->view_at[d], 0), profile->frames);
}

static bool is_flipped(const mon_turning *body, mon_direction d)
{
    mon_direction mirror = mon_direction_mirror(d);
    return mirror != d && mon_turning_has(body, mirror) &&
           mon_views_are_flipped(body->profile, body->order->view_at[d],
                                 body->order->view_at[mirror]);
}

// Flipped views that were retouched are no longer exact, but their centres still cancel.
static bool has_flipped_diagonals(const mon_turning *body)
{
    const double *x = body->x;
    if (!mon_turning_has(body, MON_SW) || !mon_turning_has(body, MON_SE))
        return false;
    double by_mirror = fabs(x[MON_SW] + x[MON_SE] - x[MON_NW] - x[MON_NE]);
    double by_opposite = fabs(x[MON_SW] + x[MON_NE] - x[MON_NW] - x[MON_SE]);
    return is_flipped(body, MON_SW) || is_flipped(body, MON_NW) ||
           (by_mirror < ROUNDING_PX / 2 && by_opposite > 2 * HIDDEN_PX &&
            mon_views_sum(body->profile, 0, body->order->view_at[MON_SW],
                          body->order->view_at[MON_SE])
                    .doubt == 0 &&
            mon_views_sum(body->profile, 0, body->order->view_at[MON_SW],
                          body->order->view_at[MON_NE])
                    .doubt > 0);
}

static mon_estimate sum_of_pair(const mon_turning *body, mon_direction d, int pivot_x)
{
    mon_direction partner = body->partners[d];
    double centres = body->x[d] + body->x[partner];
    if (partner == mon_direction_mirror(d) && is_flipped(body, d))
        return (mon_estimate){centres, 0};
    mon_estimate edges = mon_views_sum(body->profile, pivot_x, body->order->view_at[d],
                                       body->order->view_at[partner]);
    edges.doubt += fmax(0, fabs(edges.value - centres) - HIDDEN_PX);
    // Flipped art has S and N placed by eye, and not about the line that the rest were flipped in.
    if (body->flipped && mon_direction_mirror(d) == d)
        edges.doubt +=
            fmax(0, mon_view_lopsidedness(body->profile, body->order->view_at[d]) +
                        mon_view_lopsidedness(body->profile, body->order->view_at[partner]) -
                        2 * ROUNDING_PX);
    return edges;
}

// Opposite views that do not agree on their widths are not of one body, and agree no better on
// anything else.
static double roughness_of(const mon_turning *body)
{
    double doubts[MON_DIRECTION_COUNT / 2];
    int count = 0;
    for (mon_direction d = MON_S; d < MON_N; d++)
        if (mon_turning_has(body, d))
            doubts[count++] = mon_views_sum(body->profile, 0, body->order->view_at[d],
                                            body->order->view_at[d + 4])
                                  .doubt;
    return 2 * mon_estimate_of(doubts, count).value;
}

bool mon_turning_measure(mon_turning *body, const mon_profile *profile, mon_point pivot,
                         const mon_order *order)
{
    *body = (mon_turning){
        .profile = profile, .order = order, .directions = mon_directions_in(&profile->directions)};
    const mon_rose *rose = &profile->directions;
    for (const mon_direction *d = rose->order; d < rose->order + rose->count; d++) {
        mon_moments moments = moments_at(body, *d);
        if (moments.area == 0 || !mon_turning_has(body, mon_direction_turn(*d, 4)))
            return false;
        body->x[*d] = moments.centre.x - pivot.x;
        body->y[*d] = moments.centre.y - pivot.y;
    }
    body->flipped = mon_turning_has(body, MON_SW) || mon_turning_has(body, MON_SE)
                        ? has_flipped_diagonals(body)
                        : mon_turning_has(body, MON_W) && is_flipped(body, MON_W);
    for (const mon_direction *d = rose->order; d < rose->order + rose->count; d++) {
        mon_direction mirror = mon_direction_mirror(*d);
        body->partners[*d] = body->flipped && mirror != *d ? mirror : mon_direction_turn(*d, 4);
        body->sums[*d] = sum_of_pair(body, *d, pivot.x);
    }
    body->roughness = roughness_of(body);
    return true;
}

void mon_turning_undo(mon_turning *body, mon_direction direction, mon_point shift)
{
    body->x[direction] -= shift.x;
    body->y[direction] -= shift.y;
    body->sums[direction].value -= shift.x;
    body->sums[body->partners[direction]].value -= shift.x;
    body->moved[direction].x += shift.x;
    body->moved[direction].y += shift.y;
}

mon_estimate mon_turning_axis(const mon_turning *body)
{
    double axis = 0;
    int count = 0;
    for (mon_direction d = MON_S; d < MON_DIRECTION_COUNT; d++)
        if (mon_turning_shows_axis(body, d))
            axis += (body->x[d] - axis) / ++count;
    double side = copysign(1, axis);
    double least = fabs(axis);
    for (mon_direction d = MON_S; d < MON_DIRECTION_COUNT; d++) {
        if (!mon_turning_has(body, d))
            continue;
        // Against several lines of flipping that agree, S and N count only where they are plain.
        double benefit = count > 2 && !mon_turning_shows_axis(body, d) ? 1 : -1;
        double by_centres = side * (body->x[d] + body->x[body->partners[d]]);
        double by_edges = side * body->sums[d].value + benefit * body->sums[d].doubt;
        least = fmin(least, fmax(by_centres, by_edges) / 2);
    }
    return (mon_estimate){axis, fabs(axis) - fmax(0, least)};
}

// A group of views whose pairs have about the same sum, and so agree on the axis.
typedef struct {
    mon_estimate sum;
    double centres; // the same by their centres
    int count;
} agreeing_views;

static agreeing_views views_agreeing_with(const mon_turning *body, mon_direction direction)
{
    agreeing_views own = {.sum = {0, INFINITY}};
    double weights = 0;
    for (mon_direction d = MON_S; d < MON_DIRECTION_COUNT; d++) {
        mon_estimate sum = body->sums[d];
        if (!mon_turning_has(body, d) ||
            mon_rounded(fabs(sum.value - body->sums[direction].value)) > ROUNDING_PX)
            continue;
        double weight = 1 / pow(ROUNDING_PX / 2 + sum.doubt, 2);
        weights += weight;
        own.sum.value += (sum.value - own.sum.value) * weight / weights;
        own.centres += (body->x[d] + body->x[body->partners[d]] - own.centres) * weight / weights;
        own.sum.doubt = fmin(own.sum.doubt, sum.doubt);
        own.count++;
    }
    return own;
}

static agreeing_views views_in_place(const mon_turning *body, double limit)
{
    agreeing_views largest = {0}, nearest = {.sum = {INFINITY, INFINITY}};
    for (mon_direction d = MON_S; d < MON_DIRECTION_COUNT; d++) {
        if (!mon_turning_has(body, d))
            continue;
        agreeing_views own = views_agreeing_with(body, d);
        double off = fabs(own.sum.value);
        if (own.count > largest.count ||
            (own.count == largest.count && off < fabs(largest.sum.value)))
            largest = own;
        if (off + own.sum.doubt < fabs(nearest.sum.value) + nearest.sum.doubt)
            nearest = own;
    }
    int count = body->profile->directions.count;
    bool has_most = 2 * largest.count > count;
    if (has_most && mon_rounded(fabs(largest.sum.value)) <= limit)
        return largest;
    if (mon_rounded(fabs(nearest.sum.value)) <= HIDDEN_PX) {
        nearest.sum.doubt += 2 * nearest.count < count ? body->roughness : 0;
        return nearest;
    }
    largest.sum.doubt = has_most && count > 4 ? largest.sum.doubt : INFINITY;
    return largest;
}

// Edges are exact, but one loose pixel upsets them. So the centres must confirm them.
mon_estimate mon_turning_excess(const mon_turning *body, mon_direction direction, double limit)
{
    agreeing_views usual = views_in_place(body, limit);
    double by_edges = body->sums[direction].value - usual.sum.value;
    double by_centres = body->x[direction] + body->x[body->partners[direction]] - usual.centres;
    double denied = copysign(1, by_edges) * (by_edges - by_centres) - ROUNDING_PX;
    return (mon_estimate){by_edges, fmax(denied, body->sums[direction].doubt + usual.sum.doubt)};
}

// Height holds the second harmonic too, as a long body hides more of itself end-on. This is what is
// left of a value when a constant and both harmonics are fitted to the other seven.
static double off_the_curve(const double *values, mon_direction d)
{
    static const double weights[MON_DIRECTION_COUNT] = {1,        -0.80474, 1.0 / 3, 0.13807,
                                                        -1.0 / 3, 0.13807,  1.0 / 3, -0.80474};
    double rest = 0;
    for (int steps = 1; steps < MON_DIRECTION_COUNT; steps++)
        rest += weights[steps] * (values[mon_direction_turn(d, steps)] - values[d]);
    return rest;
}

static int lowest_edge(const mon_turning *body, mon_direction d)
{
    return mon_lowest_edge(body->profile, body->order->view_at[d]) - body->moved[d].y;
}

// If all the other views end on one row, they were lined up by their feet. A weapon may reach below
// that row, so the centre must be off too. Three views may end on one row by chance.
static mon_estimate drop_from_baseline(const mon_turning *body, mon_direction direction)
{
    int baseline = lowest_edge(body, body->partners[direction]);
    double centre = body->y[direction];
    for (mon_direction d = MON_S; d < MON_DIRECTION_COUNT; d++) {
        if (!mon_turning_has(body, d) || d == direction)
            continue;
        if (lowest_edge(body, d) != baseline || body->profile->directions.count <= 4)
            return (mon_estimate){0, INFINITY};
        centre -= body->y[d] / (body->profile->directions.count - 1);
    }
    double drops[MON_MAX_FRAMES];
    for (int frame = 0; frame < body->profile->frames; frame++) {
        mon_rect own =
            mon_profile_stats(body->profile, body->order->view_at[direction], frame)->bounds;
        drops[frame] = own.y + own.height - body->moved[direction].y - baseline;
    }
    mon_estimate drop = mon_estimate_of(drops, body->profile->frames);
    double side = copysign(1, drop.value);
    // Feet that are lifted in most frames still touch the baseline in one.
    drop.value = side * fmin(fabs(drop.value), abs(lowest_edge(body, direction) - baseline));
    drop.doubt = fmax(drop.doubt, side * (drop.value - centre) - ROUNDING_PX);
    return drop;
}

mon_estimate mon_turning_drop(const mon_turning *body, mon_direction direction)
{
    const mon_profile *profile = body->profile;
    if (is_flipped(body, direction))
        return (mon_estimate){body->y[direction] - body->y[mon_direction_mirror(direction)], 0};
    mon_estimate by_feet = drop_from_baseline(body, direction);
    if (profile->directions.count < MON_DIRECTION_COUNT ||
        (!isinf(by_feet.doubt) && body->roughness > 0))
        return by_feet;
    double drops[MON_MAX_FRAMES];
    int count = 0;
    for (int frame = 0; frame < profile->frames; frame++) {
        double y[MON_DIRECTION_COUNT];
        bool whole = true;
        for (mon_direction d = MON_S; d < MON_DIRECTION_COUNT; d++) {
            const mon_mask_stats *stats =
                mon_profile_stats(profile, body->order->view_at[d], frame);
            y[d] = mon_moments_of(stats, 1).centre.y - body->moved[d].y;
            whole &= stats->area > 0;
        }
        if (whole)
            drops[count++] = off_the_curve(y, direction);
    }
    mon_estimate drop = mon_estimate_of(drops, count);
    drop.doubt += body->roughness;
    return drop;
}

// One camera keeps centres on the curve, while feet come and go. An artist does the reverse.
double mon_turning_drop_denied(const mon_turning *body, mon_direction direction, double drop)
{
    if (body->profile->directions.count < MON_DIRECTION_COUNT || is_flipped(body, direction) ||
        (!body->flipped && body->roughness < ROUNDING_PX))
        return 0;
    double feet[MON_DIRECTION_COUNT];
    for (mon_direction d = MON_S; d < MON_DIRECTION_COUNT; d++)
        feet[d] = lowest_edge(body, d);
    return fmax(0, copysign(1, drop) * (drop - off_the_curve(feet, direction)));
}

double mon_turning_misfit(const mon_turning *body, const double *x, double share)
{
    double mean = 0;
    for (mon_direction d = MON_S; d < MON_DIRECTION_COUNT; d++)
        mean += mon_turning_has(body, d) ? x[d] / body->profile->directions.count : 0;
    // Least squares, for a point's distance ahead of the axis and beside it.
    double ss = 0, cc = 0, sc = 0, sx = 0, cx = 0, xx = 0;
    for (mon_direction d = MON_S; d < MON_DIRECTION_COUNT; d++) {
        if (!mon_turning_has(body, d))
            continue;
        double angle = d * atan(1);
        double ahead = sin(angle), beside = cos(angle) * (body->flipped && d > MON_N ? -1 : 1);
        // Flipped art does not say in which hand S and N hold the weapon.
        beside *= !body->flipped || mon_direction_mirror(d) != d;
        ss += ahead * ahead;
        cc += beside * beside;
        sc += ahead * beside;
        sx += ahead * (x[d] - mean);
        cx += beside * (x[d] - mean);
        xx += (x[d] - mean) * (x[d] - mean);
    }
    cc += 1e-9;
    return xx - share * (cc * sx * sx - 2 * sc * sx * cx + ss * cx * cx) / (ss * cc - sc * sc);
}
