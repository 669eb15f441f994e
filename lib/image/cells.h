// Many images of one size, such as the frames of a clip. While they are small, all are in memory.
// Those of HD art would take hundreds of megabytes, so their visible parts wait in a scratch file
// and only a few are in memory at a time. One thread uses them at a time.
#ifndef MON_IMAGE_CELLS_H
#define MON_IMAGE_CELLS_H

#include "image/image.h"

// How many of the views that were last asked for stay valid.
#define MON_CELLS_AT_HAND 4

typedef struct mon_cells mon_cells;

// They start out transparent.
mon_cells *mon_cells_new(mon_size size, int count);
// Accepts NULL.
void mon_cells_free(mon_cells *cells);

// Copies `area` of `image` to `at` in a cell, as mon_image_copy() does. Returns whether all of it
// lies in the cell; the rest is left out. No pixel is put twice, nor after a cell has been read.
bool mon_cells_put(mon_cells *cells, int index, mon_point at, const mon_image *image,
                   mon_rect area);

// The cell's pixels, which stay the property of `cells`.
mon_image mon_cells_view(mon_cells *cells, int index);
// All of them one above another if they are in memory, or else a zeroed image.
mon_image mon_cells_column(const mon_cells *cells);
// Copies as many rows of the cell as `to` is high, from row `top` on, to column `x` of `to`, which
// is transparent there.
void mon_cells_copy_rows(mon_cells *cells, int index, int top, mon_image *to, int x);

#endif
