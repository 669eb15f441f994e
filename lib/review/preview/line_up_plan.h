// What the still and the animated line-up take from the reference clips of all species. These may
// differ in cell and directions, but are drawn at one zoom, so that their sizes can be compared.
#ifndef MON_REVIEW_PREVIEW_LINE_UP_PLAN_H
#define MON_REVIEW_PREVIEW_LINE_UP_PLAN_H

#include "review/tile.h"

// The side of a cell that stands for them all, when the zoom and the lettering are chosen.
int mon_line_up_side(const mon_catalog *catalog);

// The directions that any reference clip has, in the catalog's order.
mon_rose mon_line_up_directions(const mon_catalog *catalog);

#endif
