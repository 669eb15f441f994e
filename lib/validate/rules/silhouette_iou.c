#include "validate/rules/silhouette_iou.h"

#include <math.h>

#include "validate/check.h"

enum { ALIKE, CLOSE };

static const mon_gauge resized = {"overlap at the same size", "", MON_UNDER};

// Values are judged to three decimals, so one this far under a limit may yet reach it.
#define ROUNDING 0.001
// Creatures nearer than this in size are compared only as they are.
#define LEAST_SCALING 1.04

typedef struct contender {
    const mon_asset *asset;
    mon_likeness likeness;
    // Its worst likeness to another. Ten copies of one species are ten faults, not 55.
    const struct contender *twin;
    double rank, scaling;
    mon_severity severity;
    mon_measure measure;
} contender;

// An IoU's limits do not depend on the creature's size.
static mon_measure measure_pair(const mon_asset *a, const mon_asset *b, int limit, double value)
{
    return mon_measure_make(&mon_rule_silhouette_iou.gauges[limit], value,
                            fmax(mon_asset_limit(a, MON_RULE_SILHOUETTE_IOU, limit, 1),
                                 mon_asset_limit(b, MON_RULE_SILHOUETTE_IOU, limit, 1)));
}

static double least_of_interest(const mon_asset *a, const mon_asset *b, int limit)
{
    return fmax(0, measure_pair(a, b, limit, 0).limit - ROUNDING);
}

mon_pair_verdict mon_judge_silhouettes(const mon_asset *a, const mon_likeness *first,
                                       const mon_asset *b, const mon_likeness *second)
{
    if (!first->drawn.mass || !second->drawn.mass)
        return (mon_pair_verdict){0};
    double wanted = fmin(least_of_interest(a, b, ALIKE), least_of_interest(a, b, CLOSE));
    double iou = mon_figure_iou(&first->drawn, &second->drawn, wanted);
    mon_measure measure = measure_pair(a, b, ALIKE, iou);
    if (measure.failed)
        return (mon_pair_verdict){.measure = measure,
                                  .severity = MON_MIN(a->rules[MON_RULE_SILHOUETTE_IOU].severity,
                                                      b->rules[MON_RULE_SILHOUETTE_IOU].severity)};
    measure = measure_pair(a, b, CLOSE, iou);
    double scaling = first->radius / second->radius;
    bool resizes = !measure.failed && fmax(scaling, 1 / scaling) >= LEAST_SCALING;
    if (resizes) {
        iou = mon_figure_iou(&first->resized, &second->resized, least_of_interest(a, b, CLOSE));
        measure = mon_measure_make(&resized, iou, measure.limit);
    }
    return (mon_pair_verdict){measure, MON_NOTE, resizes};
}

static void compare(const mon_check *check, contender *named, contender *other)
{
    const mon_likeness *first =
        mon_likeness_beside(check->scratch, &named->likeness, &other->likeness);
    const mon_likeness *second =
        mon_likeness_beside(check->scratch, &other->likeness, &named->likeness);
    mon_pair_verdict verdict = mon_judge_silhouettes(named->asset, first, other->asset, second);
    mon_measure measure = verdict.measure;
    // A graver finding comes first, then a likeness as drawn, then a closer one.
    double rank = 4.0 * verdict.severity + 2.0 * !verdict.resized + measure.value;
    // An accepted likeness must not hide a new one, so it ranks under all others.
    const mon_evidence *evidence = check->evidence;
    if (measure.failed && evidence->acceptances &&
        !mon_acceptances_have_pair(evidence->acceptances, evidence->profiles, named->asset,
                                   other->asset))
        rank += 4.0 * MON_SEVERITY_COUNT;
    if (measure.failed && rank > named->rank) {
        named->rank = rank;
        named->scaling = first->radius / second->radius;
        named->twin = other;
        named->severity = verdict.severity;
        named->measure = measure;
    }
}

static void report(mon_check *check, const contender *named)
{
    const mon_gauge *gauges = mon_rules[check->rule]->gauges;
    const char *kind = named->asset->species->name;
    const char *twin = named->twin->asset->species->name;
    mon_finding *finding =
        named->measure.gauge == &resized
            ? mon_check_report(check, named->asset, "%s looks like %s scaled to %.0f%%", kind, twin,
                               100 * named->scaling)
            : mon_check_report(check, named->asset, "%s has %s silhouette of %s", kind,
                               named->measure.gauge == &gauges[ALIKE] ? "the" : "nearly the", twin);
    finding->twin = named->twin->asset->species;
    finding->severity = named->severity;
    finding->measure = named->measure;
    finding->hint = MON_SAY(check,
                            "change the stance or the limbs of one of them; or, if %s is meant as "
                            "a variant, give it `variant_of: %s`",
                            kind, twin);
}

static bool are_compared(const contender *a, const contender *b)
{
    return a->asset->species->original != b->asset->species->original &&
           a->likeness.drawn.directions & b->likeness.drawn.directions;
}

static const char *skip_reason(const mon_catalog *catalog, const mon_asset *asset)
{
    const mon_rose *rose = &asset->geometry.directions;
    if (asset != asset->species->reference || rose->count == catalog->directions.count)
        return NULL;
    mon_direction_set own = mon_directions_in(rose);
    for (const mon_species *other = catalog->species;
         other < catalog->species + catalog->species_count; other++)
        if (other->original != asset->species->original &&
            !(own & mon_directions_in(&other->reference->geometry.directions)))
            return "species that have no direction in common were not compared";
    return NULL;
}

static void record_nearest(mon_check *check, const contender *named, const contender *contenders,
                           size_t count)
{
    mon_measure nearest = {0};
    for (const contender *other = contenders; other < contenders + count; other++) {
        double iou =
            !are_compared(named, other)
                ? -1
                : mon_figure_iou(&named->likeness.drawn, &other->likeness.drawn, nearest.value);
        if (iou >= nearest.value)
            nearest = measure_pair(named->asset, other->asset, ALIKE, iou);
    }
    if (nearest.gauge)
        mon_check_measure_to(check, named->asset, nearest.gauge, nearest.value, nearest.limit);
}

static void check_pairs(mon_check *check)
{
    const mon_catalog *catalog = check->catalog;
    contender *contenders = MON_NEW(check->scratch, contender, catalog->species_count);
    size_t count = 0;
    for (size_t i = 0; i < catalog->species_count && catalog->species_count > 1; i++) {
        const mon_asset *asset = catalog->species[i].reference;
        const mon_profile *profile = mon_check_profile(check, asset);
        if (profile) {
            contenders[count] =
                (contender){.asset = asset, .likeness = mon_likeness_make(check->scratch, profile)};
            count += contenders[count].likeness.drawn.mass > 0;
        }
    }
    for (contender *named = contenders; named < contenders + count; named++) {
        if (!mon_check_selected(check, named->asset))
            continue;
        // Of two, the one later in the catalog is more likely the newcomer, and is named.
        for (contender *other = contenders; other < contenders + count; other++) {
            if ((other < named || !mon_check_selected(check, other->asset)) &&
                are_compared(named, other))
                compare(check, named, other);
            if (named->twin && !check->evidence->acceptances) {
                report(check, named);
                named->twin = NULL;
                named->rank = 0;
            }
        }
        if (named->twin)
            report(check, named);
        if (check->evidence->keep_measures)
            record_nearest(check, named, contenders, count);
    }
}

const mon_rule mon_rule_silhouette_iou = {
    .schema = {.id = "silhouette-iou",
               .severity = MON_ERROR,
               .limits = {[ALIKE] = {"limit", 0.90, 0, 1, 0}, [CLOSE] = {"note", 0.85, 0, 1, 0}}},
    .gauges = {[ALIKE] = {"overlap with another species", "", MON_UNDER},
               [CLOSE] = {"overlap with another species", "", MON_UNDER}},
    .summary = "No two species have the same silhouette",
    .measures = "Lays the reference clips of two species over each other, and measures their "
                "overlap as IoU (intersection over union): 0 is no overlap, and 1 is the same "
                "shape. An IoU of `limit` or more is a fault. An IoU of `note` or more gets a "
                "note, and so does a pair that reaches `note` once both are scaled to the same "
                "size.",
    .matters = "In a crowd, in fog or at the edge of their vision, players know a monster by its "
               "shape and not by its colours.",
    .mending = "Change the stance, limbs or proportions of one species. For a deliberate recolour, "
               "set `variant_of: KIND`. The recolour is then not compared with that species or its "
               "other variants.",
    .skip_reason = skip_reason,
    .check_pairs = check_pairs,
};
