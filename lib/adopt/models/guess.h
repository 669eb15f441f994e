// What is guessed of a model as it was downloaded: its clips, its facing, where it stands, and what
// to hide.
#ifndef MON_ADOPT_MODELS_GUESS_H
#define MON_ADOPT_MODELS_GUESS_H

#include "catalog/catalog.h"
#include "render/raster/poses.h"

#define MON_USUAL_HEIGHT_PX 40

// One of the clips that most games have.
typedef struct {
    const char *name;
    int least_frames;
    bool loop, grounded;
} mon_usual_clip;

enum { MON_IDLE, MON_WALK, MON_RUN, MON_ATTACK, MON_HIT, MON_DEATH, MON_USUAL_CLIP_COUNT };
extern const mon_usual_clip mon_usual_clips[MON_USUAL_CLIP_COUNT];

typedef struct {
    mon_action action;
    int frames; // 0 if the model has no such clip
    double seconds;
} mon_guessed_clip;

// What a model's file has, in memory of its own.
typedef struct {
    mon_model_action *actions;
    mon_model_part *parts;
    const char **joints;
    size_t action_count, part_count, joint_count;
} mon_model_contents;

mon_model_contents mon_model_contents_of(mon_arena *arena, const mon_poses *poses);

typedef struct {
    mon_model model;        // the caller sets its path
    const mon_error *fault; // why it cannot be a species, or NULL
    bool lends;             // it is a file of actions for other models
    mon_model_contents contents;
    mon_guessed_clip clips[MON_USUAL_CLIP_COUNT];
    int reference;
    bool has_unnamed_idle;     // no action had a name that meant anything
    const char *facing_reason; // NULL if the facing is only the usual one
    const char *floor;         // the part that was taken for one, or NULL
    bool flying;
} mon_model_guess;

#endif
