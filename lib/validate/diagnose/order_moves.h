// The ways in which a clip's directions get out of order. Tools disagree on where a list of
// directions starts and which way it turns, so turns and reversals go by places in the ring of the
// directions that the clip has. An order leaves those that it lacks as they are.
#ifndef MON_VALIDATE_DIAGNOSE_ORDER_MOVES_H
#define MON_VALIDATE_DIAGNOSE_ORDER_MOVES_H

#include <stdbool.h>

#include "measure/silhouette.h"

typedef enum { MON_IN_ORDER, MON_SWAPPED, MON_TURNED, MON_REVERSED, MON_SHUFFLED } mon_order_fault;

// Of 8 directions: 28 swaps, 7 turns, 8 reversals, and the order that changes nothing.
#define MON_MAX_MOVES (28 + 7 + 8 + 1)

// No change comes first, and smaller turns come before larger ones.
typedef struct {
    int count;
    mon_order items[MON_MAX_MOVES];
    mon_order_fault faults[MON_MAX_MOVES];
} mon_order_moves;

// The same directions in the order of the compass.
mon_rose mon_ring_of(const mon_rose *rose);
mon_order_moves mon_order_moves_of(const mon_rose *rose);
// Exchanging two opposite views of four is a swap, though it reverses them too.
mon_order_fault mon_order_fault_of(const mon_order *order, const mon_rose *rose);

// `order`, and then `move`.
mon_order mon_order_then(const mon_order *order, const mon_order *move);
mon_order mon_order_inverse(const mon_order *order);
// What `move` does to `rose`: nothing, if it would bring in a direction that the rose lacks.
mon_order mon_order_within(const mon_order *move, const mon_rose *rose);
bool mon_order_equal(const mon_order *a, const mon_order *b);
// The direction at which the art now filed under `view` belongs.
mon_direction mon_order_place_of(const mon_order *order, mon_direction view);

#define MON_HALF_TURN ((mon_order){{MON_N, MON_NE, MON_E, MON_SE, MON_S, MON_SW, MON_W, MON_NW}})

#endif
