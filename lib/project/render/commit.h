// Gathers what a render makes, and commits the art, the rigs and the lock together. After a failure
// or an interrupt, all of them are as they were.
#ifndef MON_PROJECT_RENDER_COMMIT_H
#define MON_PROJECT_RENDER_COMMIT_H

#include "project/gate/gate.h"
#include "render/blender/blender.h"
#include "render/passes.h"
#include "render/plan.h"

typedef struct {
    mon_gate *gate;
    mon_render_state state;
    bool force;
    bool lock_changed;
} mon_render_commit;

// A clip that has been drawn.
typedef struct {
    const mon_asset *asset;
    const mon_image *art; // NULL if its colour is kept
    const mon_drawn_passes *passes;
    mon_lock_items inputs, measured;
} mon_drawn_art;

// Updates `plan`, which says to keep the old art if an artist has saved over it meanwhile.
bool mon_commit_art(mon_render_commit *commit, mon_drawn_art drawn, mon_clip_plan *plan,
                    mon_error *error);

// Where a rig script's result is saved.
const char *mon_rig_path(mon_arena *arena, const mon_catalog *catalog, const mon_species *species);
bool mon_commit_rig(mon_render_commit *commit, const mon_species *species,
                    const mon_blender_job *job, mon_error *error);

// Call it before any art is added.
void mon_commit_forget_deleted_art(mon_render_commit *commit);

bool mon_commit_finish(mon_render_commit *commit, mon_error *error);

#endif
