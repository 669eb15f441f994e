#include "render/draw.h"

#include "render/blender/job.h"
#include "render/views.h"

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
        if (posed->wanted[i] && !mon_image_visible_part(&art[i], mon_image_area(&art[i])).width)
            return MON_FAIL(error, MON_ERROR_BLENDER, posed->species->model.path,
                            "every frame of %s came out blank", posed->species->assets[i].id) ||
                   MON_HINT(error, "check that the model's materials are not transparent, and that "
                                   "it is thick enough to cover a pixel");
    return true;
}

typedef struct {
    float step_px;
    bool has_outline;
    mon_progress *progress;
    mon_image *art;
} toon_job;

static void shade_view(const void *context, const mon_pose_view *view)
{
    const toon_job *job = context;
    mon_shade_toon(&job->art[view->clip], view->cell, view->surfaces, job->step_px);
    if (job->has_outline)
        mon_outline(&job->art[view->clip], view->cell);
    mon_progress_advance(job->progress, 1);
}

bool mon_draw_toon(const mon_posed_species *posed, int jobs, mon_progress *progress, mon_image *art,
                   mon_error *error)
{
    if (!mon_refusal_check(posed->poses->toon_refusal, posed->species->model.path, error))
        return false;
    mon_arena scratch = {0};
    mon_paint paint = mon_paint_make(&scratch, posed->poses, posed->px_per_unit);
    toon_job toon = {step_px(posed), posed->species->model.outline, progress, art};
    for (size_t i = 0; i < posed->species->asset_count; i++)
        if (posed->wanted[i])
            art[i] = mon_image_new(mon_sheet_size(mon_art_shape(posed, i)));
    mon_views_job views = {.posed = posed,
                           .paint = &paint,
                           .clips = posed->wanted,
                           .use = shade_view,
                           .context = &toon};
    bool drawn = mon_draw_views(views, jobs, error);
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
