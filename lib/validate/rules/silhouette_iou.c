#include <math.h>

#include "validate/check.h"
#include "validate/views.h"

enum { ALIKE, CLOSE };

// A copy that was nudged is still a copy, so shifts this far are tried in a cell 56 high.
#define REACH_PX 2

typedef struct {
    const mon_asset *asset;
    mon_blot blots[MON_DIRECTION_COUNT];
    int64_t mass;
    double nearest; // its highest IoU with any other
    double nearest_limit;
} outline;

static double likeness(const outline *a, const outline *b, const mon_rose *rose, int step)
{
    int64_t best = 0;
    for (int y = -REACH_PX; y <= REACH_PX; y++) {
        for (int x = -REACH_PX; x <= REACH_PX; x++) {
            int64_t overlap = 0;
            for (int slot = 0; slot < rose->count; slot++) {
                mon_direction d = rose->order[slot];
                overlap +=
                    mon_blot_overlap(&a->blots[d], &b->blots[d], (mon_point){x * step, y * step});
            }
            best = MON_MAX(best, overlap);
        }
    }
    return mon_iou(best, a->mass, b->mass);
}

static double laxer_limit(const mon_check *check, const outline *a, const outline *b, int limit)
{
    return fmax(mon_check_limit(check, a->asset, limit), mon_check_limit(check, b->asset, limit));
}

// `later` comes after `earlier` in the catalog, so it is more likely the newcomer.
static void judge(mon_check *check, const outline *earlier, const outline *later, double iou)
{
    const mon_gauge *gauge = &mon_rules[check->rule]->gauges[ALIKE];
    mon_severity severity = MON_MIN(earlier->asset->rules[check->rule].severity,
                                    later->asset->rules[check->rule].severity);
    mon_measure measure = mon_measure_make(gauge, iou, laxer_limit(check, earlier, later, ALIKE));
    bool alike = measure.failed;
    if (!alike) {
        measure = mon_measure_make(gauge, iou, laxer_limit(check, earlier, later, CLOSE));
        severity = MON_NOTE;
    }
    if (!measure.failed)
        return;
    bool name_later = mon_check_selected(check, later->asset);
    const mon_asset *named = (name_later ? later : earlier)->asset;
    const mon_asset *other = (name_later ? earlier : later)->asset;
    mon_finding *finding =
        mon_check_report(check, named, "%s has %s silhouette of %s", named->species->name,
                         alike ? "the" : "nearly the", other->species->name);
    finding->severity = severity;
    finding->measure = measure;
    finding->hint = "players tell monsters apart by their outline: change the size, stance or "
                    "limbs of one of them";
}

static void note_nearest(outline *shape, double iou, double limit)
{
    if (iou >= shape->nearest) {
        shape->nearest = iou;
        shape->nearest_limit = limit;
    }
}

static void check_catalog(mon_check *check)
{
    const mon_catalog *catalog = check->catalog;
    int step = MON_MAX(1, (catalog->cell.height + 28) / 56);
    outline *outlines = MON_NEW(check->scratch, outline, catalog->species_count);
    size_t count = 0;
    for (size_t i = 0; i < catalog->species_count; i++) {
        const mon_profile *profile = mon_check_profile(check, catalog->species[i].reference);
        if (!profile)
            continue;
        outline *shape = &outlines[count];
        *shape = (outline){.asset = catalog->species[i].reference};
        mon_view_blots(check->scratch, profile, REACH_PX * step, shape->blots);
        for (int d = 0; d < MON_DIRECTION_COUNT; d++)
            shape->mass += shape->blots[d].mass;
        count += shape->mass > 0;
    }

    for (outline *later = outlines; later < outlines + count; later++) {
        for (outline *earlier = outlines; earlier < later; earlier++) {
            if (!mon_check_selected(check, earlier->asset) &&
                !mon_check_selected(check, later->asset))
                continue;
            double iou = likeness(earlier, later, &catalog->directions, step);
            note_nearest(earlier, iou, laxer_limit(check, earlier, later, ALIKE));
            note_nearest(later, iou, laxer_limit(check, earlier, later, ALIKE));
            judge(check, earlier, later, iou);
        }
    }
    for (size_t i = 0; i < count && count > 1; i++)
        mon_check_measure_to(check, outlines[i].asset, &mon_rules[check->rule]->gauges[ALIKE],
                             outlines[i].nearest, outlines[i].nearest_limit);
}

const mon_rule mon_rule_silhouette_iou = {
    .schema = {"silhouette-iou",
               MON_ERROR,
               {[ALIKE] = {"limit", 0.90, 0, 1, 0}, [CLOSE] = {"note", 0.85, 0, 1, 0}}},
    .gauges = {[ALIKE] = {"IoU with another species", "", MON_UNDER},
               [CLOSE] = {"IoU with another species", "", MON_UNDER}},
    .summary = "No two species share a silhouette",
    .check_catalog = check_catalog,
};
