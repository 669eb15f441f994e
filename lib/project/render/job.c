#include "project/render/job.h"

#include "os/path.h"
#include "project/render/commit.h"
#include "project/render/pose_cache.h"
#include "project/render/posing.h"
#include "render/draw.h"
#include "render/motion.h"

// Species go to Blender this many at a time, which bounds what lies in the temporary folder.
#define BATCH_SPECIES 16

// A species that has something to render.
typedef struct {
    mon_posed_species posed;
    // By its clips, once it is fitted.
    mon_drawn_art *drawn;
    mon_drawn_passes *passes;
} due_species;

// Species that wait for Blender.
typedef struct {
    due_species *species[BATCH_SPECIES];
    mon_blender_job jobs[BATCH_SPECIES];
    size_t count;
} queue;

typedef struct {
    mon_project *project;
    const mon_render_options *options;
    mon_render_result *result;
    due_species *due;
    size_t due_count;
    bool *wanted, *keeps_color; // by asset
    size_t cells, cells_done;
    mon_blender blender;
    mon_render_commit commit;
    queue to_pose, to_light;
} render_job;

// An edit made while Blender runs must leave the art stale, so files are hashed before it starts:
// those that the catalog names, and all that the art was made from the last time.
static void hash_known_inputs(mon_render_state *state, const mon_asset *asset)
{
    mon_recipes *recipes = &state->recipes;
    mon_recipe_input(recipes, asset->species->model.path);
    if (asset->action.path)
        mon_recipe_input(recipes, asset->action.path);
    const mon_lock_entry *entry = mon_render_entry(state, asset);
    for (size_t i = 0; entry && i < entry->inputs.count; i++) {
        const char *path =
            mon_path_join(recipes->arena, recipes->catalog->folder, entry->inputs.items[i].key);
        mon_recipe_input(recipes, path);
    }
}

static size_t cells_of(const mon_asset *asset)
{
    return (size_t)asset->timeline.frames * (size_t)asset->geometry.directions.count;
}

static bool plan(render_job *job, mon_error *error)
{
    const mon_render_options *options = job->options;
    const mon_catalog *catalog = &job->project->catalog;
    mon_render_state *state = &job->commit.state;
    mon_selection selection = options->selection;
    if (!options->rigs_only &&
        !(mon_render_state_load(&job->project->arena, catalog, state, error) &&
          mon_plan_check_targets(state, selection, error)))
        return false;
    for (const mon_asset *asset = selection.assets; asset < selection.assets + selection.count;
         asset++) {
        const mon_species *species = asset->species;
        mon_clip_plan *clip = &job->result->clips[asset->index];
        if (!options->rigs_only)
            *clip = mon_plan_clip(state, asset, options->force);
        job->wanted[asset->index] = clip->action == MON_CLIP_RENDER && !clip->keeps_color;
        job->keeps_color[asset->index] = clip->keeps_color;
        if (job->wanted[asset->index]) {
            job->cells += cells_of(asset);
            hash_known_inputs(state, asset);
        }
        bool due = options->rigs_only ? species->model.is_script : clip->action == MON_CLIP_RENDER;
        if (due && !(job->due_count && job->due[job->due_count - 1].posed.species == species))
            job->due[job->due_count++].posed = (mon_posed_species){
                catalog, species, .wanted = &job->wanted[species->assets->index],
                .keeps_color = &job->keeps_color[species->assets->index]};
    }
    return true;
}

static bool enqueue(render_job *job, queue *waiting, due_species *due, mon_blender_task task,
                    mon_error *error)
{
    waiting->species[waiting->count] = due;
    return mon_species_job(&job->commit.state.recipes, &due->posed, task,
                           &waiting->jobs[waiting->count++], error);
}

static void clear(queue *waiting)
{
    while (waiting->count)
        mon_blender_job_free(&waiting->jobs[--waiting->count]);
}

static void show_drawing(const render_job *job)
{
    mon_progress_begin(job->project->progress, "rendering frames", job->cells);
    mon_progress_advance(job->project->progress, job->cells_done);
}

static void free_passes(const due_species *due)
{
    for (size_t i = 0; due->passes && i < due->posed.species->asset_count; i++)
        for (int pass = 0; pass < MON_PASS_COUNT; pass++)
            mon_image_free(&due->passes[i].art[pass]);
}

static bool needs_color(const mon_posed_species *posed)
{
    for (size_t i = 0; i < posed->species->asset_count; i++)
        if (posed->wanted[i])
            return true;
    return false;
}

// `lit` is the job that lit the species, or NULL for the toon look.
static bool draw(render_job *job, const due_species *due, const mon_blender_job *lit,
                 mon_error *error)
{
    const mon_posed_species *posed = &due->posed;
    const mon_species *species = posed->species;
    mon_image *art = MON_NEW(&job->project->arena, mon_image, species->asset_count);
    bool ok = !needs_color(posed) ||
              (lit ? mon_draw_lit(posed, lit, art, error)
                   : mon_draw_toon(posed, job->project->jobs, job->project->progress, art, error));
    for (size_t i = 0; i < species->asset_count; i++) {
        const mon_asset *asset = &species->assets[i];
        mon_drawn_art drawn = due->drawn[i];
        drawn.art = posed->wanted[i] ? &art[i] : NULL;
        if (ok && drawn.asset)
            ok = mon_commit_art(&job->commit, drawn, &job->result->clips[asset->index], error);
        job->cells_done += posed->wanted[i] ? cells_of(asset) : 0;
        mon_image_free(&art[i]);
    }
    free_passes(due);
    return ok;
}

// Does all that needs the poses except the colour, which the lit look draws after they are freed.
static bool draw_passes_and_measure(render_job *job, due_species *due, mon_error *error)
{
    mon_recipes *recipes = &job->commit.state.recipes;
    const mon_posed_species *posed = &due->posed;
    size_t count = posed->species->asset_count;
    due->drawn = MON_NEW(recipes->arena, mon_drawn_art, count);
    due->passes = MON_NEW(recipes->arena, mon_drawn_passes, count);
    for (size_t i = 0; i < count; i++) {
        const mon_asset *asset = &posed->species->assets[i];
        if (!posed->wanted[i] && !posed->keeps_color[i])
            continue;
        mon_drawn_art *drawn = &due->drawn[i];
        *drawn = (mon_drawn_art){asset, .passes = &due->passes[i],
                                 .inputs = mon_poses_inputs(recipes, posed->poses, asset)};
        if (posed->wanted[i] && asset->open.cell)
            drawn->measured = mon_render_measured(recipes->arena, &posed->canvases[i]);
        if (!mon_motion_record(recipes->arena, posed, i, &drawn->measured, error))
            return false;
        for (int pass = MON_PASS_NORMAL; pass < MON_PASS_COUNT; pass++)
            due->passes[i].wanted[pass] = asset->passes[pass] != NULL;
    }
    return mon_draw_passes(posed, job->project->jobs, due->passes, error);
}

// Poses that are `fresh` are cached even if they do not fit, so that the next try needs no Blender.
static bool use_poses(render_job *job, due_species *due, const mon_poses *poses, bool fresh,
                      mon_error *error)
{
    mon_recipes *recipes = &job->commit.state.recipes;
    const mon_species *species = due->posed.species;
    due->posed.poses = poses;
    if (!mon_find_posed_clips(recipes, &due->posed, error))
        return false;
    if (fresh)
        mon_pose_cache_save(recipes, species, poses);
    return mon_fit(recipes->arena, &due->posed, error) &&
           draw_passes_and_measure(job, due, error) &&
           (species->model.look == MON_LOOK_LIT && needs_color(&due->posed)
                ? enqueue(job, &job->to_light, due, MON_TASK_LIGHT, error)
                : draw(job, due, NULL, error));
}

static bool start_species(render_job *job, due_species *due, mon_error *error)
{
    const mon_species *species = due->posed.species;
    mon_poses poses;
    if (!job->options->force && !job->options->rigs_only &&
        mon_pose_cache_load(&job->commit.state.recipes, species, &poses)) {
        bool used = use_poses(job, due, &poses, false, error);
        mon_poses_free(&poses);
        return used;
    }
    if (!enqueue(job, &job->to_pose, due, job->options->rigs_only ? MON_TASK_LOAD : MON_TASK_POSE,
                 error))
        return false;
    if (!species->model.is_script)
        return true;
    const char *rig = mon_rig_path(&job->project->arena, &job->project->catalog, species);
    *MON_PUSH(&job->project->arena, job->result->rigs, job->result->rig_count) = rig;
    return mon_gate_check(job->commit.gate, (mon_target){.role = MON_ROLE_RIG, .path = rig}, error);
}

static bool finish_posing(render_job *job, due_species *due, mon_blender_job *done,
                          mon_error *error)
{
    const mon_species *species = due->posed.species;
    if (species->model.is_script && !mon_commit_rig(&job->commit, species, done, error))
        return false;
    if (job->options->rigs_only)
        return true;
    mon_poses poses;
    bool ok = mon_job_take_poses(done, &poses, error);
    if (ok)
        mon_poses_hash_inputs(&job->commit.state.recipes, &poses);
    ok = ok && use_poses(job, due, &poses, true, error);
    mon_poses_free(&poses);
    return ok;
}

static bool pose_waiting(render_job *job, mon_error *error)
{
    queue *waiting = &job->to_pose;
    size_t frames = 0;
    for (size_t i = 0; i < waiting->count; i++) {
        const mon_species *species = waiting->species[i]->posed.species;
        for (size_t clip = 0; clip < species->asset_count; clip++)
            frames += (size_t)species->assets[clip].timeline.frames;
    }
    if (frames)
        mon_progress_begin(job->project->progress, "posing frames", frames);
    bool ok =
        mon_blender_run(&job->blender, waiting->jobs, waiting->count, MON_STOP_AT_REFUSAL, error);
    if (frames)
        show_drawing(job);
    for (size_t i = 0; ok && i < waiting->count; i++)
        ok = finish_posing(job, waiting->species[i], &waiting->jobs[i], error);
    return ok;
}

static bool light_waiting(render_job *job, mon_error *error)
{
    queue *waiting = &job->to_light;
    bool ok =
        mon_blender_run(&job->blender, waiting->jobs, waiting->count, MON_STOP_AT_REFUSAL, error);
    for (size_t i = 0; ok && i < waiting->count; i++)
        ok = draw(job, waiting->species[i], &waiting->jobs[i], error);
    return ok;
}

static bool run(render_job *job, mon_error *error)
{
    mon_commit_forget_deleted_art(&job->commit);
    show_drawing(job);
    bool ok = true;
    for (size_t first = 0; ok && first < job->due_count; first += BATCH_SPECIES) {
        for (size_t i = first; ok && i < MON_MIN(first + BATCH_SPECIES, job->due_count); i++)
            ok = start_species(job, &job->due[i], error);
        ok = ok && pose_waiting(job, error) && light_waiting(job, error);
        clear(&job->to_pose);
        clear(&job->to_light);
    }
    ok = ok && mon_commit_finish(&job->commit, error);
    if (ok) {
        mon_pose_cache_tidy(&job->commit.state.recipes);
        mon_render_recall_frames(&job->project->catalog);
    }
    return ok;
}

bool mon_render(mon_project *project, const mon_render_options *options, mon_render_result *result,
                mon_error *error)
{
    *result = (mon_render_result){
        .clips = MON_NEW(&project->arena, mon_clip_plan, project->catalog.asset_count)};
    render_job job = {
        .project = project,
        .options = options,
        .result = result,
        .due = MON_NEW(&project->arena, due_species, project->catalog.species_count),
        .wanted = MON_NEW(&project->arena, bool, project->catalog.asset_count),
        .keeps_color = MON_NEW(&project->arena, bool, project->catalog.asset_count),
        .blender = {.requested = options->blender,
                    .cores = project->jobs,
                    .progress = project->progress},
        .commit = {.gate = mon_gate_new(&project->catalog, NULL, MON_GATE_WRITE),
                   .state.recipes = {.arena = &project->arena, .catalog = &project->catalog},
                   .force = options->force},
    };
    mon_project_claim_outputs(project, true);
    bool rendered = plan(&job, error) && (!job.due_count || run(&job, error));
    for (size_t i = 0; i < job.due_count; i++)
        free_passes(&job.due[i]);
    mon_gate_free(job.commit.gate);
    mon_blender_close(&job.blender);
    return rendered;
}
