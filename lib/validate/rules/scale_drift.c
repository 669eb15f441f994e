#include "validate/check.h"

// A size is an estimate, so it is given in steps of this many percent.
#define PERCENT_STEP 5

static long percent_of(double ratio)
{
    return PERCENT_STEP * lround(mon_rounded(100 * ratio) / PERCENT_STEP);
}

static void check_views(mon_check *check, const mon_asset *asset, const mon_resizing *found)
{
    mon_direction worst = MON_S;
    const char *sizes[MON_DIRECTION_COUNT];
    size_t count = 0;
    for (mon_direction d = MON_S; d < MON_DIRECTION_COUNT; d++) {
        if (mon_rounded(fabs(found->view_gaps[d])) > mon_rounded(fabs(found->view_gaps[worst])))
            worst = d;
        if (mon_set_has(found->views, d))
            sizes[count++] =
                mon_text_format(check->scratch, "%s looks about %ld%% of the others' size",
                                mon_direction_labels[d], percent_of(found->view_sizes[d]));
    }
    mon_measure measure =
        mon_check_measure(check, asset, MON_SCALE_VIEW, mon_gap_share(found->view_gaps[worst]));
    if (!count)
        return;
    mon_finding *finding =
        mon_check_report(check, asset, "%s", mon_text_join(check->scratch, sizes, count, "; "));
    finding->direction = worst;
    finding->measure = measure;
    finding->hint = "export every direction at the same scale; an offset cannot mend this";
    mon_check_mark_views(check, finding, found->views);
}

static void check_whole(mon_check *check, const mon_asset *asset, const mon_resizing *found)
{
    mon_measure measure =
        mon_check_measure(check, asset, MON_SCALE_CLIP, mon_gap_share(found->whole.gap));
    if (!found->is_whole)
        return;
    long percent = percent_of(exp(found->whole.gap));
    const mon_asset *rival = found->whole.rival;
    mon_finding *finding =
        rival ? mon_check_report(check, asset,
                                 "the creature looks about %ld%% of its size in %s (or else that "
                                 "clip has the wrong size)",
                                 percent, rival->clip->name)
              : mon_check_report(check, asset,
                                 "the creature looks about %ld%% of its size in the other clips",
                                 percent);
    finding->measure = measure;
    finding->hint = "export every clip at the same scale; an offset cannot mend this";
    mon_check_mark_views(check, finding, mon_directions_in(&asset->geometry.directions));
}

static void check_clip(mon_check *check, const mon_asset *asset)
{
    const mon_resizing *found = &mon_check_diagnosis(check, asset)->resizing;
    check_views(check, asset, found);
    check_whole(check, asset, found);
}

const mon_rule mon_rule_scale_drift = {
    .schema = {.id = "scale-drift",
               .severity = MON_NOTE,
               .limits = {[MON_SCALE_VIEW] = {"limit", 0.11, 0, 1, 0},
                          [MON_SCALE_CLIP] = {"clip", 0.1, 0, 1, 0}},
               .is_frame_fault = true},
    .gauges = {[MON_SCALE_VIEW] = {"difference in a direction's size", "", MON_AT_MOST},
               [MON_SCALE_CLIP] = {"difference in the clip's size", "", MON_AT_MOST}},
    .summary = "Every direction and every clip is drawn at the same size",
    .measures = "Compares each direction's size with the opposite and mirrored directions; they "
                "may differ by `limit`. Compares each clip with the species' other clips, in their "
                "most similar poses; they may differ by `clip`. The difference is a share of the "
                "larger size, so art at 80% or at 125% gives 0.2.",
    .matters = "The monster grows or shrinks when it turns, or when one clip follows another.",
    .mending = "Export the direction or the clip again, with the same camera and scale as the "
               "rest. If the creature should change size, turn the rule off for that clip.",
    .check_clip = check_clip,
};
