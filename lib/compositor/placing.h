// Turns one element into the draws that show it, or finds that none would.
#ifndef MON_COMPOSITOR_PLACING_H
#define MON_COMPOSITOR_PLACING_H

#include "compositor/projection.h"
#include "compositor/state.h"

typedef struct {
    mon_compositor *compositor;
    mon_draw_list *list; // for the view's size, and to count what is left out
    const mon_layer *layer;
    mon_slice slice;
} mon_placing;

// Appends to the compositor's `unsorted`. False if memory runs out.
bool mon_place(const mon_placing *placing, const mon_element *element);

#endif
