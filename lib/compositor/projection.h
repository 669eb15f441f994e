// Where a layer's floors lie on screen, and how they are coloured.
#ifndef MON_COMPOSITOR_PROJECTION_H
#define MON_COMPOSITOR_PROJECTION_H

#include <math.h>

#include "compositor/color_transform.h"

#define MON_RADIANS_PER_DEGREE (3.14159265358979323846 / 180)

typedef struct {
    double cosine, sine;
} mon_rotation;

// Both are rounded, so that quarter turns are exact and lose no pixel.
static inline mon_rotation mon_rotation_of(double degrees)
{
    double angle = fmod(degrees, 360) * MON_RADIANS_PER_DEGREE;
    return (mon_rotation){round(cos(angle) * 1e9) / 1e9, round(sin(angle) * 1e9) / 1e9};
}

// Floors further from the ground than this are not drawn.
#define MON_MAX_FLOOR (1 << 20)

// One floor of one layer. A layer without floors is its floor 0.
typedef struct {
    int floor;
    double base_z;
    double x, y, scale; // a point p of the layer lands at p * scale + (x, y)
    double element_scale;
    float opacity;              // as a group
    mon_color_transform global; // the global colours
    mon_color_transform color;  // fog, and then those
    mon_shading shading;        // of `color`, for the many elements that add nothing to it
} mon_slice;

// False if the height is not a number, or is out of reach.
bool mon_floor_of(const mon_layer *layer, float z, int *floor_number);

// The layer's global colour, and then the view's. `layer` may be NULL.
mon_color_transform mon_global_transform_of(const mon_view *view, const mon_layer *layer);

mon_slice mon_slice_of(const mon_view *view, int width, int height, const mon_layer *layer,
                       int floor_number);

#endif
