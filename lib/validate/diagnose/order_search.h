// Finds the order in which a species' clips make the best sense. Each clip is evidence about
// itself, as a body that turns, and about the others, which start from a like stance. The search
// takes the best swap, turn or reversal, of one clip or of all, for as long as one gains enough.
#ifndef MON_VALIDATE_DIAGNOSE_ORDER_SEARCH_H
#define MON_VALIDATE_DIAGNOSE_ORDER_SEARCH_H

#include <stdbool.h>
#include <stddef.h>

#include "measure/direction_similarity.h"

typedef struct {
    // Given. The profile has 8 directions.
    const mon_profile *profile;
    mon_direction_similarity similarity;
    double swap_limit, turn_limit;
    bool is_reference; // only its pose is trusted to be symmetric
    // Found.
    bool corroborated; // it was changed to agree with other clips
    mon_order order;
    double swap_gain, turn_gain; // of the change that was made, or else of the best one refused
} mon_ordered_clip;

// Returns how good the result is, to compare with that of other views of the same clips.
double mon_order_search(mon_ordered_clip *clips, size_t count);

typedef enum { MON_IN_ORDER, MON_SWAPPED, MON_TURNED, MON_REVERSED, MON_SHUFFLED } mon_order_fault;

mon_order_fault mon_order_fault_of(const mon_order *order);
bool mon_order_equal(const mon_order *a, const mon_order *b);
// The direction at which the art now filed under `view` belongs.
mon_direction mon_order_place_of(const mon_order *order, mon_direction view);

#endif
