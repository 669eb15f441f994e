#include "adopt/models/stance.h"

#include <math.h>

#include "base/decimal.h"
#include "render/fit.h"
#include "render/stride.h"

// A vector counts as along an axis if it goes this many times as far along the axis as across it.
#define CLEAR_RATIO 2
// A body whose middle is this share of its size from the origin was not built to turn around the
// origin.
#define OFF_CENTRE 0.3
// A long, low creature is drawn lower than usual, so as to be no longer than this.
#define LONGEST_PX 96

enum { X, Y, Z };

// Whether `forward` settles the facing.
static bool faces(const double forward[2], double least, const char *reason, mon_model_guess *guess)
{
    int axis = fabs(forward[X]) > fabs(forward[Y]) ? X : Y;
    if (fabs(forward[axis]) <= fmax(least, CLEAR_RATIO * fabs(forward[1 - axis])))
        return false;
    guess->model.facing = axis == X ? (forward[X] > 0 ? MON_FACING_PLUS_X : MON_FACING_MINUS_X)
                                    : (forward[Y] > 0 ? MON_FACING_PLUS_Y : MON_FACING_MINUS_Y);
    guess->facing_reason = reason;
    return true;
}

static void find_facing(const mon_poses *poses, const mon_posed_clip *gait, double height,
                        mon_model_guess *guess)
{
    double stride[2] = {0};
    if (gait && !guess->flying)
        mon_find_stride(gait, stride);
    if (!(gait &&
          faces(gait->travel, MON_LEAST_STRIDE * height, "the way that it travels", guess)) &&
        !faces(stride, MON_LEAST_STRIDE * height, "the way that its feet push", guess))
        faces((double[]){poses->left[Y], -poses->left[X]}, 0, "its left and right bones", guess);
}

// To a thousandth of the height, or a little finer.
static double rounded(double length, double height)
{
    double unit = mon_decimal_unit(height, 4);
    return round(length / unit) * unit;
}

void mon_guess_stance(const mon_poses *poses, const mon_posed_clip *const *clips,
                      mon_model_guess *guess)
{
    mon_model *model = &guess->model;
    const mon_posed_clip *reference = clips[guess->reference];
    double low[3], high[3];
    mon_pose_bounds(reference->frames, low, high);
    double length = fmax(high[X] - low[X], high[Y] - low[Y]);
    double height = fmax(high[Z] - low[Z], length / 10);
    model->height_px = MON_USUAL_HEIGHT_PX;
    if (!(height > 0))
        return;
    bool has_gait = guess->reference == MON_WALK || guess->reference == MON_RUN;
    find_facing(poses, has_gait ? reference : NULL, height, guess);
    model->in_place = hypot(reference->travel[X], reference->travel[Y]) > MON_LEAST_STRIDE * height;

    // Feet are likelier to be flat on the floor in an idle than in any one frame of a walk.
    double floor_z = mon_floor_of_clip(guess->clips[MON_IDLE].frames ? clips[MON_IDLE] : reference);
    if (fabs(floor_z) > MON_PLANTED * height && !(guess->flying && floor_z > 0))
        model->origin[Z] = rounded(floor_z, height);
    for (int axis = X; axis <= Y; axis++)
        if (fabs(low[axis] + high[axis]) / 2 > OFF_CENTRE * fmax(length, height))
            model->origin[axis] = rounded((low[axis] + high[axis]) / 2, height);

    double shown =
        mon_pose_height(model, mon_catalog_defaults.camera.elevation_deg, reference->frames);
    model->height_px =
        (int)fmax(fmin(MON_USUAL_HEIGHT_PX, LONGEST_PX * shown / length), MON_LEAST_HEIGHT_PX);
}
