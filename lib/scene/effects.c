#include "scene/effects.h"

#include <string.h>

#include "compositor/state.h"
#include "scene/element_json.h"
#include "scene/json_text.h"
#include "scene/state.h"

typedef struct {
    mon_graph graph;
    const char *file; // that it was read from; NULL if the scene has the list itself
    bool on_frame;
    bool is_visited; // in the search for a cycle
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

static attachment *attachment_of(const mon_scene *scene, const mon_layer *layer)
{
    size_t index = index_for(scene, layer);
    return index < scene->effects.count ? attachments(scene)[index] : NULL;
}

static void detach(mon_scene *scene, size_t index)
{
    mon_storage_free(scene->allocator, attachments(scene)[index]);
    attachments(scene)[index] = attachments(scene)[--scene->effects.count];
}

// Moves an error, whose place is in a file of effects, to the key that names that file.
static bool fail_in_file(const mon_node *key, const char *file)
{
    mon_scene_error cause = *key->error;
    if (cause.line)
        mon_node_fail(key, "%s:%d:%d: %s", file, cause.line, cause.column, cause.message);
    else
        mon_node_fail(key, "%s: %s%s%s", file, cause.path, *cause.path ? ": " : "", cause.message);
    key->error->past_limit = cause.past_limit;
    return false;
}

static bool read_file(const mon_node *key, attachment *made)
{
    mon_scene *scene = key->scene;
    const char *file = made->file = mon_scene_keep_text(scene, cJSON_GetStringValue(key->json));
    if (!file)
        return mon_node_fail(key, MON_NO_MEMORY);
    if (!mon_file_name_check(key, file))
        return false;
    mon_scene_error cause;
    // A default message, which the host may replace.
    mon_node_fail(&(mon_node){.error = &cause}, "the file `%s` cannot be loaded", file);
    size_t size = 0;
    const char *text =
        scene->host.load_text ? scene->host.load_text(scene->host.user, file, &size, &cause) : NULL;
    if (!text)
        return mon_node_pass_on(key, &cause);
    mon_node list = {.scene = scene, .error = key->error};
    bool ok = (size <= MON_SCENE_MAX_EFFECTS_TEXT || mon_node_past_limit(&list, 1, "MiB")) &&
              mon_json_text_parse(&list, text, size) && mon_graph_read(&list, file, &made->graph);
    cJSON_Delete(list.json);
    return ok || fail_in_file(key, file);
}

// NULL after a failure.
static attachment *read_attachment(const mon_node *key, const mon_layer *layer)
{
    mon_scene *scene = key->scene;
    if (key->json && !cJSON_IsArray(key->json) && !cJSON_IsString(key->json)) {
        mon_node_fail(key, "this must be a list in [ ], or the path of a file in quotes");
        return NULL;
    }
    size_t name_size = strlen(name_of(layer)) + 1;
    attachment *made = mon_array_reserve(scene->allocator, &scene->effects,
                                         scene->effects.count + 1, sizeof(attachment *))
                           ? mon_storage_new(scene->allocator, 1, sizeof *made + name_size)
                           : NULL;
    if (!made) {
        mon_node_fail(key, MON_NO_MEMORY);
        return NULL;
    }
    made->on_frame = !layer;
    memcpy(made->layer, name_of(layer), name_size);
    if (cJSON_IsString(key->json) ? read_file(key, made) : mon_graph_read(key, NULL, &made->graph))
        return made;
    mon_storage_free(scene->allocator, made);
    return NULL;
}

static void attach(mon_scene *scene, attachment *made, const mon_layer *layer)
{
    size_t old = index_for(scene, layer);
    if (old < scene->effects.count)
        detach(scene, old);
    if (made->graph.step_count || made->file)
        attachments(scene)[scene->effects.count++] = made;
    else
        mon_storage_free(scene->allocator, made);
}

// Whether the effects of `layer` take `wanted`, however indirectly.
static bool leads_to(const mon_scene *scene, const mon_layer *layer, const mon_layer *wanted)
{
    attachment *own = layer ? attachment_of(scene, layer) : NULL;
    if (!own || own->is_visited)
        return false;
    own->is_visited = true;
    for (int i = 1; i < own->graph.count; i++) {
        const char *name = mon_graph_layer_of(&own->graph.nodes[i]);
        const mon_layer *used = name ? mon_layer_find(scene->compositor, name) : NULL;
        if (used == wanted || leads_to(scene, used, wanted))
            return true;
    }
    return false;
}

static bool check_layer_used(const mon_node *place, const char *name, const mon_layer *owner)
{
    const mon_layer *used = mon_layer_find(place->scene->compositor, name);
    if (!used)
        return mon_node_fail(place, "there is no layer `%s`", name);
    if (used == owner)
        return mon_node_fail(place,
                             "this is a cycle: a layer's effects cannot use that same layer. For "
                             "its picture before any effect, use a `source` node");
    return !owner || !leads_to(place->scene, used, owner) ||
           mon_node_fail(place,
                         "this is a cycle: the effects of the layer `%s` need `%s`, whose effects "
                         "contain this node",
                         name, name_of(owner));
}

static bool check_layers_used(const mon_node *key, const attachment *own, const mon_layer *layer)
{
    for (size_t i = 0; i < key->scene->effects.count; i++)
        attachments(key->scene)[i]->is_visited = false;
    mon_node file = {.scene = key->scene, .error = key->error};
    for (int i = 1; i < own->graph.count; i++) {
        const char *name = mon_graph_layer_of(&own->graph.nodes[i]);
        mon_node item = mon_node_item(own->file ? &file : key, (size_t)i - 1);
        mon_node place = mon_node_get(&item, "name");
        if (name && !check_layer_used(&place, name, layer))
            return own->file && fail_in_file(key, own->file);
    }
    return true;
}

bool mon_effects_read(const mon_node *object, const mon_layer *layer)
{
    mon_node key = mon_node_get(object, "effects");
    attachment *made = key.json ? read_attachment(&key, layer) : NULL;
    if (made)
        attach(object->scene, made, layer);
    return made || !key.json;
}

bool mon_effects_check(const mon_node *object, const mon_layer *layer)
{
    const attachment *own = attachment_of(object->scene, layer);
    mon_node key = mon_node_get(object, "effects");
    return !own || check_layers_used(&key, own, layer);
}

// Saving does not rewrite a file of effects, which would be left with the old name.
static bool check_none_renamed(const mon_node *object, const attachment *own)
{
    mon_node key = mon_node_get(object, "effects");
    for (int i = 1; i < own->graph.count; i++) {
        const char *name = mon_graph_layer_of(&own->graph.nodes[i]);
        const mon_layer *used = mon_layer_find(object->scene->compositor, name);
        if (used && (!used->name || strcmp(used->name, name) != 0))
            return mon_node_fail(&key, "%s uses the layer `%s`, which has been renamed", own->file,
                                 name);
    }
    return true;
}

bool mon_effects_write(const mon_node *object, const mon_layer *layer)
{
    const attachment *own = attachment_of(object->scene, layer);
    if (!own)
        return true;
    if (!mon_effects_check(object, layer))
        return false;
    if (own->file)
        return check_none_renamed(object, own) &&
               mon_node_add(object, "effects", 0, cJSON_CreateString(own->file)).json;
    mon_node list = mon_node_add(object, "effects", 0, cJSON_CreateArray());
    return list.json && mon_graph_write(&list, &own->graph);
}

const mon_graph *mon_effects_of(const mon_scene *scene, const mon_layer *layer)
{
    const attachment *own = attachment_of(scene, layer);
    return own && own->graph.step_count ? &own->graph : NULL;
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
    mon_node top = MON_ROOT_NODE(scene, error);
    if (!scene)
        return mon_node_fail(&top, "a scene is needed");
    mon_effects_prune(scene);
    const mon_layer *layer = mon_layer_find(scene->compositor, layer_name);
    if (layer_name && !layer)
        return mon_node_fail(&top, "no layer is called `%s`", layer_name);
    mon_node key = mon_node_get(&top, "effects");
    attachment *made = !json || mon_json_text_parse(&key, json, strlen(json))
                           ? read_attachment(&key, layer)
                           : NULL;
    bool ok = made && check_layers_used(&key, made, layer);
    if (ok)
        attach(scene, made, layer);
    else
        mon_storage_free(scene->allocator, made);
    cJSON_Delete(key.json);
    return ok;
}
