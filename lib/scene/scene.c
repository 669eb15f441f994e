#include <stdio.h>
#include <string.h>

#include "compositor/state.h"
#include "scene/effects.h"
#include "scene/node.h"
#include "scene/state.h"

mon_scene *mon_scene_new(mon_compositor *compositor, const mon_scene_host *host)
{
    mon_scene *scene =
        compositor ? mon_storage_new(&compositor->allocator, 1, sizeof *scene) : NULL;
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
    mon_storage_free(scene->allocator, scene->buffers.items);
    mon_storage_free(scene->allocator, scene->working.items);
    mon_storage_free(scene->allocator, scene->pictures.items);
    mon_storage_free(scene->allocator, scene->kept.items);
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

void *mon_scene_keep(mon_scene *scene, size_t count, size_t size)
{
    if (!mon_array_reserve(scene->allocator, &scene->kept, scene->kept.count + 1, sizeof(void *)))
        return NULL;
    void *block = mon_storage_new(scene->allocator, count ? count : 1, size);
    return ((void **)scene->kept.items)[scene->kept.count++] = block;
}

const char *mon_scene_keep_text(mon_scene *scene, const char *text)
{
    size_t size = strlen(text) + 1;
    char *copy = mon_scene_keep(scene, size, 1);
    return copy ? memcpy(copy, text, size) : NULL;
}

const mon_texture *mon_scene_image(mon_scene *scene, const char *name, mon_scene_error *error)
{
    mon_scene_error unwanted;
    error = error ? error : &unwanted;
    *error = (mon_scene_error){.message = "a scene and a name are needed"};
    if (!scene || !name)
        return NULL;
    mon_array *pictures = &scene->pictures;
    for (size_t i = 0; i < pictures->count; i++)
        if (strcmp(((mon_scene_picture *)pictures->items)[i].name, name) == 0)
            return ((mon_scene_picture *)pictures->items)[i].texture;

    *error = (mon_scene_error){.message = MON_NO_MEMORY};
    mon_scene_picture picture = {mon_scene_keep_text(scene, name), NULL};
    if (!picture.name ||
        !mon_array_reserve(scene->allocator, pictures, pictures->count + 1, sizeof picture))
        return NULL;
    (void)snprintf(error->message, sizeof error->message, "the image `%s` cannot be loaded", name);
    if (scene->host.load_image)
        picture.texture = scene->host.load_image(scene->host.user, scene->compositor, name, error);
    if (picture.texture)
        ((mon_scene_picture *)pictures->items)[pictures->count++] = picture;
    return picture.texture;
}

const char *mon_scene_image_name(const mon_scene *scene, const mon_texture *texture)
{
    const mon_scene_picture *pictures = scene->pictures.items;
    for (size_t i = 0; i < scene->pictures.count; i++)
        if (pictures[i].texture == texture)
            return pictures[i].name;
    return NULL;
}

mon_view mon_scene_seek(mon_scene *scene, double seconds)
{
    mon_view *view = mon_view_of(scene->compositor);
    mon_view before = *view;
    view->seconds += seconds;
    view->camera_x += (float)(scene->settings.camera_speed_x * seconds);
    view->camera_y += (float)(scene->settings.camera_speed_y * seconds);
    view->camera_z += (float)(scene->settings.camera_speed_z * seconds);
    return before;
}
