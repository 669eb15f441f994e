#include "render/stride.h"

#include <math.h>
#include <stdlib.h>

#include "base/median.h"
#include "render/raster/projection.h"

// Of the planted vertices, those within this share of the height from the lowest bear the weight.
// The rest may belong to a foot that skims forward over the floor.
#define BEARING 0.01

enum { X, Y, Z };

double mon_floor_of_clip(const mon_posed_clip *clip)
{
    double lowest = INFINITY;
    for (int frame = 0; frame < clip->frame_count; frame++) {
        double low[3], high[3];
        mon_pose_bounds(&clip->frames[frame], low, high);
        lowest = fmin(lowest, low[Z]);
    }
    return lowest;
}

// The vertices that touch the floor and swing at least half as far as any that does. The rest of
// what touches it is dragged along, as a tail is.
static bool *find_feet(const mon_posed_clip *clip, double planted_under)
{
    size_t count = clip->frames->vertex_count;
    double *swings = mon_alloc(count, sizeof *swings);
    double widest = 0;
    for (size_t i = 0; i < count; i++) {
        float low[3] = {INFINITY, INFINITY, INFINITY}, high[3] = {-INFINITY, -INFINITY, -INFINITY};
        for (const mon_pose *pose = clip->frames; pose < clip->frames + clip->frame_count; pose++) {
            for (int axis = X; axis <= Z; axis++) {
                low[axis] = MON_MIN(low[axis], pose->positions[i][axis]);
                high[axis] = MON_MAX(high[axis], pose->positions[i][axis]);
            }
        }
        swings[i] = low[Z] <= planted_under ? MON_MAX(high[X] - low[X], high[Y] - low[Y]) : -1;
        widest = fmax(widest, swings[i]);
    }
    bool *feet = mon_alloc(count, sizeof *feet);
    for (size_t i = 0; i < count; i++)
        feet[i] = swings[i] >= widest / 2;
    free(swings);
    return feet;
}

typedef struct {
    const bool *feet; // by vertex
    double planted_under, height;
    double *slides[2]; // by step
    int steps;
    double usual[2]; // slide, once it is known
} gait;

// How high a vertex gets in a step; infinite if it cannot be bearing weight. A toe that is dragged
// along goes against the usual slide.
static double height_in_step(const gait *found, const mon_pose *now, const mon_pose *next,
                             size_t vertex)
{
    const float *from = now->positions[vertex], *to = next->positions[vertex];
    double along = (to[X] - from[X]) * found->usual[X] + (to[Y] - from[Y]) * found->usual[Y];
    return found->feet[vertex] && along >= 0 ? MON_MAX(from[Z], to[Z]) : INFINITY;
}

// Adds how far the feet slide from one pose to the next, if any is planted in both.
static void add_step(gait *found, const mon_pose *now, const mon_pose *next)
{
    double lowest = INFINITY;
    for (size_t i = 0; i < now->vertex_count; i++)
        lowest = fmin(lowest, height_in_step(found, now, next, i));
    if (lowest > found->planted_under)
        return;
    double sum[2] = {0}, bearing = 0;
    for (size_t i = 0; i < now->vertex_count; i++) {
        if (height_in_step(found, now, next, i) > lowest + BEARING * found->height)
            continue;
        bearing++;
        for (int axis = X; axis <= Y; axis++)
            sum[axis] += next->positions[i][axis] - now->positions[i][axis];
    }
    for (int axis = X; axis <= Y; axis++)
        found->slides[axis][found->steps] = sum[axis] / bearing;
    found->steps++;
}

// The usual step counts: a runner keeps its speed in the air, and a step in which one foot lands
// and the other lifts shows neither at rest.
void mon_find_stride(const mon_posed_clip *clip, double stride[2])
{
    stride[X] = stride[Y] = 0;
    for (int frame = 0; frame < clip->frame_count; frame++)
        if (clip->frames[frame].vertex_count != clip->frames->vertex_count)
            return;
    double low[3], high[3];
    mon_pose_bounds(clip->frames, low, high);
    double slides[2][MON_MAX_FRAMES];
    gait found = {.slides = {slides[X], slides[Y]},
                  .height = fmax(high[Z] - low[Z], fmax(high[X] - low[X], high[Y] - low[Y]) / 10)};
    found.planted_under = mon_floor_of_clip(clip) + MON_PLANTED * found.height;
    bool *feet = find_feet(clip, found.planted_under);
    found.feet = feet;
    // The first round finds which way they go.
    for (int round = 0; round < 2; round++) {
        found.steps = 0;
        for (int frame = 0; frame < clip->frame_count; frame++)
            add_step(&found, &clip->frames[frame], &clip->frames[(frame + 1) % clip->frame_count]);
        for (int axis = X; axis <= Y; axis++)
            found.usual[axis] = found.steps ? mon_median(slides[axis], (size_t)found.steps) : 0;
        if (clip->frame_count * hypot(found.usual[X], found.usual[Y]) <=
            MON_LEAST_STRIDE * found.height)
            break;
        for (int axis = X; axis <= Y; axis++)
            stride[axis] = -clip->frame_count * found.usual[axis];
    }
    free(feet);
}
