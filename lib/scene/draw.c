// A scene's picture. A layer that effects use is drawn once, when it is first needed, and its
// picture is held for the rest of the frame.
#include <string.h>

#include "compositor/painter.h"
#include "compositor/pixel.h"
#include "compositor/projection.h"
#include "scene/blur.h"
#include "scene/effects.h"
#include "scene/frame_plan.h"
#include "scene/state.h"

typedef struct {
    mon_scene *scene;
    mon_frame_plan plan;
    int width, height;
    size_t area;
} drawing;

// All at the start, so that nothing moves or fails halfway.
static bool reserve(const drawing *d)
{
    int buffers = 0;
    bool blurs = false;
    for (size_t i = 0; i <= d->plan.layer_count; i++) {
        const mon_planned_layer *layer = i < d->plan.layer_count ? &d->plan.layers[i] : NULL;
        const mon_graph *graph = layer ? layer->graph : d->plan.graph;
        if (!graph || (layer && !layer->is_shown && layer->picture < 0))
            continue;
        buffers = graph->buffer_count > buffers ? graph->buffer_count : buffers;
        blurs |= graph->blurs;
    }
    mon_scene *scene = d->scene;
    return mon_array_reserve(scene->allocator, &scene->buffers, d->area * (size_t)buffers,
                             sizeof(mon_premul)) &&
           mon_array_reserve(scene->allocator, &scene->layer_pictures,
                             d->area * (size_t)d->plan.picture_count, sizeof(mon_premul)) &&
           (!blurs || mon_array_reserve(scene->allocator, &scene->working,
                                        mon_blur_memory_size(d->width, d->height), 1));
}

static mon_surface surface_of(const drawing *d, mon_premul *pixels)
{
    return (mon_surface){pixels, d->width, d->height, d->width};
}

static mon_surface picture_of(const drawing *d, const mon_planned_layer *layer)
{
    return surface_of(d, (mon_premul *)d->scene->layer_pictures.items +
                             d->area * (size_t)layer->picture);
}

// The source is in the first buffer, and the layers that the graph takes are ready.
static mon_surface run(const drawing *d, const mon_graph *graph, const mon_layer *owner)
{
    const mon_premul *layers[MON_GRAPH_MAX_NODES + 1] = {NULL};
    for (int step = 0; step < graph->step_count; step++) {
        const mon_planned_layer *used =
            mon_layer_used_by(&d->plan, &graph->nodes[graph->steps[step]]);
        layers[graph->steps[step]] = used ? picture_of(d, used).pixels : NULL;
    }
    mon_effect_canvas canvas = {
        .pixels = d->scene->buffers.items,
        .width = d->width,
        .height = d->height,
        .blur_memory = d->scene->working.items,
        .global = mon_global_transform_of(&d->plan.view, owner),
    };
    return surface_of(d, mon_graph_run(graph, canvas, layers));
}

static void composite(mon_draw_list list, mon_surface picture, float opacity, mon_blend blend,
                      mon_surface target)
{
    mon_texture texture = {.surface = picture};
    mon_draw whole = {
        .type = MON_DRAW_TEXTURE,
        .blend = blend,
        .texture = &texture,
        .source = {0, 0, target.width, target.height},
        .transform = {.xu = 1, .yv = 1},
        .bounds = {0, 0, target.width, target.height},
        .shading =
            mon_shading_faded((mon_shading){.multiply = {255, 255, 255, 255}}, mon_share(opacity)),
    };
    list.draws = &whole;
    list.count = 1;
    mon_draw_band(&list, target, 0, target.height);
}

// With its effects, but not yet its opacity. It lasts until the next layer is drawn apart.
static mon_surface draw_apart(const drawing *d, const mon_planned_layer *layer)
{
    mon_surface source =
        layer->graph ? surface_of(d, d->scene->buffers.items) : picture_of(d, layer);
    mon_draw_list alone = mon_draws_of(&d->plan, layer);
    alone.keep_pixels = false;
    mon_draw_band(&alone, source, 0, source.height);
    return layer->graph ? run(d, layer->graph, layer->layer) : source;
}

static void ready_layers_of(const drawing *d, const mon_graph *graph);

static void ready_layer(const drawing *d, mon_planned_layer *layer)
{
    if (layer->is_ready)
        return;
    layer->is_ready = true;
    ready_layers_of(d, layer->graph);
    const mon_premul *drawn = draw_apart(d, layer).pixels;
    mon_premul *held = picture_of(d, layer).pixels;
    uint8_t opacity = mon_byte_of(layer->layer->opacity);
    for (size_t i = 0; i < d->area; i++)
        held[i] = mon_faded(drawn[i], opacity);
}

static void ready_layers_of(const drawing *d, const mon_graph *graph)
{
    for (int step = 0; graph && step < graph->step_count; step++) {
        mon_planned_layer *used = mon_layer_used_by(&d->plan, &graph->nodes[graph->steps[step]]);
        if (used)
            ready_layer(d, used);
    }
}

static void draw_layer(const drawing *d, mon_planned_layer *planned, mon_surface target)
{
    const mon_layer *layer = planned->layer;
    mon_draw_list part = mon_draws_of(&d->plan, planned);
    if (!planned->is_apart) {
        mon_draw_band(&part, target, 0, target.height);
    } else if (planned->picture >= 0) {
        ready_layer(d, planned);
        composite(part, picture_of(d, planned), 1, layer->blend, target);
    } else {
        ready_layers_of(d, planned->graph);
        composite(part, draw_apart(d, planned), layer->opacity, layer->blend, target);
    }
}

static void copy_pixels(mon_surface to, mon_surface from)
{
    for (int y = 0; y < to.height; y++)
        memcpy(mon_surface_at(to, 0, y), mon_surface_at(from, 0, y),
               (size_t)to.width * sizeof(mon_premul));
}

static void finish_frame(const drawing *d, mon_surface target)
{
    ready_layers_of(d, d->plan.graph);
    target.stride_px = target.stride_px ? target.stride_px : target.width;
    copy_pixels(surface_of(d, d->scene->buffers.items), target);
    copy_pixels(target, run(d, d->plan.graph, NULL));
}

mon_status mon_scene_draw(mon_scene *scene, double seconds, mon_surface target)
{
    if (!scene)
        return MON_BAD_ARGUMENT;
    mon_effects_prune(scene);
    drawing d = {.scene = scene, .width = target.width, .height = target.height};
    mon_status status =
        mon_scene_plan(scene, seconds, d.width, d.height, MON_PLAN_EFFECTS, &d.plan);
    if (status != MON_OK)
        return status;
    d.area = (size_t)d.width * (size_t)d.height;
    mon_draw_list background = d.plan.list;
    background.count = 0;
    status = reserve(&d) ? mon_draw_band(&background, target, 0, d.height) : MON_OUT_OF_MEMORY;
    if (status != MON_OK)
        return status;
    for (size_t i = 0; i < d.plan.layer_count; i++)
        if (d.plan.layers[i].is_shown)
            draw_layer(&d, &d.plan.layers[i], target);
    if (d.plan.graph)
        finish_frame(&d, target);
    return MON_OK;
}

const mon_draw *mon_scene_pick(mon_scene *scene, double seconds, int width, int height, int x,
                               int y)
{
    mon_frame_plan plan;
    return scene && mon_scene_plan(scene, seconds, width, height, MON_PLAN_PLAIN, &plan) == MON_OK
               ? mon_pick(&plan.list, x, y, NULL)
               : NULL;
}
