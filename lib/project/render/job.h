// Renders what is due: Blender poses what the cache lacks, and the toon look is drawn from the
// poses. After a failure or an interrupt, the art, the rigs and the lock are as they were.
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

// Blender is not looked for unless something is due that needs it.
bool mon_render(mon_project *project, const mon_render_options *options, mon_render_result *result,
                mon_error *error);

#endif
