#include "measure/floor.h"

#include <math.h>
#include <stdlib.h>

#include "base/median.h"
#include "base/memory.h"

// At the standard stature, the feet of one stance lie within this many rows of the lowest.
#define FOOTPRINT_DEPTH_PX 8
// The search for the underside tries about this many spots of ground on each side of the pivot.
#define GROUND_SPOTS 48
// More than the error of a sine, and far less than a pixel.
#define HAIR_PX 1e-9
#define RADIANS_PER_DEGREE (3.14159265358979323846 / 180)

double mon_ground_slope(double elevation_deg)
{
    return sin(elevation_deg * RADIANS_PER_DEGREE);
}

static int bottom_of(const mon_mask_stats *stats)
{
    return stats->bounds.y + stats->bounds.height;
}

double mon_floor_of_frame(const mon_floor_clip *clip, int frame, mon_direction_set views)
{
    double sum = 0;
    int count = 0;
    for (mon_direction d = MON_S; d < MON_DIRECTION_COUNT; d++) {
        if (!mon_set_has(views, d))
            continue;
        mon_direction view = clip->order->view_at[d];
        const mon_mask_stats *stats = mon_profile_stats(clip->profile, view, frame);
        if (stats->area) {
            sum += bottom_of(stats) - clip->strays[view].y - clip->profile->pivot.y;
            count++;
        }
    }
    return count ? sum / count : NAN;
}

double mon_floor_depth(const mon_profile *profile, const mon_point strays[MON_DIRECTION_COUNT])
{
    mon_floor_clip clip = {profile, &MON_SAME_ORDER, strays};
    double depth = NAN;
    for (int frame = 0; frame < profile->frames; frame++)
        depth =
            fmax(depth, mon_floor_of_frame(&clip, frame, mon_directions_in(&profile->directions)));
    return depth;
}

mon_floor_range mon_floor_standing(const mon_floor_clip *clip, mon_direction_set views)
{
    double *floors = mon_alloc((size_t)clip->profile->frames, sizeof *floors);
    size_t count = 0;
    for (int frame = 0; frame < clip->profile->frames; frame++) {
        floors[count] = mon_floor_of_frame(clip, frame, views);
        count += !isnan(floors[count]);
    }
    double first = floors[0];
    double median = mon_median(floors, count);
    free(floors);
    return (mon_floor_range){fmin(first, median), fmax(first, median)};
}

int mon_lowest_edge(const mon_profile *profile, mon_direction view)
{
    int lowest = 0;
    for (int frame = 0; frame < profile->frames; frame++)
        lowest = MON_MAX(lowest, bottom_of(mon_profile_stats(profile, view, frame)));
    return lowest;
}

double mon_floor_baseline(const mon_profile *profile, mon_point pivot)
{
    const mon_rose *rose = &profile->directions;
    int edge = mon_lowest_edge(profile, rose->order[0]);
    for (int slot = 1; slot < rose->count; slot++)
        if (mon_lowest_edge(profile, rose->order[slot]) != edge)
            return NAN;
    return edge - pivot.y;
}

// The bounding box of the lowest part of the body, of which only the columns mean anything.
static mon_rect feet_of(const mon_profile *profile, mon_direction view, int frame, double scale)
{
    int bottom = bottom_of(mon_profile_stats(profile, view, frame));
    int top = MON_MAX(0, bottom - mon_scaled_px(scale, FOOTPRINT_DEPTH_PX));
    return mon_mask_measure(
               mon_mask_rows(mon_profile_mask(profile, view, frame), top, bottom - top))
        .bounds;
}

double mon_floor_footprint(const mon_profile *profile, double scale)
{
    double sum = 0;
    for (int slot = 0; slot < profile->directions.count; slot++)
        for (int frame = 0; frame < profile->frames; frame++)
            sum += feet_of(profile, profile->directions.order[slot], frame, scale).width;
    return sum / (2.0 * profile->directions.count * profile->frames);
}

double mon_floor_stride(const mon_profile *profile, double axis, double scale)
{
    double sum = 0;
    for (int frame = 0; frame < profile->frames; frame++) {
        double furthest = 0;
        for (int slot = 0; slot < profile->directions.count; slot++) {
            mon_rect feet = feet_of(profile, profile->directions.order[slot], frame, scale);
            if (feet.width)
                furthest = fmax(furthest, fmax(axis - feet.x, feet.x + feet.width - axis));
        }
        sum += furthest;
    }
    return sum / profile->frames;
}

void mon_trace_underside(mon_mask mask, int *edges)
{
    for (int x = 0; x < mask.size.width; x++) {
        int y = mask.size.height - 1;
        while (y >= 0 && !mon_mask_has(mask, x, y))
            y--;
        edges[x] = y < 0 ? MON_NO_PIXEL : y + 1;
    }
}

typedef struct {
    mon_vector across; // how far right a step along each ground axis goes on screen
    mon_vector down;
    int *edges;
    mon_point axis;
} camera_view;

static int edge_at(const camera_view *view, int width, double x)
{
    return x < 0 || x >= width ? MON_NO_PIXEL : view->edges[(int)x];
}

// A body above this spot of ground can reach only as low as the highest of its views allows.
static double underside_at(const camera_view *views, int count, int width, mon_vector spot,
                           double best)
{
    double lowest = INFINITY;
    for (const camera_view *v = views; v < views + count && lowest > best; v++) {
        double x = v->axis.x + spot.x * v->across.x + spot.y * v->across.y;
        // A spot on the line between two columns is in both.
        int edge = MON_MAX(edge_at(v, width, x - HAIR_PX), edge_at(v, width, x + HAIR_PX));
        if (edge == MON_NO_PIXEL)
            return -INFINITY;
        lowest = fmin(lowest, edge - v->axis.y - spot.x * v->down.x - spot.y * v->down.y);
    }
    return lowest;
}

// How far the ground is searched on each side of `x`: as far as any view reaches, and at least
// half a stature, since a few views may not show how long the body is.
static int reach_of(const mon_profile *profile, int frame, int x)
{
    int reach = mon_scaled_px(profile->scale, MON_STANDARD_STATURE_PX) / 2;
    for (int slot = 0; slot < profile->directions.count; slot++) {
        mon_rect box = mon_profile_stats(profile, profile->directions.order[slot], frame)->bounds;
        if (box.width)
            reach = MON_MAX(reach, MON_MAX(x - box.x, box.x + box.width - x));
    }
    return reach;
}

double mon_floor_underside(const mon_floor_clip *clip, int frame, mon_point axis,
                           double elevation_deg, double known)
{
    const mon_profile *profile = clip->profile;
    const mon_rose *rose = &profile->directions;
    int width = profile->cell.width;
    int *edges = mon_alloc((size_t)rose->count * (size_t)width, sizeof *edges);
    camera_view views[MON_DIRECTION_COUNT];
    for (int slot = 0; slot < rose->count; slot++) {
        double angle = 45.0 * rose->order[slot] * RADIANS_PER_DEGREE;
        double slope = mon_ground_slope(elevation_deg);
        mon_direction view = clip->order->view_at[rose->order[slot]];
        mon_point stray = clip->strays[view];
        views[slot] = (camera_view){{cos(angle), -sin(angle)},
                                    {sin(angle) * slope, cos(angle) * slope},
                                    edges + (ptrdiff_t)slot * width,
                                    {axis.x + stray.x, axis.y + stray.y}};
        mon_trace_underside(mon_profile_mask(profile, view, frame), views[slot].edges);
    }
    int reach = reach_of(profile, frame, axis.x);
    int step = MON_MAX(1, reach / GROUND_SPOTS);
    int spots = (reach + step - 1) / step; // on each side of the axis
    double lowest = known;
    for (int y = -spots; y < spots; y++)
        for (int x = -spots; x < spots; x++)
            lowest = fmax(lowest,
                          underside_at(views, rose->count, width,
                                       (mon_vector){(x + 0.5) * step, (y + 0.5) * step}, lowest));
    free(edges);
    return lowest;
}
