#include "scene/frame_plan.h"

#include <string.h>

#include "compositor/state.h"
#include "scene/effects.h"
#include "scene/state.h"

mon_planned_layer *mon_layer_used_by(const mon_frame_plan *plan, const mon_graph_node *node)
{
    const char *name = mon_graph_layer_of(node);
    for (size_t i = 0; name && i < plan->layer_count; i++)
        if (strcmp(((const mon_layer_state *)plan->layers[i].layer)->name, name) == 0)
            return &plan->layers[i];
    return NULL;
}

mon_draw_list mon_draws_of(const mon_frame_plan *plan, const mon_planned_layer *layer)
{
    mon_draw_list part = plan->list;
    part.background = (mon_premul){0};
    part.keep_pixels = true;
    part.draws = layer->count ? &part.draws[layer->first] : NULL;
    part.count = layer->count;
    return part;
}

static void number_pictures(mon_frame_plan *plan, const mon_graph *graph)
{
    for (int step = 0; graph && step < graph->step_count; step++) {
        mon_planned_layer *used = mon_layer_used_by(plan, &graph->nodes[graph->steps[step]]);
        if (used && used->picture < 0) {
            used->picture = plan->picture_count++;
            number_pictures(plan, used->graph);
        }
    }
}

static bool list_layers(mon_scene *scene, bool with_effects, mon_frame_plan *plan)
{
    size_t count = scene->compositor->layers.count;
    if (!mon_array_reserve(scene->allocator, &scene->planned_layers, count, sizeof *plan->layers))
        return false;
    plan->layers = scene->planned_layers.items;
    plan->layer_count = count;
    for (size_t i = 0; i < count; i++) {
        mon_layer *layer = mon_layer_at(scene->compositor, i);
        plan->layers[i] = (mon_planned_layer){
            .layer = layer,
            .as_set = *layer,
            .graph = with_effects ? mon_effects_of(scene, layer) : NULL,
            .picture = -1,
            .is_shown = mon_layer_is_drawn(layer),
        };
    }
    plan->graph = with_effects ? mon_effects_of(scene, NULL) : NULL;
    number_pictures(plan, plan->graph);
    for (size_t i = 0; i < count; i++)
        if (plan->layers[i].is_shown)
            number_pictures(plan, plan->layers[i].graph);
    return true;
}

static void adapt(mon_planned_layer *planned, mon_plan_purpose purpose)
{
    mon_layer *layer = planned->layer;
    if (purpose == MON_PLAN_SHAPES)
        layer->global_color = (mon_global_color){0};
    bool is_used_by_effects = planned->picture >= 0;
    if (!is_used_by_effects && !(planned->is_shown && planned->graph))
        return;
    // An element's blend mode sees what is behind a plain layer, and being taken changes nothing.
    planned->is_apart = planned->graph || layer->opacity < 1 || layer->blend != MON_BLEND_NORMAL;
    layer->visible = true;
    layer->opacity = 1;
    layer->blend = MON_BLEND_NORMAL;
}

// The list would not tell of a layer that has nothing but effects, so the order is the planner's.
static void cut_list(const mon_array *order, mon_frame_plan *plan)
{
    size_t next = 0;
    for (size_t i = 0; i < order->count; i++) {
        const mon_layer *layer = &((mon_layer_state **)order->items)[i]->layer;
        size_t at = i;
        while (plan->layers[at].layer != layer)
            at++;
        mon_planned_layer planned = plan->layers[at];
        planned.first = next;
        while (next < plan->list.count && plan->list.draws[next].layer == layer)
            next++;
        planned.count = next - planned.first;
        plan->layers[at] = plan->layers[i];
        plan->layers[i] = planned;
    }
}

mon_status mon_scene_plan(mon_scene *scene, double seconds, int width, int height,
                          mon_plan_purpose purpose, mon_frame_plan *plan)
{
    *plan = (mon_frame_plan){0};
    if (!list_layers(scene, purpose == MON_PLAN_EFFECTS, plan))
        return MON_OUT_OF_MEMORY;
    mon_view *view = mon_view_of(scene->compositor);
    mon_view as_set = *view;
    view->seconds += seconds;
    view->camera_x += (float)(scene->settings.camera_speed_x * seconds);
    view->camera_y += (float)(scene->settings.camera_speed_y * seconds);
    view->camera_z += (float)(scene->settings.camera_speed_z * seconds);
    if (purpose == MON_PLAN_SHAPES)
        view->global_color = (mon_global_color){0};
    for (size_t i = 0; i < plan->layer_count; i++)
        adapt(&plan->layers[i], purpose);

    mon_status status = mon_plan(scene->compositor, width, height, &plan->list);

    plan->view = *view;
    *view = as_set;
    for (size_t i = 0; i < plan->layer_count; i++)
        *plan->layers[i].layer = plan->layers[i].as_set;
    if (status == MON_OK)
        cut_list(&scene->compositor->layer_order, plan);
    return status;
}
