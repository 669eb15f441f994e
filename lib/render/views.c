#include "render/views.h"

#include "os/interrupt.h"
#include "os/threads.h"
#include "render/blender/blender.h"

// A thread draws all the directions of one pose, since they share a rasteriser.
typedef struct {
    const mon_views_job *job;
    size_t clip;
    int frame;
} pose_task;

static bool draw_pose(void *tasks, size_t index, mon_error *error)
{
    pose_task task = ((const pose_task *)tasks)[index];
    const mon_views_job *job = task.job;
    const mon_posed_species *posed = job->posed;
    const mon_geometry *canvas = &posed->canvases[task.clip];
    const mon_pose *pose = &posed->clips[task.clip]->frames[task.frame];
    size_t pixels = mon_pixel_count(canvas->cell);
    mon_arena scratch = {0};
    mon_pose_view view = {
        .clip = task.clip,
        .surfaces = MON_NEW(&scratch, mon_surface, pixels),
        .facts = job->needs_facts ? MON_NEW(&scratch, mon_surface_facts, pixels) : NULL,
        .rasteriser = mon_rasteriser_new(&scratch, job->paint, pose, canvas->cell),
    };
    for (int slot = 0; slot < canvas->directions.count; slot++) {
        view.direction = canvas->directions.order[slot];
        view.cell = mon_sheet_cell(mon_art_shape(posed, task.clip), slot, task.frame);
        mon_projection camera =
            mon_projection_of(&posed->species->model, posed->catalog->camera.elevation_deg,
                              posed->px_per_unit, view.direction);
        mon_rasterise(view.rasteriser, &camera, canvas->pivot, view.surfaces, view.facts);
        job->use(job->context, &view);
    }
    mon_arena_free(&scratch);
    return !mon_interrupted() || mon_blender_fail_interrupted(error);
}

bool mon_draw_views(mon_views_job job, int threads, mon_error *error)
{
    const mon_species *species = job.posed->species;
    mon_arena scratch = {0};
    pose_task *tasks = NULL;
    size_t count = 0;
    for (size_t clip = 0; clip < species->asset_count; clip++)
        for (int frame = 0; job.clips[clip] && frame < species->assets[clip].timeline.frames;
             frame++)
            *MON_PUSH(&scratch, tasks, count) = (pose_task){&job, clip, frame};
    bool drawn = mon_parallel_for(count, threads, draw_pose, tasks, error);
    mon_arena_free(&scratch);
    return drawn;
}
