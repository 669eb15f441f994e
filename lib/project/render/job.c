#include "project/render/job.h"

#include "base/text.h"
#include "image/png/png.h"
#include "os/file.h"
#include "os/interrupt.h"
#include "os/path.h"
#include "os/threads.h"
#include "render/render.h"
#include "source/find/path_lookup.h"

// Each Blender takes a few hundred megabytes.
#define MAX_PROCESSES 8

typedef struct {
    mon_project *project;
    const mon_render_options *options;
    mon_render_result *result;
    const mon_species **due;
    size_t due_count;
    bool *wanted; // by asset
    mon_blender blender;
    mon_gate *gate;
    mon_mutex *mutex; // guards the rest, and the project's arena
    mon_render_state state;
    bool lock_changed;
} render_job;

static const char *rig_path(mon_arena *arena, const mon_catalog *catalog,
                            const mon_species *species)
{
    return mon_path_join(arena, catalog->output.root,
                         mon_text_format(arena, "generated/rigs/%s.blend", species->name));
}

// An edit made while Blender runs must leave the art stale, so files are hashed before it starts:
// the model, and all that it was made from the last time.
static void hash_known_inputs(render_job *job, const mon_asset *asset)
{
    mon_recipes *recipes = &job->state.recipes;
    mon_recipe_inputs(recipes, &asset->species->model.path, 1);
    const mon_lock_entry *entry = mon_render_entry(&job->state, asset);
    for (size_t i = 0; entry && i < entry->inputs.count; i++) {
        const char *path =
            mon_path_join(recipes->arena, recipes->catalog->folder, entry->inputs.items[i].key);
        mon_recipe_inputs(recipes, &path, 1);
    }
}

static bool add_due(render_job *job, const mon_species *species, mon_error *error)
{
    const mon_catalog *catalog = &job->project->catalog;
    mon_arena *arena = &job->project->arena;
    const char *model = NULL;
    if (!mon_path_lookup_plain(arena, catalog->folder, species->model.path, &model, error))
        return false;
    if (mon_file_type_of(model) != MON_FILE_REGULAR)
        return MON_FAIL(error, MON_ERROR_MISSING, species->model.path,
                        "no such file, for the `model` of %s", species->name);
    job->due[job->due_count++] = species;
    if (!species->model.is_script)
        return true;
    const char *rig = rig_path(arena, catalog, species);
    *MON_PUSH(arena, job->result->rigs, job->result->rig_count) = rig;
    return mon_gate_check(job->gate, (mon_target){.role = MON_ROLE_RIG, .path = rig}, error);
}

static bool plan(render_job *job, mon_error *error)
{
    const mon_render_options *options = job->options;
    mon_selection selection = options->selection;
    if (!options->rigs_only &&
        !(mon_render_state_load(&job->project->arena, &job->project->catalog, &job->state, error) &&
          mon_plan_check_targets(&job->state, selection, error)))
        return false;
    size_t cells = 0;
    for (const mon_asset *asset = selection.assets; asset < selection.assets + selection.count;
         asset++) {
        mon_clip_plan *clip = &job->result->clips[asset->index];
        if (!options->rigs_only)
            *clip = mon_plan_clip(&job->state, asset, options->force);
        job->wanted[asset->index] = clip->state == MON_CLIP_RENDER;
        if (job->wanted[asset->index]) {
            cells += (size_t)asset->timeline.frames *
                     (size_t)job->project->catalog.geometry.directions.count;
            hash_known_inputs(job, asset);
        }
        bool due = options->rigs_only ? asset->species->model.is_script : job->wanted[asset->index];
        bool known = job->due_count && job->due[job->due_count - 1] == asset->species;
        if (due && !known && !add_due(job, asset->species, error))
            return false;
    }
    mon_progress_begin(job->project->progress, "rendering frames", cells);
    return true;
}

static bool stage(render_job *job, mon_role role, const char *path, const mon_buffer *bytes,
                  mon_error *error)
{
    return mon_gate_write(job->gate, (mon_target){.role = role, .path = path},
                          mon_buffer_bytes(bytes), error);
}

static bool stage_art(render_job *job, const mon_asset *asset, const mon_image *art,
                      const mon_rendering *rendering, mon_error *error)
{
    mon_recipes *recipes = &job->state.recipes;
    mon_clip_plan *clip = &job->result->clips[asset->index];
    mon_lock_entry entry = {
        .art = mon_recipe_path(recipes, mon_render_art_path(&job->state, asset)),
        .pixel_hash = mon_text_copy(recipes->arena, mon_hash_to_hex(mon_image_hash(art)).text),
        .settings = mon_recipe_settings(recipes, asset),
        .inputs = mon_recipe_inputs(recipes, rendering->inputs, rendering->input_count),
    };
    // Rendering takes long enough for an artist to have saved over the file meanwhile.
    mon_clip_plan now = mon_plan_clip(&job->state, asset, job->options->force);
    if (now.state == MON_CLIP_KEEP) {
        *clip = now;
        return true;
    }
    clip->art = now.art;
    mon_lock_put(&job->state.lock, entry);
    job->lock_changed = true;
    if (mon_png_holds(clip->art, art))
        return true;
    mon_buffer png = {0};
    mon_png_encode(art, &png);
    bool staged = stage(job, MON_ROLE_ART, clip->art, &png, error);
    mon_buffer_free(&png);
    return staged;
}

static bool stage_rendering(render_job *job, const mon_species *species,
                            const mon_rendering *rendering, mon_error *error)
{
    for (size_t i = 0; i < species->asset_count; i++)
        if (rendering->art[i].pixels &&
            !stage_art(job, &species->assets[i], &rendering->art[i], rendering, error))
            return false;
    return !species->model.is_script ||
           stage(job, MON_ROLE_RIG, rig_path(&job->project->arena, &job->project->catalog, species),
                 &rendering->blend, error);
}

static bool render_species(void *context, size_t index, mon_error *error)
{
    render_job *job = context;
    mon_rendering rendering;
    bool ok = mon_render_species(&job->blender, &job->project->catalog, job->due[index],
                                 job->wanted, &rendering, error);
    mon_mutex_lock(job->mutex);
    ok = ok && stage_rendering(job, job->due[index], &rendering, error);
    mon_mutex_unlock(job->mutex);
    mon_rendering_free(&rendering);
    if (ok)
        return true;
    // One failure stops the others, and it is the one to report.
    bool stopped_by_other = error->kind == MON_ERROR_INTERRUPTED && !mon_interrupted();
    job->blender.cancelled = true;
    return stopped_by_other;
}

// The entry may be another catalog's, so any of its underscores may have come from {kind} or
// {clip}.
static bool is_deleted(mon_arena *arena, const char *folder, const mon_lock_entry *entry)
{
    const char *art = mon_path_join(arena, folder, entry->art);
    if (mon_file_type_of(art) != MON_FILE_NONE)
        return false;
    mon_path_template path = mon_path_template_plain(arena, folder, art);
    mon_path_template_loosen(arena, &path);
    mon_error doubt;
    return mon_path_lookup(arena, &path, &art, &doubt) && mon_file_type_of(art) == MON_FILE_NONE;
}

static void forget_deleted_art(render_job *job)
{
    mon_lock all = job->state.lock;
    job->state.lock = (mon_lock){.arena = all.arena};
    for (size_t i = 0; i < all.count; i++)
        if (!is_deleted(all.arena, job->project->catalog.folder, all.entries[i]))
            mon_lock_put(&job->state.lock, *all.entries[i]);
}

static bool stage_lock(render_job *job, mon_error *error)
{
    mon_buffer yaml = {0};
    mon_lock_write(&job->state.lock, &yaml);
    bool staged = mon_file_holds(job->state.lock_path, mon_buffer_bytes(&yaml)) ||
                  stage(job, MON_ROLE_LOCK, job->state.lock_path, &yaml, error);
    mon_buffer_free(&yaml);
    return staged;
}

static bool run(render_job *job, mon_error *error)
{
    // Half of a small render is serial, so several processes beat one with many threads. Each gets
    // spare threads too, for the time when it is the last one running.
    int jobs = job->project->jobs;
    int processes = (int)MON_MIN(job->due_count, (size_t)MON_MIN(jobs, MAX_PROCESSES));
    job->blender.threads = MON_MIN(jobs, (2 * jobs + processes - 1) / processes);
    job->blender.progress = job->project->progress;
    forget_deleted_art(job);
    job->mutex = mon_mutex_new();
    bool ok = mon_blender_open(&job->project->arena, job->options->blender, &job->blender, error) &&
              mon_parallel_for(job->due_count, processes, render_species, job, error) &&
              (!job->lock_changed || stage_lock(job, error)) &&
              (!mon_interrupted() || mon_blender_fail_interrupted(error)) &&
              mon_gate_commit(job->gate, error);
    mon_mutex_free(job->mutex);
    mon_blender_close(&job->blender);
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
        .due = MON_NEW(&project->arena, const mon_species *, project->catalog.species_count),
        .wanted = MON_NEW(&project->arena, bool, project->catalog.asset_count),
        .gate = mon_gate_new(&project->catalog, NULL, MON_GATE_WRITE),
        .state.recipes = {.arena = &project->arena, .catalog = &project->catalog},
    };
    mon_project_claim_outputs(project, true);
    bool rendered = plan(&job, error) && (!job.due_count || run(&job, error));
    mon_gate_free(job.gate);
    return rendered;
}
