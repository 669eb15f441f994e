// Pixels that may not belong in a clip: specks, pinholes, and what is left of a background. Each is
// kept with the evidence against it, and the rules hold that to their limits.
#ifndef MON_MEASURE_FRAMES_BLEMISHES_H
#define MON_MEASURE_FRAMES_BLEMISHES_H

#include "base/records.h"
#include "measure/frames/key_colours.h"
#include "measure/frames/pieces.h"

typedef enum {
    MON_SPECK,
    MON_PINHOLE,
    // Patches of a key colour with the body on both sides.
    MON_PATCH_HIGH,     // in the upper half of the body
    MON_PATCH_LOW,      // in the lower half
    MON_PATCH_ON_FLOOR, // there too, with nothing under it
    MON_BLEMISH_KINDS,
} mon_blemish_kind;

typedef struct {
    mon_blemish_kind kind;
    int cell; // direction-major
    mon_rect bounds;
    double size_px;     // a speck's distance, a pinhole's depth, or a patch's area
    mon_key_colour key; // of a patch
    mon_rect *parts;    // exactly its pixels
    size_t part_count;
} mon_blemish;

typedef struct {
    double share; // of the rim, on the side that has least; 0 if there is little
    mon_key_colour key;
    bool sets_bounds; // without it, the bounding box would be smaller on every side
} mon_fringe;

typedef struct {
    mon_fringe fringe;
    int key_px[MON_KEY_COLOURS]; // how many pixels have each key colour
} mon_cell_keys;

// A zeroed one is empty and ready.
typedef struct {
    mon_arena arena;    // holds the rest
    mon_blemish *items; // the specks come last
    size_t count;
    mon_cell_keys *of_cell;
} mon_blemishes;

// Adds one that has the pixels of `piece`. The pointer lasts until the next is added.
mon_blemish *mon_blemishes_add(mon_blemishes *all, mon_blemish_kind kind, int cell,
                               const mon_pieces *pieces, const mon_mask_piece *piece);

// `bounds` grown to hold the specks of a cell that are at most `furthest_px` from the body.
mon_rect mon_blemishes_bounds(const mon_blemishes *all, int cell, double furthest_px,
                              mon_rect bounds);

void mon_blemishes_encode(const mon_blemishes *all, size_t cells, mon_buffer *bytes);
mon_blemishes mon_blemishes_decode(mon_reader *reader, size_t cells, mon_size cell);

#endif
