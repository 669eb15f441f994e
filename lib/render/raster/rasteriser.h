// Draws a pose's triangles at 4 by 4 samples to a pixel, and decides each pixel by their vote.
// Vertices are snapped to 1/64 px, so that coverage is exact integer arithmetic: neighbouring
// triangles leave no crack, and a pose draws the same wherever the pivot is. Only the nearest
// triangle of each sample is found at first, so nothing that is hidden is ever shaded.
#ifndef MON_RENDER_RASTER_RASTERISER_H
#define MON_RENDER_RASTER_RASTERISER_H

#include "render/raster/paint.h"
#include "render/raster/projection.h"

// One pose, and the memory to draw it in. It is for one thread.
typedef struct mon_rasteriser mon_rasteriser;

// `size` is that of the cells. The result lives in `arena`.
mon_rasteriser *mon_rasteriser_new(mon_arena *arena, const mon_paint *paint, const mon_pose *pose,
                                   mon_size size);

// What the passes need to know of a surface.
typedef struct {
    float normal[3]; // right, up and toward the viewer; about a unit long
    mon_rgba glow;
    int material;
} mon_surface_facts;

// Fills a cell's `surfaces`, by row, and their `facts` unless that is NULL. Both sides of a
// triangle are drawn.
void mon_rasterise(mon_rasteriser *rasteriser, const mon_projection *view, mon_point pivot,
                   mon_surface *surfaces, mon_surface_facts *facts);

#endif
