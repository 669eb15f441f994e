#include "project/render/posing.h"

#include "adopt/action_names.h"
#include "base/text.h"
#include "os/file.h"
#include "project/render/pose_cache.h"
#include "render/model_line.h"
#include "source/find/path_lookup.h"

bool mon_species_job(mon_recipes *recipes, const mon_posed_species *posed, mon_blender_task task,
                     mon_blender_job *job, mon_error *error)
{
    const mon_species *species = posed->species;
    const char *folder = recipes->catalog->folder;
    mon_model model = species->model;
    if (!mon_path_lookup_plain(recipes->arena, folder, species->model.path, &model.path, error))
        return false;
    if (mon_file_type_of(model.path) != MON_FILE_REGULAR)
        return MON_FAIL(error, MON_ERROR_MISSING, species->model.path,
                        "no such file, for the `model` of %s", species->name);
    *job = mon_job_new(task, &model);
    bool lights = task == MON_TASK_LIGHT;
    if (lights)
        mon_job_add_camera(job, &model, recipes->catalog->camera, posed->px_per_unit);
    for (size_t i = 0; task != MON_TASK_LOAD && i < species->asset_count; i++) {
        const mon_asset *asset = &species->assets[i];
        mon_job_clip clip = {mon_pose_key(recipes, asset), asset->clip->name, asset->action,
                             asset->timeline.frames, asset->timeline.loop};
        if (asset->action.path && !mon_path_lookup_plain(recipes->arena, folder, asset->action.path,
                                                         &clip.action.path, error))
            return false;
        if (!lights || posed->wanted[i])
            mon_job_add_clip(job, clip, lights ? &posed->canvases[i] : NULL);
    }
    return true;
}

// `height_px` goes by the reference clip.
static bool is_needed(const mon_posed_species *posed, size_t clip)
{
    const mon_species *species = posed->species;
    return posed->wanted[clip] || posed->keeps_color[clip] ||
           (species->model.height_px && &species->assets[clip] == species->reference);
}

static bool lacks_action(const mon_posed_species *posed, size_t clip)
{
    return !posed->clips[clip] && is_needed(posed, clip) &&
           !posed->species->assets[clip].action.path;
}

// The actions of the species' clips, with a guess for each that the model lacks.
static const mon_action *guess_actions(mon_arena *arena, const mon_posed_species *posed)
{
    const mon_species *species = posed->species;
    const mon_poses *poses = posed->poses;
    mon_action *actions = MON_NEW(arena, mon_action, species->asset_count);
    bool *taken = MON_NEW(arena, bool, poses->action_count);
    for (size_t i = 0; i < species->asset_count; i++) {
        actions[i] = species->assets[i].action;
        for (size_t n = 0; !actions[i].path && n < poses->action_count; n++)
            taken[n] |= mon_text_equal_nocase(poses->actions[n].name, actions[i].name);
    }
    size_t unknown = 0, spare = 0;
    mon_action *last_unknown = NULL;
    for (size_t i = 0; i < species->asset_count; i++) {
        if (!lacks_action(posed, i))
            continue;
        const mon_model_action *guess =
            mon_guess_action(actions[i].name, species->assets[i].clip->name, poses->actions,
                             poses->action_count, taken);
        actions[i].name = guess ? guess->name : "NAME";
        unknown += !guess;
        last_unknown = guess ? last_unknown : &actions[i];
    }
    const char *last_spare = NULL;
    for (size_t n = 0; n < poses->action_count; n++) {
        spare += !taken[n];
        last_spare = taken[n] ? last_spare : poses->actions[n].name;
    }
    if (last_unknown && unknown == 1 && spare == 1)
        last_unknown->name = last_spare;
    return actions;
}

static bool check_actions(mon_arena *arena, const mon_posed_species *posed, mon_error *error)
{
    const mon_species *species = posed->species;
    const mon_asset *first = NULL;
    const char **lacking = NULL;
    size_t count = 0;
    for (size_t i = 0; i < species->asset_count; i++) {
        const mon_asset *asset = &species->assets[i];
        if (!lacks_action(posed, i))
            continue;
        first = first ? first : asset;
        *MON_PUSH(arena, lacking, count) =
            mon_text_format(arena, "`%s` for the clip %s", asset->action.name, asset->clip->name);
    }
    if (!first)
        return true;
    const mon_poses *poses = posed->poses;
    const char **names = MON_NEW(arena, const char *, poses->action_count);
    for (size_t i = 0; i < poses->action_count; i++)
        names[i] = mon_text_format(arena, "`%s`", poses->actions[i].name);
    return MON_FAIL(error, MON_ERROR_BLENDER, species->model.path,
                    "the model has no action %s; it has %s",
                    mon_text_join(arena, lacking, count, ", nor "),
                    poses->action_count ? mon_text_join(arena, names, poses->action_count, ", ")
                                        : "none") ||
           MON_HINT(error,
                    "drop the clip with `clips: {%s: false}`, or name one of those, as in %s",
                    first->clip->name,
                    mon_model_line(arena, posed->catalog, species, &species->model,
                                   guess_actions(arena, posed)));
}

static bool check_has_triangles(const mon_posed_species *posed, size_t clip, mon_error *error)
{
    for (int frame = 0; frame < posed->clips[clip]->frame_count; frame++)
        if (posed->clips[clip]->frames[frame].triangle_count)
            return true;
    const mon_model *model = &posed->species->model;
    return MON_FAIL(error, MON_ERROR_BLENDER, model->path,
                    "the model has no mesh that renders in the clip %s",
                    posed->species->assets[clip].clip->name) ||
           MON_HINT(
               error,
               "check that the mesh is not hidden%s, and that its materials are not transparent",
               model->hide_count ? ", in the file or by `hide`" : "");
}

bool mon_find_posed_clips(mon_recipes *recipes, mon_posed_species *posed, mon_error *error)
{
    const mon_species *species = posed->species;
    posed->clips = MON_NEW(recipes->arena, const mon_posed_clip *, species->asset_count);
    for (size_t i = 0; i < species->asset_count; i++) {
        const mon_posed_clip *clip =
            mon_poses_clip(posed->poses, mon_pose_key(recipes, &species->assets[i]));
        bool is_whole = clip && clip->frame_count == species->assets[i].timeline.frames;
        posed->clips[i] = is_whole ? clip : NULL;
        if (clip && is_needed(posed, i) &&
            !(mon_refusal_check(clip->refusal, species->model.path, error) &&
              (!is_whole || check_has_triangles(posed, i, error))))
            return false;
    }
    return check_actions(recipes->arena, posed, error);
}
