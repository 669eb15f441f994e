// Makes the art of a fitted species' clips: from its poses for the toon look, and from Cycles'
// samples for the lit one. No pixel depends on the number of threads.
#ifndef MON_RENDER_DRAW_H
#define MON_RENDER_DRAW_H

#include "os/progress.h"
#include "render/blender/blender.h"
#include "render/fit.h"

// `art` is by the species' clips, and starts zeroed. Free it whether or not these succeed. Both
// fail if a clip comes out blank. `progress` is advanced for each cell.
bool mon_draw_toon(const mon_posed_species *posed, int jobs, mon_progress *progress, mon_image *art,
                   mon_error *error);
// `job` has lit the wanted clips. The poses are not read.
bool mon_draw_lit(const mon_posed_species *posed, const mon_blender_job *job, mon_image *art,
                  mon_error *error);

// The cell whose size decides where the toon look draws shadow lines. It is the reference clip's,
// so that all clips get the same lines. It is zeroed for `cell: auto`, which uses the model's
// height.
mon_size mon_shading_cell(const mon_species *species);

#endif
