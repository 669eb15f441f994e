// Decides which clips to render. Pixels that the tool did not make are never overwritten unasked.
#ifndef MON_RENDER_PLAN_H
#define MON_RENDER_PLAN_H

#include <stdbool.h>

#include "catalog/selection.h"
#include "render/state.h"

typedef enum {
    MON_CLIP_UNMODELLED,
    MON_CLIP_CURRENT,
    MON_CLIP_RENDER,
    MON_CLIP_KEEP, // it is out of date, but an artist drew or retouched its art
} mon_clip_action;

typedef struct {
    mon_clip_action action;
    const char *art;
    const char *reason;
    // Of a clip to render: its colour is current, but a pass is due or the lock lacks a measure.
    bool keeps_color;
} mon_clip_plan;

mon_clip_plan mon_plan_clip(mon_render_state *state, const mon_asset *asset, bool force);

// `in_pass` is from mon_asset_in_pass(). `entry` is the lock's for the colour, as it is to be.
mon_clip_plan mon_plan_pass(mon_render_state *state, const mon_asset *in_pass,
                            const mon_lock_entry *entry, bool force);

// Fails if a selected clip with a model has no file of its own to be rendered into.
bool mon_plan_check_targets(mon_render_state *state, mon_selection selection, mon_error *error);

// If `error` blames art that a model could replace, makes its hint say how.
void mon_plan_advise(const mon_catalog *catalog, mon_error *error);
// The same, for the art of one asset.
void mon_plan_advise_on(mon_render_state *state, const mon_asset *asset, mon_error *error);

#endif
