#include <math.h>

#include "measure/lookalike.h"
#include "os/threads.h"
#include "review/report/report.h"

#define MOST_SPECIES 1000

typedef struct {
    mon_likeness *likenesses;
    double **rows;
} matrix;

static bool fill_row(void *context, size_t row, mon_error *error)
{
    (void)error;
    const matrix *all = context;
    const mon_likeness *own = &all->likenesses[row];
    // The rule passes over a blank clip, so two of them are not alike.
    for (size_t column = 0; column < row && own->drawn.mass; column++)
        all->rows[row][column] = mon_figure_iou(&own->drawn, &all->likenesses[column].drawn, 0);
    return true;
}

void mon_report_add_matrix(cJSON *data, const mon_report_content *content)
{
    size_t count = content->species_count;
    if (count > MOST_SPECIES) {
        mon_json_add_text(data, "iou", NULL);
        return;
    }
    mon_arena arena = {0};
    matrix all = {MON_NEW(&arena, mon_likeness, count), MON_NEW(&arena, double *, count)};
    for (size_t row = 0; row < count; row++) {
        const mon_asset *reference = content->species[row]->reference;
        all.likenesses[row] = mon_likeness_make(&arena, &content->profiles[reference->index]);
        all.rows[row] = MON_NEW(&arena, double, count);
    }
    mon_error unused;
    (void)mon_parallel_for(count, content->jobs, fill_row, &all, &unused);

    cJSON *rows = mon_json_add_array(data, "iou");
    for (size_t row = 0; row < count; row++) {
        cJSON *values = mon_json_add_array(rows, NULL);
        for (size_t column = 0; column < row; column++)
            if (all.likenesses[row].drawn.directions & all.likenesses[column].drawn.directions)
                mon_json_add_number(values, NULL, round(1000 * all.rows[row][column]));
            else
                mon_json_add_text(values, NULL, NULL);
    }
    mon_arena_free(&arena);
}
