#include "validate/findings.h"

#include <stdlib.h>

#include "base/sort.h"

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

static int compare_findings(const void *left, const void *right)
{
    const mon_finding *a = *(mon_finding *const *)left;
    const mon_finding *b = *(mon_finding *const *)right;
    if (a->asset != b->asset)
        return !b->asset || (a->asset && a->asset < b->asset) ? -1 : 1;
    return (a->rule > b->rule) - (a->rule < b->rule);
}

void mon_findings_sort(mon_findings *findings)
{
    if (findings->count)
        mon_stable_sort(findings->items, findings->count, sizeof(mon_finding *), compare_findings);
}

void mon_findings_set_aside_accepted(mon_findings *findings)
{
    size_t kept = 0;
    const mon_finding *before = NULL;
    for (size_t i = 0; i < findings->count; i++) {
        mon_finding *finding = findings->items[i];
        bool follows = before && before->asset == finding->asset && before->rule == finding->rule;
        finding->ordinal = follows ? before->ordinal + 1 : 1;
        before = finding;
        if (finding->accepted_for)
            *MON_PUSH(&findings->arena, findings->accepted, findings->accepted_count) = finding;
        else
            findings->items[kept++] = finding;
    }
    findings->count = kept;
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
