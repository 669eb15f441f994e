#include "validate/diagnose/order_score.h"

#include <math.h>

// A clip is compared with the first few only, which keeps the work linear in the clips.
#define MAX_PEERS 6

// The weights of the score, for `mirror-pairs` and `direction-order`. Terms that are an IoU, or run
// from 0 to 1 like one, count alike.
#define OVERLAP_WEIGHT 1.0
#define OPPOSITE_WEIGHT 1.0
#define SYMMETRY_WEIGHT 1.0
#define SHAPE_WEIGHT 1.0
// Agreement is a correlation squared, which for like stances is about a half.
#define AGREEMENT_WEIGHT 2.0
// First frames tell each direction from the next. Colours alone do not tell left from right, but
// they tell front from back in any pose.
#define SIGNATURE_SHARE (1.0 / 3)
// Colour distances average 1 and spread more widely than overlaps do.
#define COLOUR_WEIGHT 0.5
// A correlation runs from -1 to 1, and a swap can flip it for four pairs. With this weight, a full
// flip gains twice the default limit.
#define SIDES_WEIGHT 0.1
// Light that is fixed to the screen can give the sweep of colours a tenth the wrong way. Reversing
// that must gain about the default limit and no more.
#define SWEEP_WEIGHT 0.3
// The most that the path of the centre and the flow of colour count for, and the values at which
// they are well on the way there: in square pixels at the standard stature, and as a correlation.
#define PATH_WEIGHT 0.05
#define CLEAR_PATH 1.0
#define FLOW_WEIGHT 0.1
#define CLEAR_FLOW 0.025
// Views that were drawn or rendered apart do not overlap this well.
#define FLIPPED 0.99

typedef struct {
    mon_rose ring;
    mon_direction_set present;
    // How well one view does after another in the ring, as the next on the compass, and opposite
    // it.
    mon_pair_matrix onward, flow, alike, opposite;
    mon_pair_matrix matches[MAX_PEERS]; // with each peer
} evidence;

struct mon_order_scorer {
    const mon_ordered_clip *clips;
    evidence *of;
    size_t peer_count;
};

// A view that was made by flipping another has exactly its columns, wherever the two face. That is
// no sign of facing apart, so it does only as well as the views that were not flipped.
static double opposition(const mon_direction_similarity *views, int a, int b)
{
    if (a == b || views->opposite.of[a][b] < FLIPPED || views->mirrored.of[a][b] < FLIPPED)
        return views->opposite.of[a][b];
    double best = 0;
    for (int other = 0; other < MON_DIRECTION_COUNT; other++)
        if (other != a && other != b)
            best = fmax(best, views->opposite.of[a][other]);
    return best;
}

static void score_pairs(const mon_ordered_clip *clip, double scale, evidence *e)
{
    const mon_profile *profile = clip->profile;
    double clear_path = CLEAR_PATH * scale * scale;
    double from_above = !clip->side_on;
    for (int a = 0; a < MON_DIRECTION_COUNT; a++) {
        for (int b = 0; b < MON_DIRECTION_COUNT; b++) {
            e->onward.of[a][b] =
                (float)(SWEEP_WEIGHT * profile->colours.sweep.of[a][b] +
                        from_above * PATH_WEIGHT *
                            tanh(clip->similarity.centre_path.of[a][b] / clear_path));
            e->flow.of[a][b] =
                (float)(FLOW_WEIGHT * tanh(profile->thumbnail->flow.of[a][b] / CLEAR_FLOW) +
                        from_above * SHAPE_WEIGHT * clip->similarity.shape_path.of[a][b]);
            e->alike.of[a][b] = (float)(OVERLAP_WEIGHT * clip->similarity.overlap.of[a][b] -
                                        COLOUR_WEIGHT * profile->colours.distance.of[a][b] +
                                        SIDES_WEIGHT * profile->colours.sides.of[a][b]);
            e->opposite.of[a][b] = (float)(OPPOSITE_WEIGHT * opposition(&clip->similarity, a, b));
        }
    }
}

static mon_pair_matrix match_clips(const mon_profile *a, const mon_profile *b)
{
    mon_pair_matrix match = mon_thumbnail_match(a->thumbnail, b->thumbnail);
    mon_pair_matrix colours = mon_signature_match(a->signature, b->signature);
    for (int i = 0; i < MON_DIRECTION_COUNT; i++)
        for (int k = 0; k < MON_DIRECTION_COUNT; k++)
            match.of[i][k] += (float)SIGNATURE_SHARE * (colours.of[i][k] - match.of[i][k]);
    return match;
}

const mon_order_scorer *mon_order_scorer_new(mon_arena *arena, const mon_ordered_clip *clips,
                                             size_t count, double scale)
{
    mon_order_scorer *scorer = MON_NEW(arena, mon_order_scorer, 1);
    *scorer = (mon_order_scorer){clips, MON_NEW(arena, evidence, count),
                                 MON_MIN(count, (size_t)MAX_PEERS)};
    for (size_t i = 0; i < count; i++) {
        const mon_profile *profile = clips[i].profile;
        evidence *e = &scorer->of[i];
        e->ring = mon_ring_of(&profile->directions);
        e->present = mon_directions_in(&e->ring);
        score_pairs(&clips[i], scale, e);
        for (size_t peer = 0; peer < scorer->peer_count; peer++)
            if (peer != i)
                e->matches[peer] = match_clips(profile, clips[peer].profile);
    }
    return scorer;
}

static bool share_two(mon_direction_set a, mon_direction_set b)
{
    return __builtin_popcount(a & b) >= 2;
}

// Squaring lets a close match count, and keeps the loose likeness of unlike poses from counting. A
// peer counts by the share of the clip's directions that it has, and fewer directions agree more
// easily by chance.
static double agreement(const mon_order_scorer *scorer, size_t clip, const mon_order *orders)
{
    const evidence *own = &scorer->of[clip];
    double sum = 0;
    double shares = 0;
    for (size_t peer = 0; peer < scorer->peer_count; peer++) {
        if (peer == clip || !share_two(own->present, scorer->of[peer].present))
            continue;
        double match = 0;
        double shared = 0;
        for (mon_direction d = MON_S; d < MON_DIRECTION_COUNT; d++) {
            if (mon_set_has(own->present & scorer->of[peer].present, d)) {
                match += own->matches[peer].of[orders[clip].view_at[d]][orders[peer].view_at[d]];
                shared++;
            }
        }
        double mean = fmax(0, match / shared);
        sum += mean * mean * shared / own->ring.count;
        shares += shared / own->ring.count;
    }
    return sum / fmax(1, shares) * sqrt((double)own->ring.count / MON_DIRECTION_COUNT);
}

mon_order_merit mon_order_merit_of(const mon_order_scorer *scorer, size_t clip,
                                   const mon_order *orders)
{
    const evidence *e = &scorer->of[clip];
    const mon_direction_similarity *similarity = &scorer->clips[clip].similarity;
    const mon_direction *at = orders[clip].view_at;
    double turning = 0, neighbours = 0, symmetry = 0, ends = 0;
    for (int i = 0; i < e->ring.count; i++) {
        mon_direction d = e->ring.order[i];
        mon_direction next = e->ring.order[(i + 1) % e->ring.count];
        mon_direction opposite = mon_direction_turn(d, 4);
        turning += e->onward.of[at[d]][at[next]];
        // Views a quarter turn apart are often less alike than opposite ones, and too far apart to
        // follow a fine pattern, or a shape that repeats twice a turn.
        if (next == mon_direction_turn(d, 1)) {
            turning += e->flow.of[at[d]][at[next]];
            neighbours += e->alike.of[at[d]][at[next]];
        }
        if (mon_set_has(e->present, opposite))
            turning += e->opposite.of[at[d]][at[opposite]];
        mon_direction mirror = mon_direction_mirror(d);
        double mirrored = SYMMETRY_WEIGHT * similarity->mirrored.of[at[d]][at[mirror]];
        symmetry += mon_set_has(e->present, mirror) ? mirrored : 0;
        ends += mirror == d ? mirrored : 0;
    }
    // A view counts the same in any ring, so fewer views are less evidence.
    return (mon_order_merit){turning / MON_DIRECTION_COUNT, neighbours / MON_DIRECTION_COUNT,
                             symmetry / MON_DIRECTION_COUNT,
                             AGREEMENT_WEIGHT * agreement(scorer, clip, orders),
                             ends / MON_DIRECTION_COUNT};
}

// Two views alone show no direction of turning, and score the same in either order.
bool mon_order_has_evidence(const mon_asset *asset)
{
    const mon_species *species = asset->species;
    const mon_rose *rose = &asset->geometry.directions;
    for (const mon_asset *peer = species->assets; peer < species->assets + species->asset_count;
         peer++)
        if (peer != asset &&
            share_two(mon_directions_in(rose), mon_directions_in(&peer->geometry.directions)))
            return true;
    return rose->count > 2;
}
