// Renders what is due, a Blender for each species, and commits the art, the rigs and the lock
// together. After a failure or an interrupt, all of them are as they were.
#ifndef MON_PROJECT_RENDER_JOB_H
#define MON_PROJECT_RENDER_JOB_H

#include <stdbool.h>

#include "project/project.h"
#include "render/plan.h"

typedef struct {
    mon_selection selection;
    const char *blender; // or NULL to look for it
    bool force;
    bool rigs_only; // build the .blend files of rig scripts, and render nothing
} mon_render_options;

// Lives as long as the project.
typedef struct {
    mon_clip_plan *clips; // by asset
    const char **rigs;    // the .blend files written
    size_t rig_count;
} mon_render_result;

// Blender is not needed, or looked for, if nothing is due.
bool mon_render(mon_project *project, const mon_render_options *options, mon_render_result *result,
                mon_error *error);

#endif
