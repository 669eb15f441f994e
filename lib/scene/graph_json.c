// An effects graph, to and from its list of nodes.
#include <string.h>

#include "compositor/painter.h"
#include "scene/element_json.h"
#include "scene/graph.h"
#include "scene/state.h"

static bool read_settings(const mon_node *object, mon_graph_node *node)
{
    const char *names[MON_EFFECT_KINDS + 1] = {0};
    for (int i = 0; i < MON_EFFECT_KINDS; i++)
        names[i] = mon_effect_kinds[i].name;
    mon_node type = mon_node_get(object, "type");
    int chosen = 0;
    if (cJSON_IsString(object->json) && strchr(object->json->valuestring, '.'))
        return mon_node_fail(
            object,
            "to use an effects file, give its path in place of the whole list, with no [ ]");
    if (!cJSON_IsObject(object->json))
        return mon_node_fail(object, "this must be an object, such as {\"type\": \"blur\"}");
    if (!mon_choice_read(&type, names, &chosen))
        return false;
    const mon_effect_kind *kind = &mon_effect_kinds[chosen];
    *node = (mon_graph_node){.kind = kind, .settings = kind->defaults, .inputs = {-1, -1}};
    mon_property table[6] = {{MON_OTHER("type")}, {MON_OTHER("id")}};
    mon_property *row = table + 2;
    if (kind->has_input)
        *row++ = (mon_property){MON_OTHER("input")};
    if (kind->second_key)
        *row++ = (mon_property){MON_OTHER(kind->second_key), .required = true};
    *row = (mon_property){.type = MON_PROPERTY_MORE, .inner = kind->properties};
    return mon_properties_read(object, table, &node->settings);
}

// Or -1. It looks from the end, so that a file may give the id "source" to a `source` node.
static int find_node(const mon_graph *graph, const char *id)
{
    int index = graph->count - 1;
    while (index >= 0 && !(*id && strcmp(graph->nodes[index].id, id) == 0))
        index--;
    return index;
}

static bool read_id(const mon_node *object, const mon_graph *graph, mon_graph_node *node)
{
    mon_node id = mon_node_get(object, "id");
    const char *text = cJSON_GetStringValue(id.json);
    if (!id.json)
        return true;
    if (!text || !*text || strlen(text) >= sizeof node->id)
        return mon_node_fail(&id, "this must be text of 1 to %d bytes, in quotes",
                             MON_GRAPH_ID_SIZE - 1);
    int earlier = find_node(graph, text);
    if (earlier == 0 && node->kind != &mon_effect_kinds[MON_EFFECT_SOURCE])
        return mon_node_fail(&id, "`source` is the id of the picture before any effect");
    if (earlier > 0)
        return mon_node_fail(&id, "an earlier node has the id `%s` too", text);
    memcpy(node->id, text, strlen(text) + 1);
    return true;
}

// How much of `file` is the folder that `name` starts from.
static size_t folder_length(const char *file, const char *name)
{
    bool is_absolute = *name == '/' || *name == '\\' || (*name && name[1] == ':');
    size_t length = file && !is_absolute ? strlen(file) : 0;
    while (length && !strchr("/\\", file[length - 1]))
        length--;
    return length;
}

// A file of effects names images from its own folder, so that scenes in any folder can share it.
static bool read_image(const mon_node *object, const char *file, mon_effect_settings *settings)
{
    size_t folder = folder_length(file, settings->name);
    size_t name_size = strlen(settings->name) + 1;
    char *path = mon_storage_new(object->scene->allocator, folder + name_size, 1);
    if (!path)
        return mon_node_fail(object, MON_NO_MEMORY);
    if (folder)
        memcpy(path, file, folder);
    memcpy(path + folder, settings->name, name_size);
    bool ok = mon_picture_read(object, path, &settings->texture, &(mon_sheet_rect){0});
    mon_storage_free(object->scene->allocator, path);
    return ok;
}

static bool read_node(const mon_node *object, const char *file, mon_graph *graph)
{
    if (graph->count > MON_GRAPH_MAX_NODES)
        return mon_node_past_limit(object, MON_GRAPH_MAX_NODES, "nodes");
    mon_graph_node *node = &graph->nodes[graph->count];
    if (!read_settings(object, node) || !read_id(object, graph, node) ||
        (node->kind == &mon_effect_kinds[MON_EFFECT_IMAGE] &&
         !read_image(object, file, &node->settings)))
        return false;
    const mon_effect_kind *output = &mon_effect_kinds[MON_EFFECT_OUTPUT];
    if (graph->nodes[graph->output].kind != output)
        graph->output = graph->count;
    else if (node->kind == output)
        return mon_node_fail(object, "an earlier node is the output; there can be only one");
    graph->count++;
    return true;
}

static bool read_link(const mon_node *link, const mon_graph *graph, int *index)
{
    const char *id = cJSON_GetStringValue(link->json);
    if (!id)
        return mon_node_fail(link, "this must be the id of a node, in quotes");
    *index = find_node(graph, id);
    return *index >= 0 ||
           mon_node_fail(link, "no node of this list has the id `%s`; %s", id,
                         mon_layer_find(link->scene->compositor, id)
                             ? "to use that layer, add a `layer` node and give it that `id`"
                             : "give that `id` to the node that you mean");
}

static bool is_opaque(const mon_texture *texture)
{
    mon_surface image = mon_texture_pixels(texture);
    for (int y = 0; image.pixels && y < image.height; y++)
        for (int x = 0; x < image.width; x++)
            if (mon_surface_at(image, x, y)->a < 255)
                return false;
    return image.pixels != NULL;
}

// As when it is painted in black and white.
static void note_opaque_mask(const mon_node *link, const char *file, const mon_graph_node *node,
                             const mon_graph_node *mask)
{
    if (node->kind != &mon_effect_kinds[MON_EFFECT_MASK] ||
        node->settings.by != MON_MASK_BY_ALPHA || !is_opaque(mask->settings.texture))
        return;
    mon_node_fail(link,
                  "%s%s`%s` is opaque all over, so its alpha cannot shape the mask. To keep only "
                  "the parts where it is white, give this node \"by\": \"luminance\"",
                  file ? file : "", file ? ": " : "", mask->settings.name);
    mon_scene_make_note(link);
}

static bool read_links(const mon_node *object, const char *file, mon_graph *graph)
{
    mon_graph_node *node = &graph->nodes[object->index + 1];
    if (node->kind == &mon_effect_kinds[MON_EFFECT_SOURCE])
        node->inputs[0] = 0;
    if (node->kind->has_input)
        node->inputs[0] = (int)object->index;
    mon_node input = mon_node_get(object, "input");
    node->names_input = input.json != NULL;
    if (input.json && !read_link(&input, graph, &node->inputs[0]))
        return false;
    if (!node->kind->second_key)
        return true;
    mon_node second = mon_node_get(object, node->kind->second_key);
    if (!read_link(&second, graph, &node->inputs[1]))
        return false;
    note_opaque_mask(&second, file, node, &graph->nodes[node->inputs[1]]);
    return true;
}

bool mon_graph_read(const mon_node *list, const char *file, mon_graph *graph)
{
    *graph = (mon_graph){.nodes = {{.id = "source"}}, .count = 1};
    bool ok = mon_node_check_list(list);
    for (mon_node item = mon_node_first(list); ok && item.json; mon_node_next(&item))
        ok = read_node(&item, file, graph);
    for (mon_node item = mon_node_first(list); ok && item.json; mon_node_next(&item))
        ok = read_links(&item, file, graph);
    int cycle = ok ? mon_graph_schedule(graph) : 0;
    if (!cycle)
        return ok;
    mon_node culprit = mon_node_item(list, (size_t)cycle - 1);
    return mon_node_fail(&culprit, "this node is in a cycle: it needs its own result. A node with "
                                   "no `input` takes the one before it");
}

static bool write_text(const mon_node *object, const char *key, const char *text)
{
    return mon_node_add(object, key, 0, cJSON_CreateString(text)).json != NULL;
}

static bool write_node(const mon_node *object, const mon_graph *graph, const mon_graph_node *node)
{
    const mon_effect_kind *kind = node->kind;
    // A game may have renamed the layer.
    const mon_layer *layer = mon_layer_find(object->scene->compositor, mon_graph_layer_of(node));
    mon_effect_settings settings = node->settings;
    settings.name = layer ? layer->name : settings.name;
    return write_text(object, "type", kind->name) &&
           (!*node->id || write_text(object, "id", node->id)) &&
           (!node->names_input || write_text(object, "input", graph->nodes[node->inputs[0]].id)) &&
           (!kind->second_key ||
            write_text(object, kind->second_key, graph->nodes[node->inputs[1]].id)) &&
           mon_properties_write(object, kind->properties, &settings, &kind->defaults);
}

bool mon_graph_write(const mon_node *list, const mon_graph *graph)
{
    for (int i = 1; i < graph->count; i++) {
        mon_node object = mon_node_add(list, NULL, (size_t)i - 1, cJSON_CreateObject());
        if (!object.json || !write_node(&object, graph, &graph->nodes[i]))
            return false;
    }
    return true;
}
