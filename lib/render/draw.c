#include "render/draw.h"

#include "os/interrupt.h"
#include "os/threads.h"
#include "render/blender/job.h"
#include "render/raster/rasteriser.h"

// A step in depth casts a line of shadow from this share of the cell's longer side, or of the
// model's height. Either is about 4 px for a creature of the usual size.
#define STEP_SHARE_OF_CELL 0.073
#define STEP_SHARE_OF_HEIGHT 0.1
#define LEAST_STEP_PX 1.5

mon_size mon_shading_cell(const mon_species *species)
{
    return species->reference->open.cell ? (mon_size){0} : species->reference->geometry.cell;
}

static float step_px(const mon_posed_species *posed)
{
    mon_size cell = mon_shading_cell(posed->species);
    if (cell.width)
        return (float)(STEP_SHARE_OF_CELL * MON_MAX(cell.width, cell.height));
    double height = mon_pose_height(&posed->species->model, posed->catalog->camera.elevation_deg,
                                    &posed->poses->rest);
    return (float)MON_MAX(STEP_SHARE_OF_HEIGHT * height * posed->px_per_unit, LEAST_STEP_PX);
}

static bool check_not_blank(const mon_posed_species *posed, const mon_image *art, mon_error *error)
{
    for (size_t i = 0; i < posed->species->asset_count; i++)
        if (posed->wanted[i] &&
            !mon_image_visible_part(&art[i], (mon_rect){0, 0, art[i].width, art[i].height}).width)
            return MON_FAIL(error, MON_ERROR_BLENDER, posed->species->model.path,
                            "every frame of %s came out blank", posed->species->assets[i].id) ||
                   MON_HINT(error, "check that the model's materials are not transparent, and that "
                                   "it is thick enough to cover a pixel");
    return true;
}

// All the directions of one pose.
typedef struct {
    size_t clip;
    int frame;
} task;

typedef struct {
    const mon_posed_species *posed;
    mon_paint paint;
    float step_px;
    task *tasks;
    size_t count;
    mon_progress *progress;
    mon_image *art;
} drawing;

static bool draw_pose(void *context, size_t index, mon_error *error)
{
    const drawing *job = context;
    const mon_posed_species *posed = job->posed;
    const mon_model *model = &posed->species->model;
    task own = job->tasks[index];
    const mon_geometry *canvas = &posed->canvases[own.clip];
    mon_arena scratch = {0};
    mon_rasteriser *rasteriser = mon_rasteriser_new(
        &scratch, &job->paint, &posed->clips[own.clip]->frames[own.frame], canvas->cell);
    mon_surface *surfaces =
        MON_NEW(&scratch, mon_surface, (size_t)canvas->cell.width * (size_t)canvas->cell.height);
    for (int slot = 0; slot < canvas->directions.count; slot++) {
        mon_projection view = mon_projection_of(model, posed->catalog->camera.elevation_deg,
                                                posed->px_per_unit, canvas->directions.order[slot]);
        mon_rect cell = mon_sheet_cell(mon_art_shape(posed, own.clip), slot, own.frame);
        mon_rasterise(rasteriser, &view, canvas->pivot, surfaces, NULL);
        mon_shade_toon(&job->art[own.clip], cell, surfaces, job->step_px);
        if (model->outline)
            mon_outline(&job->art[own.clip], cell);
    }
    mon_arena_free(&scratch);
    mon_progress_advance(job->progress, (size_t)canvas->directions.count);
    return !mon_interrupted() || mon_blender_fail_interrupted(error);
}

bool mon_draw_toon(const mon_posed_species *posed, int jobs, mon_progress *progress, mon_image *art,
                   mon_error *error)
{
    if (!mon_refusal_check(posed->poses->toon_refusal, posed->species->model.path, error))
        return false;
    mon_arena scratch = {0};
    drawing job = {.posed = posed,
                   .paint = mon_paint_make(&scratch, posed->poses, posed->px_per_unit),
                   .step_px = step_px(posed),
                   .progress = progress,
                   .art = art};
    for (size_t i = 0; i < posed->species->asset_count; i++) {
        if (!posed->wanted[i])
            continue;
        art[i] = mon_image_new(mon_sheet_size(mon_art_shape(posed, i)));
        for (int frame = 0; frame < posed->species->assets[i].timeline.frames; frame++)
            *MON_PUSH(&scratch, job.tasks, job.count) = (task){i, frame};
    }
    bool drawn = mon_parallel_for(job.count, jobs, draw_pose, &job, error);
    mon_arena_free(&scratch);
    return drawn && check_not_blank(posed, art, error);
}

static bool reduce_cell(const mon_asset *asset, const mon_blender_job *job, mon_sheet_shape shape,
                        int cell, mon_image *art, mon_error *error)
{
    int slot = cell / shape.frames, frame = cell % shape.frames;
    mon_image samples;
    if (!mon_job_read_samples(job, asset->clip->name, frame, slot, &samples, error))
        return false;
    bool fits = samples.width == shape.cell.width * MON_SUPERSAMPLE &&
                samples.height == shape.cell.height * MON_SUPERSAMPLE;
    if (fits)
        mon_reduce_lit(art, mon_sheet_cell(shape, slot, frame), &samples);
    if (fits && asset->species->model.outline)
        mon_outline(art, mon_sheet_cell(shape, slot, frame));
    mon_image_free(&samples);
    return fits || MON_FAIL(error, MON_ERROR_BLENDER, job->model,
                            "Blender rendered an image of the wrong size");
}

bool mon_draw_lit(const mon_posed_species *posed, const mon_blender_job *job, mon_image *art,
                  mon_error *error)
{
    for (size_t i = 0; i < posed->species->asset_count; i++) {
        if (!posed->wanted[i])
            continue;
        mon_sheet_shape shape = mon_art_shape(posed, i);
        art[i] = mon_image_new(mon_sheet_size(shape));
        for (int cell = 0; cell < shape.directions * shape.frames; cell++)
            if (!reduce_cell(&posed->species->assets[i], job, shape, cell, &art[i], error))
                return false;
    }
    return check_not_blank(posed, art, error);
}
