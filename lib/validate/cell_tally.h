// Counts the cells that share a fault, so that they make one finding and not one each.
#ifndef MON_VALIDATE_CELL_TALLY_H
#define MON_VALIDATE_CELL_TALLY_H

#include "base/memory.h"
#include "measure/profile.h"

typedef struct {
    int count;
    int of_direction[MON_DIRECTION_COUNT];
    bool has[MON_DIRECTION_COUNT][MON_MAX_FRAMES];
} mon_cell_tally;

void mon_cell_tally_add(mon_cell_tally *tally, mon_direction direction, int frame);

// Such as "frame 3 of every direction" or "W frames 2-4; E frame 3".
const char *mon_cell_tally_describe(mon_arena *arena, const mon_cell_tally *tally,
                                    const mon_profile *profile);

#endif
