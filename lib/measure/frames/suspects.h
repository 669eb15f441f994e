// The measures that make up a clip's motion, and the list of suspects that they fill.
#ifndef MON_MEASURE_FRAMES_SUSPECTS_H
#define MON_MEASURE_FRAMES_SUSPECTS_H

#include "measure/frames/footage.h"
#include "measure/frames/slip.h"

typedef struct {
    mon_slip *items;
    size_t count;
    mon_arena arena;
} mon_suspects;

// Adds a slip of that view and frame, for the caller to describe further.
mon_slip *mon_suspects_add(mon_suspects *suspects, const mon_footage *footage, int view, int frame,
                           double score);

// Scores are in pixels: the displacement that is beyond doubt.
void mon_find_jitter(const mon_footage *footage, mon_suspects *suspects);
// Scores are the logarithm of how many times nearer a frame would be to its neighbours.
void mon_find_wrong_facings(const mon_footage *footage, mon_suspects *suspects);
// Scores are sums of such logarithms.
void mon_find_exchanges(const mon_footage *footage, mon_suspects *suspects);

mon_seam mon_seam_measure(const mon_footage *footage);

// Fewer frames or directions leave too little to compare an order with.
#define MON_EXCHANGE_MIN_FRAMES 5
#define MON_EXCHANGE_MIN_DIRECTIONS 3

#endif
