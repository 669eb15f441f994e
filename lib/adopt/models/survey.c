#include "adopt/models/survey.h"

#include <math.h>
#include <string.h>

#include "adopt/action_names.h"
#include "adopt/models/spare_parts.h"
#include "adopt/models/stance.h"
#include "base/text.h"
#include "os/path.h"
#include "render/blender/job.h"

// Models go to Blender this many at a time, which bounds what lies in the temporary folder.
#define BATCH_MODELS 16
#define FRAMES_PER_SECOND 10
#define MOST_FRAMES 16

const char *mon_file_stem(mon_arena *arena, const char *path)
{
    const char *name = mon_path_name(path);
    const char *dot = strrchr(name, '.');
    return mon_arena_copy(arena, name, dot ? (size_t)(dot - name) : strlen(name));
}

typedef struct {
    mon_arena *arena;
    mon_blender *blender;
    mon_model_guess *guesses;
    size_t count;
} guessing;

static void set_fault(mon_arena *arena, mon_model_guess *guess, const char *message)
{
    mon_error *fault = MON_NEW(arena, mon_error, 1);
    mon_error_set(fault, MON_ERROR_BLENDER, guess->model.path, (mon_mark){0}, "%s", message);
    guess->fault = fault;
}

static void take_contents(mon_arena *arena, const mon_poses *poses, mon_model_guess *guess)
{
    guess->contents = mon_model_contents_of(arena, poses);
    if (poses->rest.triangle_count)
        return;
    guess->lends = poses->action_count > 0;
    set_fault(arena, guess,
              guess->lends ? "it has actions, but no mesh" : "it has no mesh that renders");
}

// The actions that a model could play, by the names to match them by.
typedef struct {
    mon_model_action *labels;
    mon_action *actions;
    size_t count;
} repertoire;

// A file's only action that moves is often called `Layer0` or `Take 001`, and the file says more.
static void add_actions(mon_arena *arena, const mon_model_guess *from, bool lent, repertoire *all)
{
    const mon_model_contents *contents = &from->contents;
    size_t moving = 0;
    for (size_t i = 0; i < contents->action_count; i++)
        moving += contents->actions[i].seconds > MON_POSE_SECONDS;
    for (size_t i = 0; i < contents->action_count; i++) {
        mon_model_action label = contents->actions[i];
        bool is_alone = moving == 1 && label.seconds > MON_POSE_SECONDS;
        size_t count = all->count;
        *MON_PUSH(arena, all->actions, count) =
            (mon_action){lent && is_alone ? NULL : label.name, lent ? from->model.path : NULL};
        if (is_alone && !mon_names_a_clip(label.name))
            label.name = mon_file_stem(arena, from->model.path);
        *MON_PUSH(arena, all->labels, all->count) = label;
    }
}

static bool share_skeleton(const mon_model_contents *a, const mon_model_contents *b)
{
    size_t shared = 0;
    for (size_t i = 0; i < a->joint_count; i++)
        for (size_t k = 0; k < b->joint_count; k++)
            shared += mon_text_equal(a->joints[i], b->joints[k]);
    return shared && 2 * shared >= MON_MIN(a->joint_count, b->joint_count);
}

// Unity's way to say whose action a file has is zombie@Walking.fbx.
static bool is_for_another(mon_arena *arena, const mon_model_guess *lender,
                           const mon_model_guess *guess)
{
    const char *name = mon_path_name(lender->model.path);
    return strchr(name, '@') &&
           !mon_text_starts_nocase(
               name, mon_text_format(arena, "%s@", mon_file_stem(arena, guess->model.path)));
}

// The actions of animation files in or under the model's folder or, if `far`, of those elsewhere.
static repertoire lent_actions(const guessing *job, const mon_model_guess *guess, bool far)
{
    repertoire all = {0};
    const char *folder = mon_path_folder(job->arena, guess->model.path);
    for (const mon_model_guess *other = job->guesses; other < job->guesses + job->count; other++)
        if (other->lends && !is_for_another(job->arena, other, guess) &&
            share_skeleton(&guess->contents, &other->contents) &&
            far == mon_text_starts_nocase(mon_path_relative(job->arena, folder, other->model.path),
                                          "../"))
            add_actions(job->arena, other, true, &all);
    return all;
}

static bool is_named_for_a_clip(mon_arena *arena, const mon_model_guess *guess)
{
    return mon_names_a_clip(mon_file_stem(arena, guess->model.path));
}

// Mixamo can put the whole character in the file of each of its actions.
static void find_lenders_with_skin(const guessing *job)
{
    for (mon_model_guess *guess = job->guesses; guess < job->guesses + job->count; guess++) {
        const mon_model_contents *own = &guess->contents;
        if (guess->fault || !own->action_count || !is_named_for_a_clip(job->arena, guess))
            continue;
        for (const mon_model_guess *other = job->guesses;
             !guess->lends && other < job->guesses + job->count; other++) {
            bool is_same = !other->fault && !is_named_for_a_clip(job->arena, other) &&
                           other->contents.part_count == own->part_count &&
                           share_skeleton(own, &other->contents);
            for (size_t i = 0; is_same && i < own->part_count; i++)
                is_same = mon_text_equal(own->parts[i].name, other->contents.parts[i].name);
            guess->lends = is_same;
        }
        if (guess->lends)
            set_fault(job->arena, guess, "it only holds an action for another model");
    }
}

static void assign(mon_model_guess *guess, int clip, mon_action action, double seconds)
{
    // An even number shows both of a walk's steps alike.
    int frames = 2 * (int)lround(fmin(seconds * FRAMES_PER_SECOND, MOST_FRAMES) / 2);
    guess->clips[clip] = (mon_guessed_clip){
        action,
        seconds > MON_POSE_SECONDS ? MON_MAX(frames, mon_usual_clips[clip].least_frames) : 1,
        seconds};
}

static bool has_gait(const mon_model_guess *guess)
{
    return guess->clips[MON_WALK].frames || guess->clips[MON_RUN].frames;
}

// Finds actions for the clips that the model still lacks. Returns whether it found any.
static bool match_clips(mon_arena *arena, repertoire all, mon_model_guess *guess)
{
    // A flight serves as the walk only after `Flying_Idle` has been taken for the idle.
    static const struct {
        int clip;
        const char *word;
    } wishes[] = {{MON_DEATH, "death"}, {MON_ATTACK, "attack"}, {MON_HIT, "hit"},
                  {MON_IDLE, "idle"},   {MON_WALK, "walk"},     {MON_RUN, "run"},
                  {MON_WALK, "fly"}};
    bool *taken = MON_NEW(arena, bool, all.count);
    bool any = false;
    for (size_t i = 0; i < MON_COUNT_OF(wishes); i++) {
        int clip = wishes[i].clip;
        if (clip == MON_WALK || clip == MON_RUN ? has_gait(guess) : guess->clips[clip].frames)
            continue;
        const mon_model_action *match =
            mon_match_action(wishes[i].word, all.labels, all.count, taken);
        if (!match)
            continue;
        assign(guess, clip, all.actions[match - all.labels], match->seconds);
        guess->flying |= mon_text_equal(wishes[i].word, "fly");
        any = true;
    }
    return any;
}

static void choose_clips(const guessing *job, mon_model_guess *guess)
{
    repertoire own = {0};
    add_actions(job->arena, guess, false, &own);
    bool any = match_clips(job->arena, own, guess);
    any |= match_clips(job->arena, lent_actions(job, guess, false), guess);
    if (any || match_clips(job->arena, lent_actions(job, guess, true), guess))
        return;
    mon_model_action longest = {"idle", 0};
    for (size_t i = 0; i < guess->contents.action_count; i++)
        if (!i || guess->contents.actions[i].seconds > longest.seconds)
            longest = guess->contents.actions[i];
    assign(guess, MON_IDLE, (mon_action){longest.name, NULL}, longest.seconds);
    guess->has_unnamed_idle = guess->contents.action_count > 0;
}

// A clip is dropped if it cannot be played.
static void take_stance(mon_arena *arena, const mon_poses *poses, mon_model_guess *guess)
{
    static const int references[] = {MON_DEATH, MON_HIT, MON_ATTACK, MON_IDLE, MON_RUN, MON_WALK};
    const mon_posed_clip *clips[MON_USUAL_CLIP_COUNT] = {0};
    guess->reference = -1;
    for (size_t i = 0; i < MON_COUNT_OF(references); i++) {
        int clip = references[i];
        clips[clip] = mon_poses_clip(poses, mon_usual_clips[clip].name);
        if (clips[clip] && clips[clip]->frame_count)
            guess->reference = clip;
        else
            guess->clips[clip].frames = 0;
    }
    if (guess->reference >= 0)
        mon_guess_stance(poses, clips, guess);
    else
        set_fault(arena, guess, "none of its actions can be played");
}

static mon_blender_job job_for(const mon_model_guess *guess)
{
    mon_model in_place = guess->model;
    in_place.in_place = true;
    mon_blender_job job = mon_job_new(MON_TASK_POSE, &in_place);
    for (int i = 0; i < MON_USUAL_CLIP_COUNT; i++) {
        const mon_usual_clip *usual = &mon_usual_clips[i];
        const mon_guessed_clip *clip = &guess->clips[i];
        // For a clip that plays once, one frame is enough to show that it can be played.
        if (clip->frames)
            mon_job_add_clip(&job,
                             (mon_job_clip){usual->name, usual->name, clip->action,
                                            usual->loop ? clip->frames : 1, usual->loop},
                             NULL);
    }
    return job;
}

typedef void poses_reader(mon_arena *arena, const mon_poses *poses, mon_model_guess *guess);

static bool pose_each(const guessing *all, poses_reader *take, mon_error *error)
{
    bool ok = true;
    for (size_t next = 0; ok && next < all->count;) {
        mon_model_guess *guesses[BATCH_MODELS];
        mon_blender_job jobs[BATCH_MODELS];
        size_t count = 0;
        for (; next < all->count && count < BATCH_MODELS; next++) {
            if (all->guesses[next].fault)
                continue;
            guesses[count] = &all->guesses[next];
            jobs[count++] = job_for(&all->guesses[next]);
        }
        ok = mon_blender_run(all->blender, jobs, count, MON_GO_ON_AFTER_REFUSAL, error);
        for (size_t i = 0; i < count; i++) {
            mon_poses poses = {0};
            mon_error fault;
            if (ok && mon_blender_job_check(&jobs[i], &fault) &&
                mon_job_take_poses(&jobs[i], &poses, &fault) &&
                mon_refusal_check(poses.toon_refusal, jobs[i].model, &fault))
                take(all->arena, &poses, guesses[i]);
            else if (ok)
                guesses[i]->fault = mon_arena_copy(all->arena, &fault, sizeof fault);
            mon_poses_free(&poses);
            mon_blender_job_free(&jobs[i]);
        }
    }
    return ok;
}

bool mon_guess_models(mon_arena *arena, mon_blender *blender, mon_model_guess *guesses,
                      size_t count, mon_error *error)
{
    guessing job = {arena, blender, guesses, count};
    if (!pose_each(&job, take_contents, error))
        return false;
    find_lenders_with_skin(&job);
    for (mon_model_guess *guess = guesses; guess < guesses + count; guess++) {
        if (guess->fault)
            continue;
        choose_clips(&job, guess);
        mon_hide_spare_parts(arena, guess);
    }
    return pose_each(&job, take_stance, error);
}
