#include "measure/stance.h"

#include <math.h>
#include <stdlib.h>

#include "base/memory.h"
#include "measure/shared_pose.h"

// The shares of their joint area in which two frames may differ. Within the first, the body is
// held in much the same way. Within the second they are one pose, but for an arm or a weapon.
// Within the third they are one drawing, but for its edge pixels.
#define SIMILAR_SHARE 0.5
#define ALIKE_SHARE 0.1
#define SAME_SHARE 0.02

typedef struct {
    const mon_floor_clip *clip;
    int frame;
} pose;

static const mon_mask_stats *stats_of(pose p, mon_direction d)
{
    return mon_profile_stats(p.clip->profile, p.clip->order->view_at[d], p.frame);
}

// From the pivot. The sums are whole, so that neither padding nor mirroring changes the rounding.
static mon_vector centre_of(pose p, mon_direction d)
{
    const mon_mask_stats *stats = stats_of(p, d);
    int64_t area = stats->area;
    mon_point pivot = p.clip->profile->pivot;
    return (mon_vector){(double)(2 * stats->sum_x + area * (1 - 2 * pivot.x)) / (double)(2 * area),
                        (double)(2 * stats->sum_y + area * (1 - 2 * pivot.y)) / (double)(2 * area)};
}

// The move that lays a view of `a` on that of `b`, centre on centre.
static mon_point move_between(pose a, pose b, mon_direction d)
{
    mon_vector from = centre_of(a, d);
    mon_vector to = centre_of(b, d);
    return (mon_point){(int)lround(to.x - from.x), (int)lround(to.y - from.y)};
}

static double overlap_of(pose a, pose b, mon_direction d)
{
    mon_point move = move_between(a, b, d);
    return (double)mon_pose_overlap((mon_pose){a.clip->profile, a.frame}, a.clip->order->view_at[d],
                                    (mon_pose){b.clip->profile, b.frame}, b.clip->order->view_at[d],
                                    (mon_point){-move.x, -move.y});
}

// The share of their joint area that only one covers. It may stop at any value over `enough`.
static double difference_of(pose a, pose b, mon_direction_set views, double enough)
{
    // The overlap of each view is taken to be the most that it can be, until it is counted.
    double areas = 0;
    double overlap = 0;
    for (mon_direction d = MON_S; d < MON_DIRECTION_COUNT; d++) {
        if (!mon_set_has(views, d))
            continue;
        int smaller = MON_MIN(stats_of(a, d)->area, stats_of(b, d)->area);
        if (!smaller)
            return 1;
        areas += stats_of(a, d)->area + stats_of(b, d)->area;
        overlap += smaller;
    }
    for (mon_direction d = MON_S; d < MON_DIRECTION_COUNT; d++)
        if (mon_set_has(views, d) && 1 - overlap / (areas - overlap) <= enough)
            overlap += overlap_of(a, b, d) - MON_MIN(stats_of(a, d)->area, stats_of(b, d)->area);
    return 1 - overlap / (areas - overlap);
}

// Of one pose the feet are compared, since a heavy body can crouch and look much the same. Of
// similar poses it is the bodies, since the legs are what differs most.
static mon_stance_offset offset_of(pose a, pose b, mon_direction_set views, double difference)
{
    double feet =
        mon_floor_of_frame(b.clip, b.frame, views) - mon_floor_of_frame(a.clip, a.frame, views);
    double body = 0;
    int count = 0;
    bool exact = difference <= SAME_SHARE;
    for (mon_direction d = MON_S; d < MON_DIRECTION_COUNT; d++) {
        if (!mon_set_has(views, d))
            continue;
        body += centre_of(b, d).y - b.clip->strays[b.clip->order->view_at[d]].y -
                (centre_of(a, d).y - a.clip->strays[a.clip->order->view_at[d]].y);
        count++;
        exact &= fabs(move_between(a, b, d).y - feet) < 0.5;
    }
    if (exact)
        return (mon_stance_offset){{round(feet), round(feet)}, MON_STANCE_EXACT};
    if (difference <= ALIKE_SHARE)
        return (mon_stance_offset){{feet, feet}, MON_STANCE_ALIKE};
    return (mon_stance_offset){{body / count, body / count}, MON_STANCE_UNSHARED};
}

static bool is_end(pose p)
{
    return p.frame == 0 || p.frame == p.clip->profile->frames - 1;
}

typedef struct {
    pose a, b;
    double difference;
} pose_pair;

// A stiff body that bobs shows one pose at several heights, and any of them may be the one meant.
// So all the pairs that are as good as the best count. The range is NAN if none is even similar.
static mon_stance_offset by_poses(const mon_floor_clip *clip, const mon_floor_clip *other,
                                  mon_direction_set views)
{
    pose_pair *pairs =
        mon_alloc(2 * (size_t)(clip->profile->frames + other->profile->frames), sizeof *pairs);
    size_t count = 0;
    double enough = SIMILAR_SHARE;
    for (pose a = {clip, 0}; a.frame < clip->profile->frames; a.frame++) {
        for (pose b = {other, 0}; b.frame < other->profile->frames; b.frame++) {
            double difference = is_end(a) || is_end(b) ? difference_of(a, b, views, enough) : 1;
            if (difference <= enough)
                pairs[count++] = (pose_pair){a, b, difference};
            enough = fmin(enough, difference + SAME_SHARE);
            if (difference <= ALIKE_SHARE)
                enough = fmin(enough, ALIKE_SHARE);
        }
    }
    mon_stance_offset all = {{NAN, NAN}, MON_STANCE_UNSHARED};
    for (const pose_pair *pair = pairs; pair < pairs + count; pair++) {
        if (pair->difference > enough)
            continue;
        mon_stance_offset one = offset_of(pair->a, pair->b, views, pair->difference);
        all = (mon_stance_offset){
            {fmin(all.drop.least, one.drop.least), fmax(all.drop.most, one.drop.most)},
            MON_MAX(all.match, one.match)};
    }
    if (all.match == MON_STANCE_EXACT && all.drop.most - all.drop.least >= 0.5)
        all.match = MON_STANCE_ALIKE;
    free(pairs);
    return all;
}

mon_stance_offset mon_stance_compare(const mon_floor_clip *clip, const mon_floor_clip *other)
{
    mon_direction_set own_views = mon_directions_in(&clip->profile->directions);
    mon_direction_set other_views = mon_directions_in(&other->profile->directions);
    mon_direction_set shared = own_views & other_views;
    mon_stance_offset poses = shared ? by_poses(clip, other, shared)
                                     : (mon_stance_offset){{NAN, NAN}, MON_STANCE_UNSHARED};
    if (poses.match != MON_STANCE_UNSHARED)
        return poses;
    mon_floor_range from = mon_floor_standing(clip, shared ? shared : own_views);
    mon_floor_range to = mon_floor_standing(other, shared ? shared : other_views);
    mon_floor_range feet = {to.least - from.most, to.most - from.least};
    // The bodies only choose among what the feet allow.
    return (mon_stance_offset){{fmin(fmax(poses.drop.least, feet.least), feet.most),
                                fmax(fmin(poses.drop.most, feet.most), feet.least)},
                               MON_STANCE_UNSHARED};
}
