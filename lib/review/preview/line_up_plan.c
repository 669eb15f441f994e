#include "review/preview/line_up_plan.h"

int mon_line_up_side(const mon_catalog *catalog)
{
    int sum = 0;
    int largest = 0;
    for (size_t i = 0; i < catalog->species_count; i++) {
        int side = mon_longer_side(catalog->species[i].reference->geometry);
        sum += side;
        largest = MON_MAX(largest, side);
    }
    int mean = sum / MON_MAX(1, (int)catalog->species_count);
    // One giant must not make all the rest tiny, so its tile may be three times the usual size.
    return MON_MAX(mean, largest / 3);
}

mon_rose mon_line_up_directions(const mon_catalog *catalog)
{
    mon_rose used = {0};
    for (int slot = 0; slot < catalog->directions.count; slot++) {
        mon_direction direction = catalog->directions.order[slot];
        for (size_t i = 0; i < catalog->species_count; i++)
            if (mon_rose_slot(&catalog->species[i].reference->geometry.directions, direction) >=
                0) {
                used.order[used.count++] = direction;
                break;
            }
    }
    return used;
}
