// Where each modelled clip's art stands against render.lock.
#ifndef MON_RENDER_STATE_H
#define MON_RENDER_STATE_H

#include <stdbool.h>

#include "catalog/catalog.h"
#include "render/lock.h"
#include "render/recipe.h"

typedef struct {
    const char *lock_path;
    mon_lock lock;
    mon_recipes recipes;
} mon_render_state;

// It reads the lock only if some species has a model.
bool mon_render_state_load(mon_arena *arena, const mon_catalog *catalog, mon_render_state *state,
                           mon_error *error);

// The one file that holds the asset's art, as the catalog spells it and the lock knows it. NULL if
// its source has a file for each direction or frame.
const char *mon_render_art_path(const mon_render_state *state, const mon_asset *asset);

// That file as it is spelled on disk now, or the place for it. See mon_path_lookup().
bool mon_render_art_find(const mon_render_state *state, const mon_asset *asset, const char **art,
                         mon_error *error);

// NULL if the asset has no model, or its art was not rendered.
const mon_lock_entry *mon_render_entry(mon_render_state *state, const mon_asset *asset);

// What the lock says of a pass. One that it does not know is the artist's own, and is never stale.
typedef struct {
    const char *pixel_hash;
    bool is_stale; // it was made for another rendering of the colour, or of other materials
} mon_pass_record;

mon_pass_record mon_pass_record_of(mon_arena *arena, const mon_lock_entry *entry,
                                   const mon_asset *asset, int pass);
void mon_pass_record_set(mon_arena *arena, mon_lock_entry *entry, const mon_asset *asset, int pass,
                         const mon_image *art);

// What the lock is to record of art that was rendered with `cell: auto` in frames like `canvas`.
mon_lock_items mon_render_measured(mon_arena *arena, const mon_geometry *canvas);
// Gives each such asset the frames that the lock has for its art, if the lock can be read.
void mon_render_recall_frames(mon_catalog *catalog);

#endif
