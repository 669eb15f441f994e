#include "project/render/pose_cache.h"

#include <string.h>

#include "base/records.h"
#include "base/text.h"
#include "os/file.h"
#include "os/path.h"
#include "project/cache.h"
#include "project/gate/gate.h"

// A file holds the arrays, the header, and the header's size as 32 bits.

static const char *folder_of(const mon_recipes *recipes)
{
    return mon_text_format(recipes->arena, "%s-poses",
                           mon_cache_folder(recipes->arena, recipes->catalog));
}

static mon_hash model_key(const mon_recipes *recipes, const mon_model *model)
{
    const char *hide = mon_recipe_hide(recipes->arena, model);
    const char *text =
        mon_text_format(recipes->arena, "%d %d %s\n%s", MON_POSES_VERSION, model->in_place,
                        mon_recipe_path(recipes, model->path), hide ? hide : "");
    return mon_hash_bytes(text, strlen(text));
}

const char *mon_pose_key(const mon_recipes *recipes, const mon_asset *asset)
{
    // With no name given, the clip's name may choose the action.
    return mon_text_format(recipes->arena, "%d %d %s:%s", asset->timeline.frames,
                           asset->timeline.loop, asset->action.name ? "" : asset->clip->name,
                           mon_recipe_action(recipes, asset));
}

// `owner` is the header, or one of its clips.
static void add_inputs(mon_arena *arena, const cJSON *owner, mon_lock_items *inputs)
{
    const cJSON *item;
    cJSON_ArrayForEach(
        item, mon_json_get(owner, "hashes")) if (item->string &&
                                                 !mon_lock_value(*inputs, item->string, NULL)) *
        MON_PUSH(arena, inputs->items, inputs->count) = (mon_lock_item){
        mon_text_copy(arena, item->string), mon_text_copy(arena, mon_json_text(item, NULL))};
}

mon_lock_items mon_poses_inputs(mon_recipes *recipes, const mon_poses *poses,
                                const mon_asset *asset)
{
    const mon_species *species = asset->species;
    const char *own = mon_pose_key(recipes, asset);
    const char *sizing = species->model.height_px ? mon_pose_key(recipes, species->reference) : own;
    mon_lock_items inputs = {0};
    add_inputs(recipes->arena, poses->header, &inputs);
    const cJSON *clip;
    cJSON_ArrayForEach(
        clip, mon_json_get(poses->header,
                           "clips")) if (mon_text_equal(mon_json_text(clip, "key"), own) ||
                                         mon_text_equal(mon_json_text(clip, "key"), sizing))
        add_inputs(recipes->arena, clip, &inputs);
    return inputs;
}

static void hash_inputs_of(mon_recipes *recipes, cJSON *owner)
{
    cJSON *hashes = mon_json_add_object(owner, "hashes");
    const cJSON *item;
    cJSON_ArrayForEach(item, mon_json_get(owner, "inputs"))
    {
        mon_lock_item input = mon_recipe_input(recipes, mon_json_text(item, NULL));
        mon_json_add_text(hashes, input.key, input.value);
    }
    cJSON_DeleteItemFromObjectCaseSensitive(owner, "inputs");
}

void mon_poses_hash_inputs(mon_recipes *recipes, mon_poses *poses)
{
    hash_inputs_of(recipes, poses->header);
    cJSON *clip;
    cJSON_ArrayForEach(clip, mon_json_get(poses->header, "clips")) hash_inputs_of(recipes, clip);
}

static bool read_file(const char *path, mon_hash key, mon_poses *poses)
{
    mon_buffer *bytes = &poses->arrays;
    uint32_t size = 0;
    if (!mon_cache_read_sealed(path, key, bytes) || bytes->size < sizeof size)
        return false;
    bytes->size -= sizeof size;
    memcpy(&size, bytes->data + bytes->size, sizeof size);
    if (size > bytes->size)
        return false;
    bytes->size -= size;
    poses->header = cJSON_ParseWithLength(bytes->data + bytes->size, size);
    return mon_poses_read(poses);
}

bool mon_pose_cache_load(mon_recipes *recipes, const mon_species *species, mon_poses *poses)
{
    *poses = (mon_poses){0};
    bool is_current = read_file(mon_path_join(recipes->arena, folder_of(recipes), species->name),
                                model_key(recipes, &species->model), poses);
    // Try a refused model again: the fix, such as a texture that was missing, may not be among its
    // known inputs.
    is_current =
        is_current && !(*poses->toon_refusal.message && species->model.look == MON_LOOK_TOON);
    for (size_t i = 0; is_current && i < species->asset_count; i++) {
        const mon_asset *asset = &species->assets[i];
        const mon_posed_clip *clip = mon_poses_clip(poses, mon_pose_key(recipes, asset));
        is_current =
            clip && (!clip->frame_count || clip->frame_count == asset->timeline.frames) &&
            !mon_recipe_compare_inputs(recipes, mon_poses_inputs(recipes, poses, asset)).reason;
    }
    if (!is_current)
        mon_poses_free(poses);
    return is_current;
}

void mon_pose_cache_save(mon_recipes *recipes, const mon_species *species, const mon_poses *poses)
{

    char *header = mon_allocated(cJSON_PrintUnformatted(poses->header));
    uint32_t size = (uint32_t)strlen(header);
    mon_buffer bytes = {0};
    mon_buffer_reserve(&bytes, poses->arrays.size + size + sizeof size + sizeof(mon_hash));
    mon_buffer_append(&bytes, poses->arrays.data, poses->arrays.size);
    mon_buffer_puts(&bytes, header);
    MON_WRITE(&bytes, size);
    mon_cache_write_sealed(mon_path_join(recipes->arena, folder_of(recipes), species->name),
                           model_key(recipes, &species->model), &bytes);
    mon_cache_keep_out_of_git(folder_of(recipes));
    mon_buffer_free(&bytes);
    cJSON_free(header);
}

void mon_pose_cache_tidy(mon_recipes *recipes)
{
    const mon_catalog *catalog = recipes->catalog;
    mon_name_table kept = {0};
    for (size_t i = 0; i < catalog->species_count; i++)
        *mon_name_table_at(recipes->arena, &kept, catalog->species[i].name) =
            catalog->species[i].model.path;
    const char *folder = folder_of(recipes);
    mon_listing listing;
    mon_error absent;
    if (!mon_folder_list(recipes->arena, folder, &listing, &absent))
        return;
    for (size_t i = 0; i < listing.count; i++)
        if (!*mon_name_table_at(recipes->arena, &kept, listing.names[i]))
            mon_gate_remove_cache(mon_path_join(recipes->arena, folder, listing.names[i]));
}
