// How large a picture draws its art. Small art is enlarged and HD art is reduced, both by whole
// numbers. Only a picture knows its own size, so it is laid out at one zoom after another until it
// fits, which needs none of the art.
#ifndef MON_REVIEW_ZOOM_H
#define MON_REVIEW_ZOOM_H

#include <stdbool.h>

#include "base/error.h"
#include "base/memory.h"
#include "image/image.h"

#define MON_MAX_ZOOM 64
// Eight tiles of this side, abreast, fit a full-HD screen.
#define MON_GOOD_TILE_SIDE 192

// One of the two is 1.
typedef struct {
    int times;
    int reduction;
} mon_zoom;

// The zoom that suits a cell whose longer side is `side`. It reduces by as much of `reduction` as
// leaves the cell large enough to make out.
mon_zoom mon_zoom_for_side(int side, int reduction);

typedef struct {
    int asked;     // by --zoom; 0 leaves the choice open
    int side;      // the longer side of the cell that the zoom is to suit
    mon_size good; // large cells are reduced to bring the picture within this
    // Gives the picture's size. The last call has the zoom that is chosen.
    mon_size (*lay_out)(void *picture, mon_zoom zoom);
    void *picture;
} mon_zoom_choice;

// Chooses the zoom, and makes a canvas of the picture's size. Fails with MON_ERROR_LIMIT if that is
// past MON_IMAGE_MAX_PIXELS.
bool mon_zoom_choose(mon_zoom_choice choice, mon_image *canvas, mon_error *error);

// `caption`, which may be "", and after it any reduction: "8 frames, reduced to 1/3 size".
const char *mon_zoom_caption(mon_arena *arena, const char *caption, mon_zoom zoom);

#endif
