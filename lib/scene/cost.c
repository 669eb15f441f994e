#include "scene/cost.h"

#include <string.h>

#include "compositor/state.h"
#include "scene/frame_plan.h"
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

static bool add_effects(const mon_node *owner, const mon_frame_plan *plan, const mon_graph *graph,
                        double *total)
{
    if (!graph)
        return true;
    mon_node list = mon_node_get(owner, "effects");
    double area = (double)plan->list.width * plan->list.height;
    if (area * (graph->buffer_count + plan->picture_count) > MAX_HELD_PIXELS)
        return mon_node_past_limit(&list, MAX_HELD_PIXELS,
                                   "pixels in the pictures that effects hold at once");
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

static bool add_layer(const mon_node *layers, const mon_frame_plan *plan,
                      const mon_planned_layer *layer, double *total)
{
    bool is_used_by_effects = layer->picture >= 0;
    if (!layer->is_shown && !is_used_by_effects)
        return true;
    mon_draw_list list = mon_draws_of(plan, layer);
    double painted = 0;
    for (size_t i = 0; i < list.count; i++)
        painted += (double)list.draws[i].bounds.width * list.draws[i].bounds.height;
    if (is_used_by_effects && layer->is_shown && !layer->is_apart)
        painted *= 2;
    if (is_used_by_effects)
        painted += (double)list.width * list.height;
    int index = mon_scene_listing_of(layers->scene, layer->layer);
    mon_node place = index < 0 ? *layers : mon_node_item(layers, (size_t)index);
    return spend(&place, painted, total) && add_effects(&place, plan, layer->graph, total);
}

bool mon_scene_frame_cost(mon_scene *scene, double seconds, bool with_effects, double *pixels,
                          mon_scene_error *error)
{
    mon_node top = {.scene = scene, .error = error};
    mon_node layers = mon_node_get(&top, "layers");
    *pixels = 0;
    if (!add_placing(&layers, pixels))
        return false;
    mon_frame_plan plan;
    mon_status status =
        mon_scene_plan(scene, seconds, scene->settings.width, scene->settings.height,
                       with_effects ? MON_PLAN_EFFECTS : MON_PLAN_SHAPES, &plan);
    if (status != MON_OK)
        return mon_node_fail(&top, "the scene cannot be drawn: %s", mon_status_text(status));
    for (size_t i = 0; i < plan.layer_count; i++)
        if (!add_layer(&layers, &plan, &plan.layers[i], pixels))
            return false;
    return add_effects(&top, &plan, plan.graph, pixels);
}
