// The direction that stands in for one that a sheet lacks.
#ifndef MON_COMPOSITOR_COMPASS_H
#define MON_COMPOSITOR_COMPASS_H

#include <stdlib.h>

#include "compositor/state.h"

// Directions as MON_COMPASS_* values.
typedef struct {
    const uint8_t *points;
    int count;
} mon_compass_list;

static inline mon_compass_list mon_own_directions(const mon_sheet_desc *desc)
{
    const int most = sizeof desc->compass;
    return (mon_compass_list){desc->compass, desc->directions < most ? desc->directions : most};
}

// The list that a monster element's `direction` is an index into.
static inline mon_compass_list mon_counted_directions(const mon_loaded_sheet *sheet)
{
    return sheet->extras.size ? (mon_compass_list){sheet->extras.compass, sheet->extras.directions}
                              : mon_own_directions(sheet->desc);
}

static inline int mon_steps_between(int a, int b)
{
    int steps = abs(a - b) % 8;
    return steps < 4 ? steps : 8 - steps;
}

// tests/nearest_direction_cases.inc holds this and the generated header to one answer.
static inline int mon_nearest_in(mon_compass_list list, int point)
{
    int nearest = 0;
    for (int i = 1; i < list.count; i++)
        if (mon_steps_between(list.points[i], point) <
            mon_steps_between(list.points[nearest], point))
            nearest = i;
    return nearest;
}

#endif
