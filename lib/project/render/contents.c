#include "project/render/contents.h"

#include "project/render/pose_cache.h"
#include "project/render/posing.h"

bool mon_species_contents(mon_project *project, const mon_species *species, const char *blender,
                          mon_model_contents *contents, mon_error *error)
{
    mon_recipes recipes = {.arena = &project->arena, .catalog = &project->catalog};
    mon_blender program = {.requested = blender, .cores = project->jobs};
    mon_species without_clips = *species;
    without_clips.asset_count = 0;
    mon_blender_job job = {0};
    mon_poses poses;
    bool found = mon_pose_cache_load(&recipes, species, &poses) ||
                 (mon_species_job(&recipes, &(mon_posed_species){.species = &without_clips},
                                  MON_TASK_POSE, &job, error) &&
                  mon_blender_run(&program, &job, 1, MON_STOP_AT_REFUSAL, error) &&
                  mon_job_take_poses(&job, &poses, error));
    if (found)
        *contents = mon_model_contents_of(&project->arena, &poses);
    mon_poses_free(&poses);
    mon_blender_job_free(&job);
    mon_blender_close(&program);
    return found;
}
