#include "measure/frames/pose_size.h"

// Of a longer clip this many frames are compared, evenly spread from the first to the last.
#define MOST_FRAMES 12
// A misfit is the root mean square of what one ratio leaves unexplained of all the readings. The
// same pose at two sizes differs by whole pixels, and two upright poses by the places of the limbs.
#define SAME_POSE_MISFIT 0.035
#define LIKE_POSE_MISFIT 0.2
// Pairs of frames that fit this nearly as well as the best pair must confirm its ratio.
#define NEAR_BEST_FACTOR 1.25
#define NEAR_BEST_MISFIT 0.005
// The ratio is in doubt by this share of the misfit. In fewer directions than this, unlike poses
// fit by chance, and it is in doubt by a fixed amount too.
#define DOUBT_OF_MISFIT 0.5
#define ENOUGH_VIEWS 3
#define DOUBT_OF_FEW_VIEWS 0.03
// Flames or an aura swell a body as its clip goes on. So unless the pose is the same, the areas of
// the first frames must show this share of the ratio.
#define SHARE_AT_START 0.5

typedef struct {
    double gap, misfit;
} fit;

static int sampled_frame(const mon_trait *clip, int sample)
{
    return clip->frames <= MOST_FRAMES ? sample : sample * (clip->frames - 1) / (MOST_FRAMES - 1);
}

// A blank frame makes it NAN.
static fit fit_of(const mon_trait *own, int own_frame, const mon_trait *other, int other_frame)
{
    double sum = 0, squares = 0, count = 0;
    for (mon_direction d = MON_S; d < MON_DIRECTION_COUNT; d++) {
        if (!mon_set_has(own->views & other->views, d))
            continue;
        mon_reading_set gaps =
            mon_readings_minus(own->of_frames[d][own_frame], other->of_frames[d][other_frame]);
        for (int i = 0; i < MON_READING_COUNT; i++) {
            sum += gaps.by[i];
            squares += gaps.by[i] * gaps.by[i];
        }
        count += MON_READING_COUNT;
    }
    double mean = sum / count;
    return (fit){mean, sqrt(fabs(squares / count - mean * mean))};
}

static double first_area_gap(const mon_trait *own, const mon_trait *other)
{
    mon_direction_set views = own->views & other->views;
    double sum = 0;
    for (mon_direction d = MON_S; d < MON_DIRECTION_COUNT; d++)
        if (mon_set_has(views, d))
            sum += own->of_frames[d][0].by[MON_BY_AREA] - other->of_frames[d][0].by[MON_BY_AREA];
    return sum / __builtin_popcount(views);
}

double mon_pose_size_gap(const mon_trait *own, const mon_trait *other, bool strict)
{
    int views = __builtin_popcount(own->views & other->views);
    if (views < (strict ? ENOUGH_VIEWS : 1))
        return NAN;
    fit fits[MOST_FRAMES * MOST_FRAMES];
    size_t count = 0;
    double best = INFINITY;
    for (int i = 0; i < MON_MIN(own->frames, MOST_FRAMES); i++) {
        for (int k = 0; k < MON_MIN(other->frames, MOST_FRAMES); k++) {
            fit pair = fit_of(own, sampled_frame(own, i), other, sampled_frame(other, k));
            best = pair.misfit < best ? pair.misfit : best;
            fits[count++] = pair;
        }
    }
    if (best > (strict ? SAME_POSE_MISFIT : LIKE_POSE_MISFIT))
        return NAN;
    double gap = NAN, doubt = views < ENOUGH_VIEWS ? DOUBT_OF_FEW_VIEWS : 0;
    for (const fit *pair = fits; pair < fits + count; pair++) {
        if (!(pair->misfit <= NEAR_BEST_FACTOR * best + NEAR_BEST_MISFIT))
            continue;
        double sure = mon_discounted(pair->gap, doubt + DOUBT_OF_MISFIT * pair->misfit);
        gap = isnan(gap) ? sure : mon_agreed(gap, sure);
    }
    return best <= SAME_POSE_MISFIT ? gap
                                    : mon_agreed(gap, first_area_gap(own, other) / SHARE_AT_START);
}
