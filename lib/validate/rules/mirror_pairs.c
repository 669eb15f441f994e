#include <math.h>

#include "validate/centring.h"
#include "validate/check.h"
#include "validate/views.h"

enum { LIKENESS, SWAP_GAIN };

static bool has_pair(const mon_rose *rose, mon_direction west)
{
    return mon_rose_slot(rose, west) >= 0 && mon_rose_slot(rose, mon_direction_mirror(west)) >= 0;
}

static const char *skip_reason(const mon_catalog *catalog)
{
    const mon_rose *rose = &catalog->directions;
    if (rose->count == MON_DIRECTION_COUNT)
        return NULL;
    if (has_pair(rose, MON_SW) || has_pair(rose, MON_W) || has_pair(rose, MON_NW))
        return "its search for swaps needs 8 directions; mirror partners were compared";
    return "it needs directions that mirror each other";
}

static bool check_swaps(mon_check *check, const mon_asset *asset, const mon_views *views)
{
    mon_direction order[] = {MON_S, MON_SW, MON_W, MON_NW, MON_N, MON_NE, MON_E, MON_SE};
    double cost = mon_views_order_cost(views, order);
    double best_gain = -INFINITY;
    mon_direction best[2] = {MON_S, MON_S};
    for (mon_direction a = MON_S; a < MON_DIRECTION_COUNT; a++) {
        for (mon_direction b = a + 1; b < MON_DIRECTION_COUNT; b++) {
            order[a] = b;
            order[b] = a;
            double gain = cost - mon_views_order_cost(views, order);
            order[a] = a;
            order[b] = b;
            if (gain > best_gain) {
                best_gain = gain;
                best[0] = a;
                best[1] = b;
            }
        }
    }
    mon_measure measure = mon_check_measure(check, asset, SWAP_GAIN, best_gain);
    if (!measure.failed)
        return true;
    mon_finding *finding =
        mon_check_report(check, asset, "%s and %s look swapped", mon_direction_labels[best[0]],
                         mon_direction_labels[best[1]]);
    finding->direction = best[0];
    finding->measure = measure;
    finding->hint = "exchange the art of the two directions";
    mon_check_spare_ungrounded(finding);
    return false;
}

static void check_likeness(mon_check *check, const mon_asset *asset, const mon_views *views)
{
    mon_direction worst = MON_DIRECTION_NONE;
    double likeness = INFINITY;
    for (mon_direction west = MON_SW; west <= MON_NW; west++) {
        double here = views->mirrored.of[west][mon_direction_mirror(west)];
        if (has_pair(&check->catalog->directions, west) && here < likeness) {
            worst = west;
            likeness = here;
        }
    }
    if (worst == MON_DIRECTION_NONE)
        return;
    mon_measure measure = mon_check_measure(check, asset, LIKENESS, likeness);
    if (!measure.failed)
        return;
    mon_finding *finding =
        mon_check_report(check, asset, "%s is no mirror image of %s", mon_direction_labels[worst],
                         mon_direction_labels[mon_direction_mirror(worst)]);
    finding->direction = worst;
    finding->measure = measure;
    finding->hint = "check that both face the way they should and stand on the pivot; if the "
                    "creature is that lopsided, lower this rule's `limit` for it";
    mon_check_spare_ungrounded(finding);
}

static void check_clip(mon_check *check, const mon_asset *asset)
{
    const mon_profile *profile = mon_check_profile(check, asset);
    if (!profile)
        return;
    // A clip that is off centre is rose-centering's finding, so judge it about its own axis.
    mon_point pivot = check->catalog->pivot;
    double offset =
        mon_rose_is_balanced(&profile->directions) ? mon_axis_offset(profile, pivot) : 0;
    mon_point shifts[MON_DIRECTION_COUNT] = {0};
    for (int d = 0; d < MON_DIRECTION_COUNT; d++)
        shifts[d].x = (int)-lround(offset);
    mon_views views = mon_views_compare(check->scratch, profile, pivot, shifts);

    bool ordered =
        profile->directions.count < MON_DIRECTION_COUNT || check_swaps(check, asset, &views);
    if (ordered && asset == asset->species->reference)
        check_likeness(check, asset, &views);
}

const mon_rule mon_rule_mirror_pairs = {
    .schema = {"mirror-pairs",
               MON_ERROR,
               {[LIKENESS] = {"limit", 0.5, 0, 1, 0}, [SWAP_GAIN] = {"swap_gain", 0.05, 0, 10, 0}}},
    .gauges = {[LIKENESS] = {"mirror IoU", "", MON_AT_LEAST},
               [SWAP_GAIN] = {"gain from the best swap", "", MON_AT_MOST}},
    .summary = "Left and right views mirror each other, and no two directions are swapped",
    .skip_reason = skip_reason,
    .check_clip = check_clip,
};
