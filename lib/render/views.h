// Rasterises every frame of a species' clips in every direction, on several threads. The colour
// art and the passes are both made from these views.
#ifndef MON_RENDER_VIEWS_H
#define MON_RENDER_VIEWS_H

#include "render/fit.h"
#include "render/raster/rasteriser.h"

// One frame of one clip, in one direction.
typedef struct {
    size_t clip;
    mon_direction direction;
    mon_rect cell; // where it goes in the clip's art
    mon_surface *surfaces;
    mon_surface_facts *facts;   // NULL unless the job `needs_facts`
    mon_rasteriser *rasteriser; // to draw the same pose with another projection
} mon_pose_view;

typedef struct {
    const mon_posed_species *posed; // after mon_fit()
    const mon_paint *paint;
    const bool *clips; // which of the species' clips to draw
    bool needs_facts;
    // Called for each view, from any thread. It may overwrite the view's surfaces.
    void (*use)(const void *context, const mon_pose_view *view);
    const void *context;
} mon_views_job;

// Fails only if the user interrupts it.
bool mon_draw_views(mon_views_job job, int threads, mon_error *error);

#endif
