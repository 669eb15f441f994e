#include "render/state.h"

#include "os/path.h"
#include "source/find/path_lookup.h"

bool mon_render_state_load(mon_arena *arena, const mon_catalog *catalog, mon_render_state *state,
                           mon_error *error)
{
    *state = (mon_render_state){
        .lock_path = mon_path_join(arena, catalog->folder, MON_LOCK_NAME),
        .lock = {.arena = arena},
        .recipes = {.arena = arena, .catalog = catalog},
    };
    for (size_t i = 0; i < catalog->species_count; i++)
        if (catalog->species[i].model.path)
            return mon_lock_load(arena, state->lock_path, &state->lock, error);
    return true;
}

const char *mon_render_art_path(const mon_render_state *state, const mon_asset *asset)
{
    if (asset->source.path.has_direction || asset->source.path.has_frame)
        return NULL;
    mon_path_template path =
        mon_path_template_of(state->recipes.arena, state->recipes.catalog, asset);
    return mon_path_template_spell(state->recipes.arena, &path, MON_NO_PATH_VALUES);
}

bool mon_render_art_find(const mon_render_state *state, const mon_asset *asset, const char **art,
                         mon_error *error)
{
    mon_path_template path =
        mon_path_template_of(state->recipes.arena, state->recipes.catalog, asset);
    return mon_path_lookup(state->recipes.arena, &path, art, error);
}

const mon_lock_entry *mon_render_entry(mon_render_state *state, const mon_asset *asset)
{
    const char *art = asset->species->model.path ? mon_render_art_path(state, asset) : NULL;
    return art ? mon_lock_find(&state->lock, mon_recipe_path(&state->recipes, art)) : NULL;
}
