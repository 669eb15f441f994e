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

typedef struct {
    double width, height;
} mon_extent;

// The size that its anchor is a share of. A monster has none.
mon_extent mon_extent_of(const mon_element *element);

typedef struct {
    double top, bottom;
} mon_span;

// The y in its layer of its highest and lowest corners, before `z` lifts it. For a monster, both
// are its pivot's.
mon_span mon_span_of(const mon_slice *slice, const mon_element *element);

#endif
