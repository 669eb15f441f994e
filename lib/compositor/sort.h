// Orders a layer's draws. A radix sort is stable, so ties never flicker, and it is linear.
#ifndef MON_COMPOSITOR_SORT_H
#define MON_COMPOSITOR_SORT_H

#include <string.h>

#include "compositor/state.h"

// Bits that compare as the number does.
static inline uint32_t mon_sortable(float value)
{
    uint32_t bits = 0;
    value += 0.0F; // -0 becomes 0
    memcpy(&bits, &value, sizeof bits);
    return bits >> 31 ? ~bits : bits | 0x80000000U;
}

// Returns whichever of the two arrays holds the result.
const mon_sort_key *mon_sort(mon_sort_key *keys, mon_sort_key *spare, size_t count);

#endif
