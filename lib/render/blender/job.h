// What Blender is asked to do with one model, and what it leaves. monster_blender/job.py reads it.
#ifndef MON_RENDER_BLENDER_JOB_H
#define MON_RENDER_BLENDER_JOB_H

#include "catalog/catalog.h"
#include "render/blender/blender.h"
#include "render/raster/poses.h"

typedef enum {
    MON_TASK_LOAD, // which only runs a rig
    MON_TASK_POSE,
    MON_TASK_LIGHT, // Cycles renders each cell
} mon_blender_task;

// The paths of `model` and of its actions are as they are spelled on disk.
mon_blender_job mon_job_new(mon_blender_task task, const mon_model *model);

typedef struct {
    const char *key; // by which its poses are found
    const char *name;
    mon_action action;
    int frames;
    bool loop;
} mon_job_clip;

// `canvas` is only for MON_TASK_LIGHT, and is otherwise NULL.
void mon_job_add_clip(mon_blender_job *job, mon_job_clip clip, const mon_geometry *canvas);
// For MON_TASK_LIGHT.
void mon_job_add_camera(mon_blender_job *job, const mon_model *model, mon_camera camera,
                        double px_per_unit);

// Moves the result of MON_TASK_POSE to `poses`. Free those whether or not this succeeds.
bool mon_job_take_poses(mon_blender_job *job, mon_poses *poses, mon_error *error);
// Appends the .blend file that a rig made, in a job that was not to light it.
bool mon_job_read_rig(const mon_blender_job *job, mon_buffer *blend, mon_error *error);
// The samples of one cell, from MON_TASK_LIGHT.
bool mon_job_read_samples(const mon_blender_job *job, const char *clip, int frame, int slot,
                          mon_image *samples, mon_error *error);

#endif
