// The timing of the animated line-up. In one lap every species turns full circle and plays its
// reference clip a whole number of times, so the picture loops with no jump. The lap's length is
// the one that bends their speeds least.
#ifndef MON_REVIEW_PREVIEW_TURNTABLE_H
#define MON_REVIEW_PREVIEW_TURNTABLE_H

#include "catalog/catalog.h"

// Browsers play frames of 10 ms or less slowly, so time moves in ticks of 20.
enum { MON_TICKS_PER_SECOND = 50 };

typedef struct {
    int slot;
    int frame;
} mon_turntable_cell;

int mon_turntable_lap_ticks(const mon_catalog *catalog);
// All species turn through `rose` together. One that lacks a direction shows its nearest, as it
// would in a game.
mon_turntable_cell mon_turntable_cell_at(const mon_asset *asset, const mon_rose *rose,
                                         int lap_ticks, int tick);

#endif
