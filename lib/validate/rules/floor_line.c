#include <math.h>

#include "validate/check.h"

enum { SPREAD, HOVER };

typedef struct {
    const mon_asset *asset;
    double floor; // how far under the pivot the feet reach
    bool blamed;
} footing;

// Feet project above and below the pivot as a creature turns, and leave the ground as it walks. So
// the floor is the mean over directions, in the frame where that is lowest. NAN if all are empty.
static double floor_of(const mon_profile *profile, mon_point pivot)
{
    double lowest = NAN;
    for (int frame = 0; frame < profile->frames; frame++) {
        double sum = 0;
        int count = 0;
        for (int slot = 0; slot < profile->directions.count; slot++) {
            const mon_mask_stats *stats =
                mon_profile_stats(profile, profile->directions.order[slot], frame);
            if (stats->area) {
                sum += stats->bounds.y + stats->bounds.height - pivot.y;
                count++;
            }
        }
        if (count)
            lowest = fmax(lowest, sum / count);
    }
    return lowest;
}

// The greatest distance from the floor of `clip` to that of another that is not yet blamed.
static double spread_from(const footing *clip, const footing *clips, size_t count)
{
    double spread = 0;
    for (size_t i = 0; i < count; i++)
        if (!clips[i].blamed)
            spread = fmax(spread, fabs(clip->floor - clips[i].floor));
    return spread;
}

// The mean floor of the other clips that are not yet blamed.
static double floor_of_others(const footing *clip, const footing *clips, size_t count)
{
    double sum = 0;
    int others = 0;
    for (size_t i = 0; i < count; i++) {
        if (&clips[i] != clip && !clips[i].blamed) {
            sum += clips[i].floor;
            others++;
        }
    }
    return others ? sum / others : clip->floor;
}

// The clip that is furthest from the rest. Between two, it is one that hovers, and otherwise the
// one that is not the reference.
static footing *odd_one_out(const mon_check *check, footing *clips, size_t count)
{
    footing *odd = NULL;
    double oddest = -1;
    for (size_t i = 0; i < count; i++) {
        const mon_asset *asset = clips[i].asset;
        double oddness = fabs(clips[i].floor - floor_of_others(&clips[i], clips, count));
        oddness += 2e-6 * (-clips[i].floor > mon_check_limit(check, asset, HOVER));
        oddness += 1e-6 * (asset != asset->species->reference);
        if (!clips[i].blamed && oddness > oddest) {
            odd = &clips[i];
            oddest = oddness;
        }
    }
    return odd;
}

static void check_spread(mon_check *check, footing *clips, size_t count)
{
    // A clip that is past the others but within its own limit leaves the group all the same, so
    // that a laxer limit for one clip does not put the blame on the rest.
    for (size_t left = count; left > 0; left--) {
        footing *odd = odd_one_out(check, clips, count);
        double drop = floor_of_others(odd, clips, count) - odd->floor;
        mon_measure measure =
            mon_check_measure(check, odd->asset, SPREAD, spread_from(odd, clips, count));
        odd->blamed = true;
        if (!measure.failed)
            continue;
        mon_finding *finding = mon_check_report(
            check, odd->asset, "the clip %s the floor that the other clips of %s stand on",
            drop > 0 ? "floats above" : "sinks below", odd->asset->species->name);
        finding->measure = measure;
        finding->hint = MON_SAY(check,
                                "move its frames %.0f px %s, or set `grounded: false` if it is "
                                "meant to leave the floor",
                                fmax(1, round(fabs(drop))), drop > 0 ? "down" : "up");
        odd->floor = NAN;
    }
}

static void check_hover(mon_check *check, const mon_species *species, const footing *clips,
                        size_t count)
{
    mon_measure *hovers = MON_NEW(check->scratch, mon_measure, count);
    size_t hovering = 0;
    size_t standing = 0;
    for (size_t i = 0; i < count; i++) {
        if (isnan(clips[i].floor))
            continue;
        hovers[hovering] = mon_check_measure(check, clips[i].asset, HOVER, -clips[i].floor);
        if (hovers[hovering].failed)
            hovering++;
        else
            standing++;
    }
    if (!hovering)
        return;
    // The clips that are left agree on their floor, so whatever lifts one lifts them all.
    mon_measure worst = hovers[0];
    for (size_t i = 1; i < hovering; i++)
        if (hovers[i].value > worst.value)
            worst = hovers[i];
    bool whole = hovering + standing > 1 && (hovering > 1 || worst.asset == species->reference);
    const mon_asset *named =
        whole && mon_check_applies(check, species->reference) ? species->reference : worst.asset;
    mon_finding *finding = mon_check_report(check, named, "%s floats above the pivot",
                                            whole ? species->name : "the clip");
    finding->measure = worst;
    finding->hint =
        MON_SAY(check, "move %s at least %.0f px down, or set `flying: true` for the species",
                whole ? "every clip" : "its frames", ceil(worst.value));
}

static void check_species(mon_check *check, const mon_species *species)
{
    footing *clips = MON_NEW(check->scratch, footing, species->asset_count);
    size_t count = 0;
    for (size_t i = 0; i < species->asset_count && !species->flying; i++) {
        const mon_asset *asset = &species->assets[i];
        const mon_profile *profile = mon_check_profile(check, asset);
        double floor = profile && asset->grounded ? floor_of(profile, check->catalog->pivot) : NAN;
        if (!isnan(floor))
            clips[count++] = (footing){asset, floor, false};
    }
    check_spread(check, clips, count);
    check_hover(check, species, clips, count);
}

const mon_rule mon_rule_floor_line = {
    .schema = {"floor-line",
               MON_ERROR,
               {[SPREAD] = {"limit", 2.5, 0, MON_MAX_CELL_SIDE, 1},
                [HOVER] = {"hover", 2, 0, MON_MAX_CELL_SIDE, 1}}},
    .gauges = {[SPREAD] = {"distance from the other clips' floor", " px", MON_AT_MOST},
               [HOVER] = {"feet above the pivot", " px", MON_AT_MOST}},
    .summary = "A species' grounded clips stand on one floor, at the pivot",
    .check_species = check_species,
};
