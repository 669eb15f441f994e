// A part of one cell, such as the pixels that a finding is about.
#ifndef MON_SPRITE_SPOT_H
#define MON_SPRITE_SPOT_H

#include <stdbool.h>

#include "image/image.h"
#include "sprite/direction.h"

typedef struct {
    mon_direction direction;
    int frame;
    mon_rect area; // of the cell
    bool outline;  // only the silhouette's outermost pixels there are meant, and not all of them
} mon_spot;

#endif
