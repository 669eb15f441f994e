#include "validate/diagnose/footing.h"

#include <math.h>
#include <stdlib.h>

#include "base/median.h"
#include "base/memory.h"

// Side-on art is drawn as a standing viewer sees it, who looks down at the feet by about this much.
#define LEVEL_DEG 10
// Frames from elsewhere may have been seen from as high as this, whatever `camera` says.
#define STEEP_DEG 45
// A step toward the camera, which no view shows, can be this share of the stature.
#define STEP_SHARE 0.5

// A step toward the camera lowers the feet as sinking does. To tell the two apart, each view
// from the front needs one from behind, and a single such pair is not enough. W and E are.
bool mon_views_show_height(mon_direction_set views)
{
    int count = 0;
    for (mon_direction d = MON_S; d < MON_DIRECTION_COUNT; d++) {
        mon_direction back = mon_direction_turn(d, 4);
        mon_direction_set partners = 1U << back | 1U << mon_direction_mirror(back);
        if (mon_set_has(views, d) && !(views & partners & ~(1U << d)))
            return false;
        count += mon_set_has(views, d);
    }
    return count > 2 || mon_set_has(views, MON_W);
}

mon_footing mon_footing_of(const mon_clip_diagnosis *clip, double elevation_deg)
{
    const mon_profile *profile = clip->ordered.profile;
    return (mon_footing){.diagnosis = clip,
                         .views = {profile, &clip->ordered.order, clip->centring.strays},
                         .elevation_deg = elevation_deg,
                         .hover = -mon_floor_depth(profile, clip->centring.strays),
                         .footprint = mon_floor_footprint(profile, clip->scale),
                         .shows_height =
                             mon_views_show_height(mon_directions_in(&profile->directions))};
}

static double underside_of(const mon_footing *footing, int frame, double known)
{
    mon_point axis = footing->views.profile->pivot;
    axis.x += (int)lround(footing->diagnosis->centring.axis);
    double lowest =
        mon_floor_underside(&footing->views, frame, axis, footing->elevation_deg, known);
    if (!footing->diagnosis->centring.stray_count)
        return lowest;
    // A view that only seems shifted would cut the hull when moved back.
    const mon_point no_strays[MON_DIRECTION_COUNT] = {0};
    mon_floor_clip as_drawn = {footing->views.profile, footing->views.order, no_strays};
    return mon_floor_underside(&as_drawn, frame, axis, footing->elevation_deg, lowest);
}

double mon_footing_gap(const mon_footing *footing, double enough)
{
    const mon_profile *profile = footing->views.profile;
    // Hand-drawn art often has no depth, and ends on the pivot's row or just above it.
    double baseline = mon_floor_baseline(profile, profile->pivot);
    if (baseline == 0 || baseline == 1)
        return -baseline;
    // From the side a gap shows as it is, which `hover` measures.
    if (footing->elevation_deg < LEVEL_DEG || footing->diagnosis->copy_count)
        return NAN;
    double lowest = -INFINITY;
    for (int frame = 0; frame < profile->frames && -lowest > enough; frame++)
        lowest = underside_of(footing, frame, lowest);
    return isfinite(lowest) ? -lowest : NAN;
}

// Feet that stand on the floor reach under the pivot by their distance from it, foreshortened.
static double depth_past_feet(const mon_footing *footing, double least_deg)
{
    const mon_profile *profile = footing->views.profile;
    double slope = mon_ground_slope(fmax(footing->elevation_deg, least_deg));
    if (profile->directions.count == MON_DIRECTION_COUNT)
        return -footing->hover - slope * footing->footprint;
    // Fewer views leave the hull loose, so the feet are allowed the longest stride that any shows.
    double scale = footing->diagnosis->scale;
    double reach =
        mon_floor_stride(profile, profile->pivot.x + footing->diagnosis->centring.axis, scale);
    if (!footing->shows_height)
        reach += STEP_SHARE * MON_STANDARD_STATURE_PX * scale;
    return mon_floor_standing(&footing->views, mon_directions_in(&profile->directions)).least -
           slope * reach;
}

// A long stride or a lowered weapon also reaches past the footprint. But no point of the body is
// lower than the underside of its visual hull, so that has to be under the floor in most frames.
double mon_footing_sinking(const mon_footing *footing, double enough)
{
    double depth = depth_past_feet(footing, LEVEL_DEG);
    if (depth <= enough || footing->elevation_deg < LEVEL_DEG)
        return depth;
    int frames = footing->views.profile->frames;
    double *undersides = mon_alloc((size_t)frames, sizeof *undersides);
    size_t count = 0;
    for (int frame = 0; frame < frames; frame++) {
        undersides[count] = underside_of(footing, frame, -INFINITY);
        count += isfinite(undersides[count]) != 0;
    }
    depth = fmin(depth, mon_median(undersides, count));
    free(undersides);
    return depth;
}

bool mon_footing_plainly_sunk(const mon_footing *footing, double limit)
{
    return depth_past_feet(footing, STEEP_DEG) > limit;
}
