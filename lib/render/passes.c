#include "render/passes.h"

#include <math.h>
#include <stdlib.h>

#include "base/text.h"
#include "base/wildcard.h"
#include "render/views.h"

#define SHADOW_ALPHA 96
// A shadow lies straight under the body, which would hide most of it, so it spreads this far.
#define SHADOW_SPREAD_PX 2
// Where the cell is too small for it, it fades over this many pixels and shows no cut.
#define SHADOW_FADE_PX 2

static const mon_point sides[] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};

// One cell, as the rasteriser found it.
typedef struct {
    mon_rect cell;
    const mon_surface *surfaces;
    const mon_surface_facts *facts;
    const bool *masked; // by material
    bool has_outline;
} view_of_pose;

// NULL where it is blank.
static const mon_surface_facts *facts_at(const view_of_pose *view, int x, int y)
{
    bool inside = x >= 0 && y >= 0 && x < view->cell.width && y < view->cell.height;
    int place = y * view->cell.width + x;
    return inside && view->surfaces[place].ramp ? &view->facts[place] : NULL;
}

static mon_rgba encoded(const float normal[3])
{
    float length = sqrtf(normal[0] * normal[0] + normal[1] * normal[1] + normal[2] * normal[2]);
    uint8_t bytes[3] = {128, 128, 255};
    for (int i = 0; length > 0 && i < 3; i++)
        bytes[i] = (uint8_t)(127.5F * normal[i] / length + 128);
    return (mon_rgba){bytes[0], bytes[1], bytes[2], 255};
}

// The outline turns outward from the surface that it borders.
static mon_rgba normal_at(const view_of_pose *view, int x, int y)
{
    const mon_surface_facts *own = facts_at(view, x, y);
    if (own)
        return encoded(own->normal);
    float sum[3] = {0};
    bool borders = false;
    for (size_t i = 0; view->has_outline && i < MON_COUNT_OF(sides); i++) {
        const mon_surface_facts *beside = facts_at(view, x + sides[i].x, y + sides[i].y);
        if (!beside)
            continue;
        borders = true;
        sum[0] += beside->normal[0] - (float)sides[i].x;
        sum[1] += beside->normal[1] + (float)sides[i].y;
        sum[2] += beside->normal[2];
    }
    return borders ? encoded(sum) : (mon_rgba){0};
}

static mon_rgba emissive_at(const view_of_pose *view, int x, int y)
{
    const mon_surface_facts *own = facts_at(view, x, y);
    return own && (own->glow.r || own->glow.g || own->glow.b) ? own->glow : (mon_rgba){0};
}

static mon_rgba mask_at(const view_of_pose *view, int x, int y)
{
    const mon_surface_facts *own = facts_at(view, x, y);
    return own && view->masked[own->material] ? (mon_rgba){255, 255, 255, 255} : (mon_rgba){0};
}

// `view` is of the pose pressed onto the floor, which is foreshortened, and so is the spread.
static mon_rgba shadow_at(const view_of_pose *view, int x, int y)
{
    bool covered = false;
    for (int down = -1; down <= 1; down++)
        for (int across = -SHADOW_SPREAD_PX + abs(down); across <= SHADOW_SPREAD_PX - abs(down);
             across++)
            covered |= facts_at(view, x + across, y + down) != NULL;
    int from_edge =
        MON_MIN(MON_MIN(x, view->cell.width - 1 - x), MON_MIN(y, view->cell.height - 1 - y));
    int alpha = SHADOW_ALPHA * MON_MIN(from_edge + 1, SHADOW_FADE_PX + 1) / (SHADOW_FADE_PX + 1);
    return (mon_rgba){.a = (uint8_t)(covered ? alpha : 0)};
}

static void fill(const view_of_pose *view, int pass, mon_drawn_passes *passes)
{
    static mon_rgba (*const pixel_at[])(const view_of_pose *, int,
                                        int) = {[MON_PASS_NORMAL] = normal_at,
                                                [MON_PASS_EMISSIVE] = emissive_at,
                                                [MON_PASS_SHADOW] = shadow_at,
                                                [MON_PASS_MASK] = mask_at};
    for (int y = 0; passes->wanted[pass] && y < view->cell.height; y++)
        for (int x = 0; x < view->cell.width; x++)
            *mon_image_at(&passes->art[pass], view->cell.x + x, view->cell.y + y) =
                pixel_at[pass](view, x, y);
}

// The arrays have an item for each of the species' clips.
typedef struct {
    const mon_posed_species *posed;
    mon_drawn_passes *passes;
    bool *has_passes;
    bool **masked; // whether each material is part of the clip's mask
} passes_job;

static void fill_passes(const void *context, const mon_pose_view *view)
{
    const passes_job *job = context;
    const mon_posed_species *posed = job->posed;
    const mon_model *model = &posed->species->model;
    mon_drawn_passes *passes = &job->passes[view->clip];
    view_of_pose seen = {view->cell, view->surfaces, view->facts, job->masked[view->clip],
                         model->outline};
    fill(&seen, MON_PASS_NORMAL, passes);
    fill(&seen, MON_PASS_EMISSIVE, passes);
    fill(&seen, MON_PASS_MASK, passes);
    if (!passes->wanted[MON_PASS_SHADOW])
        return;
    mon_projection flattened = mon_shadow_projection(model, posed->catalog->camera.elevation_deg,
                                                     posed->px_per_unit, view->direction);
    mon_rasterise(view->rasteriser, &flattened, posed->canvases[view->clip].pivot, view->surfaces,
                  NULL);
    fill(&seen, MON_PASS_SHADOW, passes);
}

// Blender names a second copy of "cloth" "cloth.001".
static bool is_named(mon_arena *arena, const char *material, const char *pattern)
{
    const char *name = mon_text_upper(arena, material);
    const char *wanted = mon_text_upper(arena, pattern);
    return mon_text_equal(name, wanted) || mon_wildcard_matches(wanted, name) ||
           mon_wildcard_matches(mon_text_format(arena, "%s.[0-9][0-9][0-9]", wanted), name);
}

static bool choose_masked(mon_arena *arena, const mon_posed_species *posed, const mon_asset *asset,
                          bool *masked, mon_error *error)
{
    const mon_pass_settings *mask = asset->passes[MON_PASS_MASK];
    const mon_poses *poses = posed->poses;
    const char **names = MON_NEW(arena, const char *, poses->material_count);
    bool any = false;
    for (size_t i = 0; i < poses->material_count; i++) {
        for (size_t k = 0; k < mask->material_count; k++)
            masked[i] |= is_named(arena, poses->materials[i].name, mask->materials[k]);
        any |= masked[i];
        names[i] = mon_text_format(arena, "'%s'", poses->materials[i].name);
    }
    return any ||
           MON_FAIL_AT(error, MON_ERROR_CATALOG, posed->catalog->path, mask->materials_mark,
                       "the mask pass of %s uses the material%s %s, which %s does not have",
                       asset->id, mon_plural(mask->material_count),
                       mon_text_join(arena, mask->materials, mask->material_count, ", "),
                       posed->species->model.path) ||
           MON_HINT(error, "its materials are %s",
                    mon_text_join(arena, names, poses->material_count, ", "));
}

static bool prepare_clip(mon_arena *arena, const passes_job *job, size_t clip, mon_error *error)
{
    const mon_posed_species *posed = job->posed;
    mon_drawn_passes *passes = &job->passes[clip];
    for (int pass = MON_PASS_NORMAL; pass < MON_PASS_COUNT; pass++) {
        job->has_passes[clip] |= passes->wanted[pass];
        if (passes->wanted[pass])
            passes->art[pass] = mon_image_new(mon_sheet_size(mon_art_shape(posed, clip)));
    }
    if (!passes->wanted[MON_PASS_MASK])
        return true;
    job->masked[clip] = MON_NEW(arena, bool, posed->poses->material_count);
    return choose_masked(arena, posed, &posed->species->assets[clip], job->masked[clip], error);
}

bool mon_draw_passes(const mon_posed_species *posed, int jobs, mon_drawn_passes *passes,
                     mon_error *error)
{
    mon_arena scratch = {0};
    size_t count = posed->species->asset_count;
    passes_job job = {posed, passes, MON_NEW(&scratch, bool, count),
                      MON_NEW(&scratch, bool *, count)};
    bool ok = true, has_passes = false;
    for (size_t i = 0; ok && i < count; i++) {
        ok = prepare_clip(&scratch, &job, i, error);
        has_passes |= job.has_passes[i];
    }
    if (ok && has_passes) {
        mon_paint paint = mon_paint_make(&scratch, posed->poses, posed->px_per_unit);
        mon_paint_add_glows(&scratch, &paint);
        mon_views_job views = {.posed = posed,
                               .paint = &paint,
                               .clips = job.has_passes,
                               .needs_facts = true,
                               .use = fill_passes,
                               .context = &job};
        ok = mon_draw_views(views, jobs, error);
    }
    mon_arena_free(&scratch);
    return ok;
}
