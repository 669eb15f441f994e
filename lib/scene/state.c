#include "scene/state.h"

#include <string.h>

#include "compositor/texture.h"
#include "scene/node.h"

// Saving and freeing search the images in turn.
#define MAX_IMAGES 10000
// As many as in the largest image. One file can be named by many paths, and each is loaded.
#define MAX_IMAGE_PIXELS (256L << 20)

void *mon_scene_keep(mon_scene *scene, size_t count, size_t size)
{
    if (!mon_array_reserve(scene->allocator, &scene->kept, scene->kept.count + 1, sizeof(void *)))
        return NULL;
    void *block = mon_storage_new(scene->allocator, count ? count : 1, size);
    return ((void **)scene->kept.items)[scene->kept.count++] = block;
}

const char *mon_scene_keep_text(mon_scene *scene, const char *text)
{
    int known = mon_name_index_find(&scene->texts, text);
    if (known >= 0)
        return ((const char **)scene->kept.items)[known];
    size_t size = strlen(text) + 1;
    char *copy = mon_scene_keep(scene, size, 1);
    return copy && mon_name_index_add(scene->allocator, &scene->texts, memcpy(copy, text, size),
                                      (int)scene->kept.count - 1)
               ? copy
               : NULL;
}

static size_t area_of(const mon_texture *texture)
{
    mon_surface pixels = mon_texture_pixels(texture);
    return (size_t)pixels.width * (size_t)pixels.height;
}

static bool add_picture(const mon_node *top, const char *name, mon_texture *texture)
{
    mon_scene *scene = top->scene;
    mon_array *pictures = &scene->pictures;
    if (scene->picture_pixels + area_of(texture) > MAX_IMAGE_PIXELS)
        return mon_node_past_limit(top, MAX_IMAGE_PIXELS, "pixels in all of the images");
    mon_scene_picture picture = {mon_scene_keep_text(scene, name), texture};
    if (!picture.name ||
        !mon_array_reserve(scene->allocator, pictures, pictures->count + 1, sizeof picture) ||
        !mon_name_index_add(scene->allocator, &scene->picture_names, picture.name,
                            (int)pictures->count))
        return mon_node_fail(top, MON_NO_MEMORY);
    ((mon_scene_picture *)pictures->items)[pictures->count++] = picture;
    scene->picture_pixels += area_of(texture);
    return true;
}

static mon_texture *texture_for(const mon_node *top, const char *name)
{
    mon_scene *scene = top->scene;
    const mon_scene_host *host = &scene->host;
    // A default message, which the host may replace.
    mon_node_fail(top, "the image `%s` cannot be loaded", name);
    if (!scene->is_dry_run)
        return host->load_image ? host->load_image(host->user, scene->compositor, name, top->error)
                                : NULL;
    mon_surface size = {0};
    if (host->check_image &&
        !host->check_image(host->user, name, &size.width, &size.height, top->error))
        return NULL;
    mon_texture *stand_in = mon_scene_keep(scene, 1, sizeof *stand_in);
    if (!stand_in)
        mon_node_fail(top, MON_NO_MEMORY);
    else if (size.width > 0 && size.height > 0)
        stand_in->surface = size;
    else
        scene->lacks_a_size = true;
    return stand_in;
}

const mon_texture *mon_scene_image(mon_scene *scene, const char *name, mon_scene_error *error)
{
    mon_node top = MON_ROOT_NODE(scene, error);
    if (!scene || !name) {
        mon_node_fail(&top, "a scene and a name are needed");
        return NULL;
    }
    int known = mon_name_index_find(&scene->picture_names, name);
    if (known >= 0)
        return ((mon_scene_picture *)scene->pictures.items)[known].texture;
    if (scene->pictures.count == MAX_IMAGES) {
        mon_node_past_limit(&top, MAX_IMAGES, "images");
        return NULL;
    }
    mon_texture *texture = texture_for(&top, name);
    if (!texture || add_picture(&top, name, texture))
        return texture;
    mon_texture_free(scene->compositor, texture);
    return NULL;
}

const char *mon_scene_image_name(const mon_scene *scene, const mon_texture *texture)
{
    const mon_scene_picture *pictures = scene->pictures.items;
    for (size_t i = 0; i < scene->pictures.count; i++)
        if (pictures[i].texture == texture)
            return pictures[i].name;
    return NULL;
}

void mon_scene_make_note(const mon_node *node)
{
    const mon_scene *scene = node->scene;
    if (scene->host.note && !scene->is_dry_run)
        scene->host.note(scene->host.user, node->error);
}

int mon_scene_listing_of(const mon_scene *scene, const mon_layer *layer)
{
    for (size_t i = 0; i < scene->listed_layers.count; i++)
        if (((const mon_layer **)scene->listed_layers.items)[i] == layer)
            return (int)i;
    return -1;
}
