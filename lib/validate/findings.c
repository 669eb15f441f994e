#include "validate/findings.h"

#include <math.h>
#include <stdint.h>
#include <stdlib.h>

static double rounded(double value)
{
    return round(value * 1000) / 1000 + 0.0; // adding zero turns -0 into 0
}

mon_measure mon_measure_make(const mon_gauge *gauge, double value, double limit)
{
    mon_measure measure = {.gauge = gauge, .value = rounded(value), .limit = rounded(limit)};
    switch (gauge->bound) {
    case MON_AT_MOST:
        measure.failed = measure.value > measure.limit;
        break;
    case MON_AT_LEAST:
        measure.failed = measure.value < measure.limit;
        break;
    case MON_UNDER:
        measure.failed = measure.value >= measure.limit;
        break;
    }
    return measure;
}

void mon_report_add(mon_report *report, mon_finding *finding)
{
    report->findings = mon_arena_grow(&report->arena, report->findings, report->finding_count,
                                      sizeof(mon_finding *));
    report->findings[report->finding_count++] = finding;
}

void mon_report_merge(mon_report *report, mon_report *from)
{
    for (size_t i = 0; i < from->finding_count; i++)
        mon_report_add(report, from->findings[i]);
    for (size_t i = 0; i < from->measure_count; i++)
        *MON_PUSH(&report->arena, report->measures, report->measure_count) = from->measures[i];
    mon_arena_adopt(&report->arena, &from->arena);
    *from = (mon_report){0};
}

typedef struct {
    size_t keys[3];
    mon_finding *finding;
} ranked;

static int compare_ranks(const void *left, const void *right)
{
    const ranked *a = left;
    const ranked *b = right;
    for (size_t i = 0; i < MON_COUNT_OF(a->keys); i++)
        if (a->keys[i] != b->keys[i])
            return a->keys[i] < b->keys[i] ? -1 : 1;
    return 0;
}

void mon_report_sort(mon_report *report)
{
    ranked *ranks = mon_alloc(report->finding_count, sizeof *ranks);
    for (size_t i = 0; i < report->finding_count; i++) {
        mon_finding *finding = report->findings[i];
        ranks[i] = (ranked){{finding->asset ? finding->asset->index : SIZE_MAX, finding->rule, i},
                            finding};
    }
    qsort(ranks, report->finding_count, sizeof *ranks, compare_ranks);
    for (size_t i = 0; i < report->finding_count; i++)
        report->findings[i] = ranks[i].finding;
    free(ranks);
}

size_t mon_report_count(const mon_report *report, mon_severity severity)
{
    size_t count = 0;
    for (size_t i = 0; i < report->finding_count; i++)
        count += report->findings[i]->severity == severity;
    return count;
}

bool mon_report_passes(const mon_report *report, bool strict)
{
    return !mon_report_count(report, MON_ERROR) &&
           !(strict && mon_report_count(report, MON_WARNING));
}

void mon_report_free(mon_report *report)
{
    mon_arena_free(&report->arena);
    *report = (mon_report){0};
}
