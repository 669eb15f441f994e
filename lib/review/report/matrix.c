#include <math.h>

#include "os/threads.h"
#include "review/report/report.h"
#include "validate/rules/silhouette_iou.h"

#define MOST_SPECIES 1000

typedef struct {
    const mon_asset *reference;
    mon_likeness likeness;
    bool is_judged;
    // With each species before it. An IoU is NAN if the two have no direction in common.
    double *ious;
    char *verdicts;
} matrix_row;

static bool meet(const matrix_row *a, const matrix_row *b)
{
    return a->likeness.drawn.directions & b->likeness.drawn.directions;
}

// An error about empty cells hides a clip from the other rules.
static bool is_judged(const mon_asset *reference, const mon_findings *findings)
{
    for (size_t i = 0; i < findings->count; i++) {
        const mon_finding *finding = findings->items[i];
        if (finding->asset == reference && finding->rule == MON_RULE_EMPTY_CELL &&
            finding->severity == MON_ERROR)
            return false;
    }
    return reference->rules[MON_RULE_SILHOUETTE_IOU].severity != MON_OFF;
}

static char judge(matrix_row *own, matrix_row *other, double *iou)
{
    *iou = NAN;
    if (!meet(own, other))
        return '?';
    const mon_likeness *first = mon_likeness_beside(NULL, &own->likeness, &other->likeness);
    const mon_likeness *second = mon_likeness_beside(NULL, &other->likeness, &own->likeness);
    bool judged = own->is_judged && other->is_judged &&
                  own->reference->species->original != other->reference->species->original;
    mon_pair_verdict verdict = {0};
    if (judged)
        verdict = mon_judge_silhouettes(own->reference, first, other->reference, second);
    if (!verdict.measure.failed) {
        *iou = mon_figure_iou(&first->drawn, &second->drawn, 0);
        return judged ? '-' : '?';
    }
    *iou = verdict.measure.value;
    if (verdict.resized)
        return 'r';
    return mon_severity_names[verdict.severity][0];
}

static bool fill_row(void *context, size_t row, mon_error *error)
{
    (void)error;
    matrix_row *rows = context;
    for (size_t column = 0; column < row; column++)
        rows[row].verdicts[column] = judge(&rows[row], &rows[column], &rows[row].ious[column]);
    return true;
}

// It narrows each likeness for every pair, so that the threads only read them.
static matrix_row *make_rows(mon_arena *arena, const mon_report_content *content)
{
    size_t count = content->species_count;
    matrix_row *rows = MON_NEW(arena, matrix_row, count);
    for (size_t i = 0; i < count; i++) {
        const mon_asset *reference = content->species[i]->reference;
        rows[i] =
            (matrix_row){reference, mon_likeness_make(arena, &content->profiles[reference->index]),
                         is_judged(reference, content->findings), MON_NEW(arena, double, count),
                         MON_NEW(arena, char, count)};
    }
    for (matrix_row *own = rows; own < rows + count; own++)
        for (const matrix_row *other = rows; other < rows + count; other++)
            if (meet(own, other))
                mon_likeness_beside(arena, &own->likeness, &other->likeness);
    return rows;
}

void mon_report_add_matrix(cJSON *data, const mon_report_content *content)
{
    size_t count = content->species_count;
    if (count > MOST_SPECIES) {
        mon_json_add_text(data, "iou", NULL);
        mon_json_add_text(data, "verdicts", NULL);
        return;
    }
    mon_arena arena = {0};
    matrix_row *rows = make_rows(&arena, content);
    mon_error unused;
    (void)mon_parallel_for(count, content->jobs, fill_row, rows, &unused);

    cJSON *ious = mon_json_add_array(data, "iou");
    cJSON *verdicts = mon_json_add_array(data, "verdicts");
    for (size_t row = 0; row < count; row++) {
        cJSON *values = mon_json_add_array(ious, NULL);
        for (size_t column = 0; column < row; column++)
            mon_json_add_number(values, NULL, round(1000 * rows[row].ious[column]));
        mon_json_add_text(verdicts, NULL, rows[row].verdicts);
    }
    mon_arena_free(&arena);
}
