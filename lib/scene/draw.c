// A scene's picture. The frame is planned once, and its draw list is cut into layers, so that one
// with effects can be drawn alone.
#include <string.h>

#include "compositor/painter.h"
#include "compositor/state.h"
#include "scene/blur.h"
#include "scene/effects.h"
#include "scene/state.h"

typedef struct {
    mon_layer *layer;
    float opacity;
    mon_blend blend;
} layer_look;

// A layer's opacity and blend come after its effects, so the plan must not apply them.
static mon_status plan_for_effects(mon_scene *scene, mon_surface target, mon_draw_list *list)
{
    if (!mon_array_reserve(scene->allocator, &scene->working,
                           scene->effects.count * sizeof(layer_look), 1))
        return MON_OUT_OF_MEMORY;
    layer_look *looks = scene->working.items;
    size_t count = 0;
    mon_layer *layer = NULL;
    for (size_t i = 0; (layer = mon_layer_at(scene->compositor, i)); i++) {
        if (!mon_effects_of(scene, layer) || !(layer->opacity > 0) ||
            (unsigned)layer->blend > MON_BLEND_OVERLAY)
            continue;
        looks[count++] = (layer_look){layer, layer->opacity, layer->blend};
        layer->opacity = 1;
        layer->blend = MON_BLEND_NORMAL;
    }
    mon_status status = mon_plan(scene->compositor, target.width, target.height, list);
    for (size_t i = 0; i < count; i++) {
        looks[i].layer->opacity = looks[i].opacity;
        looks[i].layer->blend = looks[i].blend;
    }
    return status;
}

// Gives the surface for the graph's source, which has no pixels if memory runs out.
static mon_surface prepare(mon_scene *scene, const mon_graph *graph, int width, int height)
{
    bool ok = mon_array_reserve(scene->allocator, &scene->buffers,
                                (size_t)width * (size_t)height * (size_t)graph->buffer_count,
                                sizeof(mon_premul)) &&
              (!graph->blurs || mon_array_reserve(scene->allocator, &scene->working,
                                                  mon_blur_memory_size(width, height), 1));
    return (mon_surface){ok ? scene->buffers.items : NULL, width, height, width};
}

static mon_surface run(mon_scene *scene, const mon_graph *graph, mon_surface source)
{
    source.pixels = mon_graph_run(
        graph, (mon_effect_canvas){
                   .pixels = source.pixels,
                   .width = source.width,
                   .height = source.height,
                   .blur_memory = scene->working.items,
                   .global = mon_global_transform(&mon_view_of(scene->compositor)->global_color),
               });
    return source;
}

// `part` is the layer's own draws, over what a target holds.
static mon_status draw_layer(mon_scene *scene, const mon_layer *layer, mon_draw_list part,
                             mon_surface target)
{
    const mon_graph *graph = mon_effects_of(scene, layer);
    if (!graph)
        return mon_draw_band(&part, target, 0, target.height);
    mon_surface source = prepare(scene, graph, target.width, target.height);
    if (!source.pixels)
        return MON_OUT_OF_MEMORY;
    mon_draw_list alone = part;
    alone.keep_pixels = false;
    mon_draw_band(&alone, source, 0, source.height);

    mon_texture result = {.surface = run(scene, graph, source)};
    mon_draw whole = {
        .type = MON_DRAW_TEXTURE,
        .blend = layer->blend,
        .texture = &result,
        .source = {0, 0, target.width, target.height},
        .transform = {.xu = 1, .yv = 1},
        .bounds = {0, 0, target.width, target.height},
        .shading = mon_shading_faded((mon_shading){.multiply = {255, 255, 255, 255}},
                                     mon_share(layer->opacity)),
    };
    part.draws = &whole;
    part.count = 1;
    return mon_draw_band(&part, target, 0, target.height);
}

static mon_status draw_layers(mon_scene *scene, const mon_draw_list *list, mon_surface target)
{
    mon_draw_list part = *list;
    part.count = 0;
    mon_status status = mon_draw_band(&part, target, 0, target.height);
    part.background = (mon_premul){0};
    part.keep_pixels = true;
    // The list would not tell of a layer that has nothing but effects.
    const mon_array *order = &scene->compositor->layer_order;
    size_t next = 0;
    for (size_t i = 0; status == MON_OK && i < order->count; i++) {
        const mon_layer *layer = &((mon_layer_state **)order->items)[i]->layer;
        size_t first = next;
        while (next < list->count && list->draws[next].layer == layer)
            next++;
        part.count = next - first;
        part.draws = part.count ? &list->draws[first] : NULL;
        status = draw_layer(scene, layer, part, target);
    }
    return status;
}

static void copy_pixels(mon_surface to, mon_surface from)
{
    for (int y = 0; y < to.height; y++)
        memcpy(mon_surface_at(to, 0, y), mon_surface_at(from, 0, y),
               (size_t)to.width * sizeof(mon_premul));
}

static mon_status finish_frame(mon_scene *scene, mon_surface target)
{
    const mon_graph *graph = mon_effects_of(scene, NULL);
    if (!graph)
        return MON_OK;
    mon_surface source = prepare(scene, graph, target.width, target.height);
    if (!source.pixels)
        return MON_OUT_OF_MEMORY;
    target.stride_px = target.stride_px ? target.stride_px : target.width;
    copy_pixels(source, target);
    copy_pixels(target, run(scene, graph, source));
    return MON_OK;
}

mon_status mon_scene_draw(mon_scene *scene, double seconds, mon_surface target)
{
    if (!scene)
        return MON_BAD_ARGUMENT;
    mon_effects_prune(scene);
    mon_view before = mon_scene_seek(scene, seconds);
    mon_draw_list list;
    mon_status status = plan_for_effects(scene, target, &list);
    if (status == MON_OK)
        status = draw_layers(scene, &list, target);
    if (status == MON_OK)
        status = finish_frame(scene, target);
    *mon_view_of(scene->compositor) = before;
    return status;
}

const mon_draw *mon_scene_pick(mon_scene *scene, double seconds, int width, int height, int x,
                               int y)
{
    if (!scene)
        return NULL;
    mon_view before = mon_scene_seek(scene, seconds);
    mon_draw_list list;
    mon_plan(scene->compositor, width, height, &list);
    *mon_view_of(scene->compositor) = before;
    return mon_pick(&list, x, y, NULL);
}
