// Where cells lie in a sheet. Every layout is direction-major: all the frames of one direction,
// then all of the next. A "slot" is a direction's position in the sheet.
#ifndef MON_SPRITE_SHEET_H
#define MON_SPRITE_SHEET_H

#include "image/image.h"

typedef enum {
    MON_LAYOUT_COLUMN, // one cell wide
    MON_LAYOUT_ROW,    // one cell high
    MON_LAYOUT_GRID,   // a row for each direction
    MON_LAYOUT_WRAP,   // rows filled up to a width; the last may end in blank cells
    MON_LAYOUT_COUNT,
} mon_layout;

extern const char *const mon_layout_names[MON_LAYOUT_COUNT];

// What a sheet of that layout is, to follow "a" in a message.
const char *mon_layout_noun(mon_layout layout);

typedef struct {
    mon_layout layout;
    mon_size cell;
    int directions;
    int frames;
    int max_width; // of a wrapped row, which holds one cell even if that is wider
} mon_sheet_shape;

// How many cells a full row has.
int mon_sheet_columns(mon_sheet_shape shape);
mon_size mon_sheet_size(mon_sheet_shape shape);
mon_rect mon_sheet_cell(mon_sheet_shape shape, int slot, int frame);

#endif
