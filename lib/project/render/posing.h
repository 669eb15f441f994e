// From a species of the catalog to a job for Blender, and from the poses back to its clips.
#ifndef MON_PROJECT_RENDER_POSING_H
#define MON_PROJECT_RENDER_POSING_H

#include "render/blender/job.h"
#include "render/fit.h"
#include "render/recipe.h"

// Fails if the model's file is missing. To pose, every clip is asked for, since the fit and the
// next run need them. To light, only the wanted ones are, and `posed` has been fitted; otherwise it
// need have only its species.
bool mon_species_job(mon_recipes *recipes, const mon_posed_species *posed, mon_blender_task task,
                     mon_blender_job *job, mon_error *error);

// Sets `clips`. Fails if a clip that is needed has no action, or nothing to draw.
bool mon_find_posed_clips(mon_recipes *recipes, mon_posed_species *posed, mon_error *error);

#endif
