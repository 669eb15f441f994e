// The orthographic camera's view of a model that is turned to one direction. Nothing in raster/
// calls libm but for sqrt(), which is exact, so every machine draws the same pixels.
#ifndef MON_RENDER_RASTER_PROJECTION_H
#define MON_RENDER_RASTER_PROJECTION_H

#include "catalog/catalog.h"
#include "render/raster/poses.h"

enum { MON_AXIS_RIGHT, MON_AXIS_DOWN, MON_AXIS_AWAY, MON_AXIS_COUNT };

typedef struct {
    float origin[3];
    float axes[MON_AXIS_COUNT][3]; // in the model's space, and as long as a unit of it is in pixels
    float light[3];                // toward it, in the model's space
} mon_projection;

mon_projection mon_projection_of(const mon_model *model, double elevation_deg, double px_per_unit,
                                 mon_direction direction);

// The same view of the model pressed straight down onto the floor.
mon_projection mon_shadow_projection(const mon_model *model, double elevation_deg,
                                     double px_per_unit, mon_direction direction);

// In pixels from the pivot.
static inline float mon_projected(const mon_projection *view, int axis, const float position[3])
{
    const float *along = view->axes[axis];
    return (position[0] - view->origin[0]) * along[0] + (position[1] - view->origin[1]) * along[1] +
           (position[2] - view->origin[2]) * along[2];
}

enum { MON_EDGE_LEFT, MON_EDGE_RIGHT, MON_EDGE_TOP, MON_EDGE_BOTTOM, MON_EDGE_COUNT };

// How far a pose lies from the pivot toward each edge, in pixels. It is negative if all of the pose
// is on the other side, and -INFINITY if the pose is empty.
typedef struct {
    float to[MON_EDGE_COUNT];
} mon_extent;

mon_extent mon_pose_extent(const mon_projection *view, const mon_pose *pose);

// The corners of the box around a pose, in the model's units. Both are zeroes if it is empty.
void mon_pose_bounds(const mon_pose *pose, double low[3], double high[3]);

#endif
