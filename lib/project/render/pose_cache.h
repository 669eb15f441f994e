// Each species' poses, kept beside the rest of the cache. Unlike the rest they outlast an upgrade
// of the tool, since only Blender could make them again. They are keyed by the contents of the
// model's files, and whatever is missing, damaged or out of date is only posed again.
#ifndef MON_PROJECT_RENDER_POSE_CACHE_H
#define MON_PROJECT_RENDER_POSE_CACHE_H

#include "render/raster/poses.h"
#include "render/recipe.h"

// All that decides a clip's poses, besides its model.
const char *mon_pose_key(const mon_recipes *recipes, const mon_asset *asset);

// False unless the cache has every clip of the species, as it is now. `poses` are then zeroed.
bool mon_pose_cache_load(mon_recipes *recipes, const mon_species *species, mon_poses *poses);

// Gives poses that Blender has just made the hashes of the files that they came from.
void mon_poses_hash_inputs(mon_recipes *recipes, mon_poses *poses);
// Call mon_poses_hash_inputs() first.
void mon_pose_cache_save(mon_recipes *recipes, const mon_species *species, const mon_poses *poses);
// The files that the asset's art comes from, with those hashes. They live in the recipes' arena.
mon_lock_items mon_poses_inputs(mon_recipes *recipes, const mon_poses *poses,
                                const mon_asset *asset);

// Removes the poses of species that the catalog no longer has a model for.
void mon_pose_cache_tidy(mon_recipes *recipes);

#endif
