// All that decides a clip's rendered pixels, in the lock's terms, and what of it has changed.
#ifndef MON_RENDER_RECIPE_H
#define MON_RENDER_RECIPE_H

#include <stddef.h>

#include "catalog/catalog.h"
#include "render/lock.h"

// Reads each input once, however many clips share it. For one thread at a time.
typedef struct {
    mon_arena *arena;
    const mon_catalog *catalog;
    mon_name_table hashes; // by path
} mon_recipes;

typedef struct {
    const char *reason; // such as "rigs/brute.py changed"; NULL if nothing did
    const char *file;   // that changed
} mon_staleness;

// `path` as the lock spells it.
const char *mon_recipe_path(const mon_recipes *recipes, const char *path);
// The asset's action and the model's `hide` as the lock spells them. The latter is NULL if empty.
const char *mon_recipe_action(const mon_recipes *recipes, const mon_asset *asset);
const char *mon_recipe_hide(mon_arena *arena, const mon_model *model);
mon_lock_items mon_recipe_settings(const mon_recipes *recipes, const mon_asset *asset);
// A file's path and hash, as the lock records them. The file is read only the first time.
mon_lock_item mon_recipe_input(mon_recipes *recipes, const char *path);

mon_staleness mon_recipe_compare_inputs(mon_recipes *recipes, mon_lock_items inputs);
mon_staleness mon_recipe_compare(mon_recipes *recipes, const mon_asset *asset,
                                 const mon_lock_entry *entry);

#endif
