#include "scene/effects.h"

#include <string.h>

#include "compositor/state.h"
#include "scene/json_text.h"
#include "scene/state.h"

typedef struct {
    mon_graph graph;
    bool on_frame;
    char layer[];
} attachment;

static attachment **attachments(const mon_scene *scene)
{
    return scene->effects.items;
}

// Unlike the public field, this cannot be changed.
static const char *name_of(const mon_layer *layer)
{
    return layer ? ((const mon_layer_state *)layer)->name : "";
}

// Past the last if there is none.
static size_t index_for(const mon_scene *scene, const mon_layer *layer)
{
    size_t index = 0;
    while (index < scene->effects.count &&
           (attachments(scene)[index]->on_frame != !layer ||
            strcmp(attachments(scene)[index]->layer, name_of(layer)) != 0))
        index++;
    return index;
}

static void detach(mon_scene *scene, size_t index)
{
    mon_storage_free(scene->allocator, attachments(scene)[index]);
    attachments(scene)[index] = attachments(scene)[--scene->effects.count];
}

// After a failure, the graph that was there stays.
static bool attach(const mon_node *list, const mon_layer *layer)
{
    mon_scene *scene = list->scene;
    size_t name_size = strlen(name_of(layer)) + 1;
    attachment *made = mon_array_reserve(scene->allocator, &scene->effects,
                                         scene->effects.count + 1, sizeof(attachment *))
                           ? mon_storage_new(scene->allocator, 1, sizeof *made + name_size)
                           : NULL;
    if (!made)
        return mon_node_fail(list, MON_NO_MEMORY);
    made->on_frame = !layer;
    memcpy(made->layer, name_of(layer), name_size);
    bool ok = mon_graph_read(list, &made->graph);
    if (ok && mon_effects_of(scene, layer))
        detach(scene, index_for(scene, layer));
    if (ok && made->graph.step_count)
        attachments(scene)[scene->effects.count++] = made;
    else
        mon_storage_free(scene->allocator, made);
    return ok;
}

bool mon_effects_read(const mon_node *object, const mon_layer *layer)
{
    mon_node list = mon_node_get(object, "effects");
    return !list.json || attach(&list, layer);
}

bool mon_effects_write(const mon_node *object, const mon_layer *layer)
{
    const mon_graph *graph = mon_effects_of(object->scene, layer);
    if (!graph)
        return true;
    mon_node list = mon_node_add(object, "effects", 0, cJSON_CreateArray());
    return list.json && mon_graph_write(&list, graph);
}

const mon_graph *mon_effects_of(const mon_scene *scene, const mon_layer *layer)
{
    size_t index = index_for(scene, layer);
    return index < scene->effects.count ? &attachments(scene)[index]->graph : NULL;
}

void mon_effects_prune(mon_scene *scene)
{
    for (size_t i = scene->effects.count; i-- > 0;) {
        const attachment *each = attachments(scene)[i];
        if (!each->on_frame && !mon_layer_find(scene->compositor, each->layer))
            detach(scene, i);
    }
}

void mon_effects_free(mon_scene *scene)
{
    while (scene->effects.count)
        detach(scene, 0);
    mon_storage_free(scene->allocator, scene->effects.items);
}

bool mon_scene_set_effects(mon_scene *scene, const char *layer_name, const char *json,
                           mon_scene_error *error)
{
    mon_scene_error unwanted;
    mon_node top = {.scene = scene, .error = error ? error : &unwanted};
    if (!scene)
        return mon_node_fail(&top, "a scene is needed");
    mon_effects_prune(scene);
    const mon_layer *layer = mon_layer_find(scene->compositor, layer_name);
    if (layer_name && !layer)
        return mon_node_fail(&top, "no layer is called `%s`", layer_name);
    mon_node list = mon_node_get(&top, "effects");
    bool ok = (!json || mon_json_text_parse(&list, json, strlen(json))) && attach(&list, layer);
    cJSON_Delete(list.json);
    return ok;
}
