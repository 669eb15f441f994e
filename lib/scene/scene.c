// The start and the end of a scene. Freeing reaches every part, so no part may call this file.
#include "compositor/state.h"
#include "scene/effects.h"
#include "scene/state.h"

mon_scene *mon_scene_new(mon_compositor *compositor, const mon_scene_host *host)
{
    if (!compositor || compositor->scene)
        return NULL;
    mon_scene *scene = mon_storage_new(&compositor->allocator, 1, sizeof *scene);
    compositor->scene = scene;
    compositor->restore_scenery = mon_kit_restore_scenery;
    if (scene)
        *scene = (mon_scene){
            .compositor = compositor,
            .allocator = &compositor->allocator,
            .host = host ? *host : (mon_scene_host){0},
            .settings = {.width = 320, .height = 180},
        };
    return scene;
}

void mon_scene_free(mon_scene *scene)
{
    if (!scene)
        return;
    for (const mon_layer *layer; (layer = mon_layer_at(scene->compositor, 0));)
        mon_layer_remove(scene->compositor, ((const mon_layer_state *)layer)->name);
    for (size_t i = 0; i < scene->pictures.count; i++)
        mon_texture_free(scene->compositor,
                         ((mon_scene_picture *)scene->pictures.items)[i].texture);
    for (size_t i = 0; i < scene->kept.count; i++)
        mon_storage_free(scene->allocator, ((void **)scene->kept.items)[i]);
    mon_kits_free(scene);
    mon_effects_free(scene);
    void *blocks[] = {scene->buffers.items,        scene->working.items,
                      scene->pictures.items,       scene->kept.items,
                      scene->listed_layers.items,  scene->picture_names.slots,
                      scene->asset_ids.slots,      scene->texts.slots,
                      scene->planned_layers.items, scene->layer_pictures.items};
    for (size_t i = 0; i < sizeof blocks / sizeof *blocks; i++)
        mon_storage_free(scene->allocator, blocks[i]);
    scene->compositor->scene = NULL;
    mon_storage_free(scene->allocator, scene);
}

void mon_scene_free_text(char *text)
{
    cJSON_free(text);
}

mon_scene_settings *mon_scene_settings_of(mon_scene *scene)
{
    return scene ? &scene->settings : NULL;
}
