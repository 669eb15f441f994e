#include "render/recipe.h"

#include <stdint.h>

#include "base/hash.h"
#include "base/text.h"
#include "os/file.h"
#include "os/path.h"
#include "render/draw.h"
#include "source/find/path_lookup.h"

#define UNREADABLE "unreadable"
#define UNSET "none"

const char *mon_recipe_path(const mon_recipes *recipes, const char *path)
{
    return mon_text_valid_utf8(recipes->arena,
                               mon_path_relative(recipes->arena, recipes->catalog->folder, path));
}

static const char *truth(bool value)
{
    return value ? "true" : "false";
}

static const char *size_text(mon_arena *arena, mon_size cell)
{
    return cell.width ? mon_text_format(arena, "%dx%d", cell.width, cell.height) : "auto";
}

static const char *cell_text(mon_arena *arena, const mon_asset *asset)
{
    mon_size own = asset->open.cell ? (mon_size){0} : asset->geometry.cell;
    mon_size shading = mon_shading_cell(asset->species);
    if (asset->species->model.look != MON_LOOK_TOON ||
        MON_MAX(own.width, own.height) == MON_MAX(shading.width, shading.height))
        return size_text(arena, own);
    return mon_text_format(arena, "%s shaded as %s", size_text(arena, own),
                           size_text(arena, shading));
}

const char *mon_recipe_action(const mon_recipes *recipes, const mon_asset *asset)
{
    mon_action action = asset->action;
    return !action.path
               ? action.name
               : mon_text_format(recipes->arena, "%s%s%s", action.name ? action.name : "",
                                 action.name ? " of " : "", mon_recipe_path(recipes, action.path));
}

const char *mon_recipe_hide(mon_arena *arena, const mon_model *model)
{
    const char **sorted = MON_NEW(arena, const char *, model->hide_count);
    for (size_t i = 0; i < model->hide_count; i++)
        sorted[i] = model->hide[i];
    mon_text_sort(sorted, model->hide_count);
    return model->hide_count
               ? mon_text_format(arena, "[%s]",
                                 mon_text_join(arena, sorted, model->hide_count, ", "))
               : NULL;
}

// The height is taken from the reference clip, so its action counts for every clip.
static const char *height_text(const mon_recipes *recipes, const mon_species *species)
{
    return species->model.height_px
               ? mon_text_format(recipes->arena, "%d (measured in %s)", species->model.height_px,
                                 mon_recipe_action(recipes, species->reference))
               : NULL;
}

// A value is NULL where the catalog does not use the setting.
static mon_lock_items all_settings(const mon_recipes *recipes, const mon_asset *asset)
{
    mon_arena *arena = recipes->arena;
    const mon_catalog *catalog = recipes->catalog;
    const mon_model *model = &asset->species->model;
    const double *origin = model->origin;
    mon_point pivot = asset->geometry.pivot;
    const mon_lock_item items[] = {
        {"model", mon_recipe_path(recipes, model->path)},
        {"action", mon_recipe_action(recipes, asset)},
        {"frames", mon_text_format(arena, "%d", asset->timeline.frames)},
        {"loop", truth(asset->timeline.loop)},
        {"height_px", height_text(recipes, asset->species)},
        {"scale", mon_text_format(arena, "%.9g", model->scale)},
        {"origin", origin[0] != 0 || origin[1] != 0 || origin[2] != 0
                       ? mon_text_format(arena, "%.9g,%.9g,%.9g", origin[0], origin[1], origin[2])
                       : NULL},
        {"facing", mon_facing_names[model->facing]},
        {"in_place", truth(model->in_place)},
        {"hide", mon_recipe_hide(arena, model)},
        {"look", mon_look_names[model->look]},
        {"outline", truth(model->outline)},
        {"cell", cell_text(arena, asset)},
        {"pivot", asset->open.cell ? "auto" : mon_text_format(arena, "%d,%d", pivot.x, pivot.y)},
        {"directions", mon_rose_text(arena, &asset->geometry.directions, " ")},
        {"layout",
         mon_layout_names[asset->source.has_layout ? asset->source.layout : MON_LAYOUT_GRID]},
        {"elevation_deg", mon_text_format(arena, "%.9g", catalog->camera.elevation_deg)},
        {"pixels_per_meter", mon_text_format(arena, "%.9g", catalog->camera.pixels_per_meter)},
    };
    return (mon_lock_items){mon_arena_copy(arena, items, sizeof items), MON_COUNT_OF(items)};
}

mon_lock_items mon_recipe_settings(const mon_recipes *recipes, const mon_asset *asset)
{
    mon_lock_items all = all_settings(recipes, asset);
    mon_lock_items used = {all.items, 0};
    for (size_t i = 0; i < all.count; i++)
        if (all.items[i].value)
            used.items[used.count++] = all.items[i];
    return used;
}

// Only a file that is not where the lock says costs a search.
static bool read_input(const mon_recipes *recipes, const char *path, mon_buffer *contents)
{
    mon_error error;
    return mon_file_read(path, SIZE_MAX / 2, contents, &error) ||
           (error.kind == MON_ERROR_MISSING &&
            mon_path_lookup_plain(recipes->arena, recipes->catalog->folder, path, &path, &error) &&
            mon_file_read(path, SIZE_MAX / 2, contents, &error));
}

static const char *hash_of(mon_recipes *recipes, const char *path)
{
    const void **known = mon_name_table_at(recipes->arena, &recipes->hashes, path);
    if (*known)
        return *known;
    mon_buffer contents = {0};
    *known = UNREADABLE;
    if (read_input(recipes, path, &contents)) {
        if (mon_text_ends_nocase(path, ".py") || mon_text_ends_nocase(path, ".gltf"))
            mon_buffer_drop_carriage_returns(&contents);
        *known = mon_text_copy(recipes->arena,
                               mon_hash_to_hex(mon_hash_bytes(contents.data, contents.size)).text);
    }
    mon_buffer_free(&contents);
    return *known;
}

static const char *path_from_lock(const mon_recipes *recipes, const char *path)
{
    return mon_path_join(recipes->arena, recipes->catalog->folder, path);
}

mon_lock_item mon_recipe_input(mon_recipes *recipes, const char *path)
{
    const char *in_lock = mon_recipe_path(recipes, path);
    return (mon_lock_item){in_lock, hash_of(recipes, path_from_lock(recipes, in_lock))};
}

mon_staleness mon_recipe_compare_inputs(mon_recipes *recipes, mon_lock_items inputs)
{
    for (const mon_lock_item *input = inputs.items; input && input < inputs.items + inputs.count;
         input++) {
        const char *path = path_from_lock(recipes, input->key);
        const char *hash = hash_of(recipes, path);
        if (!mon_text_equal(hash, input->value))
            return (mon_staleness){
                mon_text_format(recipes->arena, "%s %s", input->key,
                                mon_text_equal(hash, UNREADABLE) ? "went missing" : "changed"),
                path};
    }
    return (mon_staleness){0};
}

// These are in an entry only if the catalog uses them. Any other that it lacks is newer than the
// entry, and does not make it stale.
static bool is_optional(const char *key)
{
    return mon_text_equal(key, "height_px") || mon_text_equal(key, "origin") ||
           mon_text_equal(key, "hide");
}

mon_staleness mon_recipe_compare(mon_recipes *recipes, const mon_asset *asset,
                                 const mon_lock_entry *entry)
{
    mon_lock_items settings = all_settings(recipes, asset);
    for (const mon_lock_item *item = settings.items; item < settings.items + settings.count;
         item++) {
        const char *now = item->value ? item->value : UNSET;
        const char *then =
            mon_lock_value(entry->settings, item->key, is_optional(item->key) ? UNSET : now);
        if (!mon_text_equal(then, now))
            return (mon_staleness){
                mon_text_format(recipes->arena, "`%s` changed from %s to %s", item->key, then, now),
                recipes->catalog->path};
    }
    return mon_recipe_compare_inputs(recipes, entry->inputs);
}
