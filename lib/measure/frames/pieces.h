// The connected parts of a mask, and of the gaps in it. They are found from its runs, so the cost
// follows the length of the outline and not the area.
#ifndef MON_MEASURE_FRAMES_PIECES_H
#define MON_MEASURE_FRAMES_PIECES_H

#include "image/mask.h"

#define MON_NO_RUN (-1)

typedef struct {
    int y, start, end; // `end` is just past its last pixel
    int piece;
    int next; // of the same piece, in reading order, or MON_NO_RUN
} mon_mask_run;

typedef struct {
    int area;
    mon_rect bounds;
    int first_run;
    bool is_open; // a gap that leads out of the silhouette
} mon_mask_piece;

// A zeroed one is ready. Filling it again reuses its memory.
typedef struct {
    mon_mask_run *runs; // in reading order
    mon_mask_piece *items;
    int run_count, count, capacity;
} mon_pieces;

// Pixels that touch at a corner are joined. `bounds` holds all that are set.
void mon_pieces_find(mon_pieces *pieces, mon_mask mask, mon_rect bounds);

// The spaces between the runs of `solid`. Those that touch only at a corner are apart.
void mon_pieces_find_gaps(mon_pieces *gaps, const mon_pieces *solid);

void mon_pieces_free(mon_pieces *pieces);

#endif
