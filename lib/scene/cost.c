#include "scene/cost.h"

#include <string.h>

#include "compositor/state.h"
#include "scene/effects.h"
#include "scene/state.h"

#define MAX_PAINTED 1000000000
// As many as in the largest image.
#define MAX_HELD_PIXELS (256L << 20)
// A character is a draw, so this bounds the memory of the plan.
#define MAX_CHARACTERS 1000000
// Placing an element or a character takes about as long as painting this many pixels.
#define PLACING_COST 16
// A blur is three passes each way.
#define BLUR_COST 6

static bool spend(const mon_node *node, double pixels, double *total)
{
    *total += pixels;
    return *total <= MAX_PAINTED ||
           mon_node_past_limit(node, MAX_PAINTED, "pixels painted in a frame");
}

static bool add_effects(const mon_node *owner, const mon_layer *layer, double *total)
{
    const mon_graph *graph = mon_effects_of(owner->scene, layer);
    if (!graph)
        return true;
    mon_node list = mon_node_get(owner, "effects");
    double area = (double)owner->scene->settings.width * owner->scene->settings.height;
    if (area * graph->buffer_count > MAX_HELD_PIXELS)
        return mon_node_past_limit(&list, MAX_HELD_PIXELS, "pixels in the results held at once");
    int passes = 1; // to the target
    for (int step = 0; step < graph->step_count; step++)
        passes += graph->nodes[graph->steps[step]].kind->blurs ? BLUR_COST : 1;
    return spend(&list, area * passes, total);
}

static bool add_placing(const mon_node *layers, double *total)
{
    size_t characters = 0;
    mon_layer *layer = NULL;
    for (size_t i = 0; (layer = mon_layer_at(layers->scene->compositor, i)); i++) {
        const mon_layer_state *state = (const mon_layer_state *)layer;
        const mon_element *element = NULL;
        for (size_t n = 0; (element = mon_element_at(layer, n)); n++)
            if (element->type == MON_ELEMENT_TEXT)
                characters += strlen(element->as.text.text);
        *total += (double)(state->scenery.count + state->elements.count) * PLACING_COST;
    }
    *total += (double)characters * PLACING_COST;
    return characters <= MAX_CHARACTERS ||
           mon_node_past_limit(layers, MAX_CHARACTERS, "characters of text");
}

static bool add_layers(const mon_node *layers, const mon_draw_list *list, bool with_effects,
                       double *total)
{
    const mon_array *order = &layers->scene->compositor->layer_order;
    size_t next = 0;
    for (size_t i = 0; i < order->count; i++) {
        const mon_layer *layer = &((mon_layer_state **)order->items)[i]->layer;
        double painted = 0;
        for (; next < list->count && list->draws[next].layer == layer; next++)
            painted += (double)list->draws[next].bounds.width * list->draws[next].bounds.height;
        int index = mon_scene_listing_of(layers->scene, layer);
        mon_node place = index < 0 ? *layers : mon_node_item(layers, (size_t)index);
        if (!spend(&place, painted, total) || (with_effects && !add_effects(&place, layer, total)))
            return false;
    }
    return true;
}

bool mon_scene_frame_cost(mon_scene *scene, double seconds, bool with_effects, double *pixels,
                          mon_scene_error *error)
{
    mon_node top = {.scene = scene, .error = error};
    mon_node layers = mon_node_get(&top, "layers");
    *pixels = 0;
    if (!add_placing(&layers, pixels))
        return false;
    mon_view before = mon_scene_seek(scene, seconds);
    mon_draw_list list;
    mon_status status =
        mon_plan(scene->compositor, scene->settings.width, scene->settings.height, &list);
    *mon_view_of(scene->compositor) = before;
    if (status != MON_OK)
        return mon_node_fail(&top, "the scene cannot be drawn: %s", mon_status_text(status));
    return add_layers(&layers, &list, with_effects, pixels) &&
           (!with_effects || add_effects(&top, NULL, pixels));
}
