#include "render/state.h"

#include <stdlib.h>
#include <string.h>

#include "base/text.h"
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

static mon_hash add_text(mon_hash hash, const char *text)
{
    return mon_hash_more(hash, text, strlen(text) + 1);
}

static const char *pass_recipe(mon_arena *arena, const mon_lock_entry *entry,
                               const mon_asset *asset, int pass)
{
    const mon_lock_items *parts[] = {&entry->settings, &entry->inputs};
    mon_hash hash = add_text(0, entry->pixel_hash);
    for (size_t part = 0; part < MON_COUNT_OF(parts); part++)
        for (size_t i = 0; i < parts[part]->count; i++)
            hash = add_text(hash, parts[part]->items[i].value);
    for (size_t i = 0; i < asset->passes[pass]->material_count; i++)
        hash = add_text(hash, asset->passes[pass]->materials[i]);
    return mon_text_copy(arena, mon_hash_to_hex(hash).text);
}

mon_pass_record mon_pass_record_of(mon_arena *arena, const mon_lock_entry *entry,
                                   const mon_asset *asset, int pass)
{
    const char *value = mon_lock_value(entry->passes, mon_pass_names[pass], "");
    return (mon_pass_record){
        mon_arena_copy(arena, value, strcspn(value, " ")),
        *value && !mon_text_ends_nocase(value, pass_recipe(arena, entry, asset, pass))};
}

void mon_pass_record_set(mon_arena *arena, mon_lock_entry *entry, const mon_asset *asset, int pass,
                         const mon_image *art)
{
    mon_lock_set(arena, &entry->passes, mon_pass_names[pass],
                 mon_text_format(arena, "%s %s", mon_hash_to_hex(mon_image_hash(art)).text,
                                 pass_recipe(arena, entry, asset, pass)));
}

mon_lock_items mon_render_measured(mon_arena *arena, const mon_geometry *canvas)
{
    const mon_lock_item items[] = {
        {"cell", mon_text_format(arena, "%dx%d", canvas->cell.width, canvas->cell.height)},
        {"pivot", mon_text_format(arena, "%d,%d", canvas->pivot.x, canvas->pivot.y)}};
    return (mon_lock_items){mon_arena_copy(arena, items, sizeof items), MON_COUNT_OF(items)};
}

// Art that was rendered before the catalog said `auto` has them among its settings.
static bool read_pair(const mon_lock_entry *entry, const char *key, int least, int *first,
                      int *second)
{
    char *rest = NULL;
    long a = strtol(mon_lock_value(entry->measured, key, mon_lock_value(entry->settings, key, "")),
                    &rest, 10);
    long b = *rest == 'x' || *rest == ',' ? strtol(rest + 1, NULL, 10) : -1;
    *first = (int)a;
    *second = (int)b;
    return MON_MIN(a, b) >= least && MON_MAX(a, b) <= MON_MAX_CELL_SIDE;
}

void mon_render_recall_frames(mon_catalog *catalog)
{
    mon_arena scratch = {0};
    mon_render_state state = {0};
    mon_error left_to_validation;
    for (size_t i = 0; i < catalog->asset_count; i++) {
        const mon_asset *asset = &catalog->assets[i];
        if (!asset->open.cell || !asset->species->model.path)
            continue;
        if (!state.lock_path &&
            !mon_render_state_load(&scratch, catalog, &state, &left_to_validation))
            break;
        const mon_lock_entry *entry = mon_render_entry(&state, asset);
        mon_size size;
        mon_point origin;
        if (entry && read_pair(entry, "cell", 1, &size.width, &size.height) &&
            read_pair(entry, "pivot", 0, &origin.x, &origin.y))
            mon_asset_set_frame(catalog, i, size, origin);
    }
    mon_arena_free(&scratch);
}
