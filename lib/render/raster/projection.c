#include "render/raster/projection.h"

#include <math.h>

#define PI 3.14159265358979323846
#define COS_45 0.7071067811865476
// Seen from the side, a true shadow would have no height.
#define LEAST_SHADOW_DEG 10

// From the upper left, and a little in front, as in monster_blender/lit.py.
static const double light[3] = {-0.45, -0.55, 0.7};

// By its series, for up to a quarter turn: libms differ in the last bit.
static double sine_of(double degrees)
{
    double x = degrees * PI / 180;
    double sum = 1;
    for (int n = 12; n > 0; n--)
        sum = 1 - sum * x * x / (2 * n * (2 * n + 1));
    return x * sum;
}

mon_projection mon_projection_of(const mon_model *model, double elevation_deg, double px_per_unit,
                                 mon_direction direction)
{
    static const double cosines[8] = {1, COS_45, 0, -COS_45, -1, -COS_45, 0, COS_45};
    // In eighths of a turn, counter-clockwise from above.
    int turn = (2 * (int)model->facing - (int)direction + 8) % 8;
    double c = cosines[turn], s = cosines[(turn + 6) % 8];
    double rise = sine_of(elevation_deg), run = sine_of(90 - elevation_deg);
    const double axes[MON_AXIS_COUNT][3] = {
        {c, -s, 0}, {-s * rise, -c * rise, -run}, {s * run, c * run, -rise}};
    const double to_light[3] = {c * light[0] + s * light[1], c * light[1] - s * light[0], light[2]};
    double length = sqrt(light[0] * light[0] + light[1] * light[1] + light[2] * light[2]);
    mon_projection view;
    for (int i = 0; i < 3; i++) {
        view.origin[i] = (float)model->origin[i];
        view.light[i] = (float)(to_light[i] / length);
        for (int axis = 0; axis < MON_AXIS_COUNT; axis++)
            view.axes[axis][i] = (float)(axes[axis][i] * px_per_unit);
    }
    return view;
}

mon_projection mon_shadow_projection(const mon_model *model, double elevation_deg,
                                     double px_per_unit, mon_direction direction)
{
    mon_projection view =
        mon_projection_of(model, fmax(elevation_deg, LEAST_SHADOW_DEG), px_per_unit, direction);
    view.axes[MON_AXIS_DOWN][2] = 0;
    return view;
}

mon_extent mon_pose_extent(const mon_projection *view, const mon_pose *pose)
{
    float left = INFINITY, right = -INFINITY, top = INFINITY, bottom = -INFINITY;
    for (size_t i = 0; i < pose->vertex_count; i++) {
        float x = mon_projected(view, MON_AXIS_RIGHT, pose->positions[i]);
        float y = mon_projected(view, MON_AXIS_DOWN, pose->positions[i]);
        left = MON_MIN(left, x);
        right = MON_MAX(right, x);
        top = MON_MIN(top, y);
        bottom = MON_MAX(bottom, y);
    }
    return (mon_extent){{-left, right, -top, bottom}};
}

void mon_pose_bounds(const mon_pose *pose, double low[3], double high[3])
{
    for (int axis = 0; axis < 3; axis++) {
        low[axis] = high[axis] = pose->vertex_count ? pose->positions[0][axis] : 0;
        for (size_t i = 0; i < pose->vertex_count; i++) {
            low[axis] = MON_MIN(low[axis], pose->positions[i][axis]);
            high[axis] = MON_MAX(high[axis], pose->positions[i][axis]);
        }
    }
}
