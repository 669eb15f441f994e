// The space that an asset's frames are drawn in.
#ifndef MON_SPRITE_GEOMETRY_H
#define MON_SPRITE_GEOMETRY_H

#include "image/image.h"
#include "sprite/direction.h"

#define MON_MAX_CELL_SIDE 2048

typedef struct {
    mon_size cell;
    mon_point pivot; // the pixel corner of a cell on which the creature stands
    mon_rose directions;
} mon_geometry;

#endif
