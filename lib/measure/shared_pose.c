#include "measure/shared_pose.h"

#include <math.h>

#include "measure/mean_silhouette.h"

// Two poses of one creature overlap by up to about 0.87. One pose that was rendered twice differs
// only along its outline.
#define SAME_POSE_IOU 0.92

static mon_vector centre_of(mon_pose own, mon_direction view)
{
    mon_vector centre = mon_moments_of(mon_profile_stats(own.profile, view, own.frame), 1).centre;
    return (mon_vector){centre.x - own.profile->pivot.x, centre.y - own.profile->pivot.y};
}

static int area_of(mon_pose own, mon_direction view)
{
    return mon_profile_stats(own.profile, view, own.frame)->area;
}

int64_t mon_pose_overlap(mon_pose own, mon_direction own_view, mon_pose other,
                         mon_direction other_view, mon_point shift)
{
    mon_rect box = mon_profile_stats(own.profile, own_view, own.frame)->bounds;
    shift.x += own.profile->pivot.x - other.profile->pivot.x;
    shift.y += own.profile->pivot.y - other.profile->pivot.y - box.y;
    mon_mask rows =
        mon_mask_rows(mon_profile_mask(own.profile, own_view, own.frame), box.y, box.height);
    return mon_mask_overlap_at(rows, mon_profile_mask(other.profile, other_view, other.frame),
                               shift);
}

static mon_shared_pose compare(mon_pose own, mon_pose other, mon_direction_set views)
{
    mon_shared_pose shared = {.own = own, .other = other};
    int count = 0;
    for (mon_direction d = MON_S; d < MON_DIRECTION_COUNT; d++) {
        if (!mon_set_has(views, d) || !area_of(own, d) || !area_of(other, d))
            continue;
        mon_vector to = centre_of(own, d), from = centre_of(other, d);
        mon_vector offset = {to.x - from.x, to.y - from.y};
        // Rounding twice keeps the last bits of a sum from deciding a half.
        mon_point shift = {(int)lround(round(offset.x * 1e6) / 1e6),
                           (int)lround(round(offset.y * 1e6) / 1e6)};
        double iou =
            mon_iou(mon_pose_overlap(own, d, other, d, shift), area_of(own, d), area_of(other, d));
        shared.compared |= 1U << d;
        shared.repeated |= (unsigned)(iou >= SAME_POSE_IOU) << d;
        shared.offsets[d] = offset;
        shared.shifts[d] = shift;
        shared.likeness += (iou - shared.likeness) / ++count;
    }
    return shared;
}

mon_shared_pose mon_shared_pose_find(const mon_profile *own, const mon_profile *other)
{
    mon_direction_set views =
        mon_directions_in(&own->directions) & mon_directions_in(&other->directions);
    mon_shared_pose best = {0};
    for (int ends = 0; ends < 4; ends++) {
        mon_shared_pose shared = compare((mon_pose){own, ends / 2 * (own->frames - 1)},
                                         (mon_pose){other, ends % 2 * (other->frames - 1)}, views);
        if (shared.likeness > best.likeness + 1e-9)
            best = shared;
    }
    return best;
}
