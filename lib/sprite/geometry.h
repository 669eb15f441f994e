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

// Default limits and tuning lengths are given for a cell 56 high. This is one for another height.
static inline double mon_scaled_length(int cell_height, double length)
{
    return length * cell_height / 56;
}

#endif
