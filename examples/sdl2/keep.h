// The level: a stone hall, and stairs that lead east to a wooden gallery.
#ifndef EXAMPLE_KEEP_H
#define EXAMPLE_KEEP_H

#include <monster_assets/compositor.h>

enum { FLOOR_HEIGHT = 56, STAIRS_WEST = 288, STAIRS_EAST = 400, STAIRS_Y = 128 };

void keep_build(mon_layer *world);

// How high the way is at `x`, for someone who takes the stairs.
float keep_height_at(float x);

#endif
