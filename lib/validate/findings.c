#include "validate/findings.h"

#include <stdint.h>
#include <stdlib.h>

mon_measure mon_measure_make(const mon_gauge *gauge, double value, double limit)
{
    mon_measure measure = {
        .gauge = gauge, .value = mon_rounded(value), .limit = mon_rounded(limit)};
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

void mon_findings_add(mon_findings *findings, mon_finding *finding)
{
    *MON_PUSH(&findings->arena, findings->items, findings->count) = finding;
}

void mon_findings_merge(mon_findings *findings, mon_findings *from)
{
    for (size_t i = 0; i < from->count; i++)
        mon_findings_add(findings, from->items[i]);
    for (size_t i = 0; i < from->measure_count; i++)
        *MON_PUSH(&findings->arena, findings->measures, findings->measure_count) =
            from->measures[i];
    mon_arena_adopt(&findings->arena, &from->arena);
    *from = (mon_findings){0};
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

void mon_findings_sort(mon_findings *findings)
{
    ranked *ranks = mon_alloc(findings->count, sizeof *ranks);
    for (size_t i = 0; i < findings->count; i++) {
        mon_finding *finding = findings->items[i];
        ranks[i] = (ranked){{finding->asset ? finding->asset->index : SIZE_MAX, finding->rule, i},
                            finding};
    }
    qsort(ranks, findings->count, sizeof *ranks, compare_ranks);
    for (size_t i = 0; i < findings->count; i++)
        findings->items[i] = ranks[i].finding;
    free(ranks);
}

size_t mon_findings_count(const mon_findings *findings, mon_severity severity)
{
    size_t count = 0;
    for (size_t i = 0; i < findings->count; i++)
        count += findings->items[i]->severity == severity;
    return count;
}

bool mon_findings_pass(const mon_findings *findings, bool strict)
{
    return !mon_findings_count(findings, MON_ERROR) &&
           !(strict && mon_findings_count(findings, MON_WARNING));
}

void mon_findings_free(mon_findings *findings)
{
    mon_arena_free(&findings->arena);
    *findings = (mon_findings){0};
}
