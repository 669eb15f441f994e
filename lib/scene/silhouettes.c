#include "scene/silhouettes.h"

#include <string.h>

#include "compositor/pixel.h"
#include "compositor/placing.h"
#include "scene/state.h"

// A pixel is part of a silhouette from this alpha up: half, less what rounding to bytes can lose.
#define SOLID_ALPHA 127.25F

void mon_standing_update(mon_standing *standing, const mon_frame_plan *plan, const mon_draw *draw)
{
    const mon_element *element = draw->element;
    if (element == standing->element)
        return;
    int floor_number = 0;
    mon_floor_of(draw->layer, element->z, &floor_number);
    mon_slice slice =
        mon_slice_of(&plan->view, plan->list.width, plan->list.height, draw->layer, floor_number);
    mon_span span = mon_span_of(&slice, element);
    bool by_anchor = draw->layer->sort_by != MON_SORT_BY_BOTTOM;
    bool is_high = span.bottom > span.top && element->y <= (span.top + span.bottom) / 2;
    double foot = by_anchor && !is_high ? element->y : span.bottom;
    *standing = (mon_standing){
        .element = element,
        .floor = floor_number,
        .bottom = mon_snapped(span.bottom) * slice.scale + slice.y,
        .foot = mon_snapped(foot) * slice.scale + slice.y,
        .lift = (element->z - slice.base_z) * slice.scale,
        .hangs = by_anchor && is_high,
    };
}

bool mon_tracing_prepare(mon_scene *scene, const mon_frame_plan *plan)
{
    return mon_array_reserve(scene->allocator, &scene->buffers,
                             (size_t)plan->list.width * (size_t)plan->list.height,
                             sizeof(mon_premul));
}

static void stamp(mon_draw_list list, mon_draw draw, float group_opacity, mon_surface stencil)
{
    mon_sheet_rect box = draw.bounds;
    for (int y = box.y; y < box.y + box.height; y++)
        memset(mon_surface_at(stencil, box.x, y), 0, (size_t)box.width * sizeof(mon_premul));
    draw.blend = MON_BLEND_NORMAL;
    list.draws = &draw;
    list.count = 1;
    list.linear_light = false;
    mon_draw_band(&list, stencil, 0, list.height);
    for (int y = box.y; y < box.y + box.height; y++) {
        mon_premul *row = mon_surface_at(stencil, box.x, y);
        for (int x = 0; x < box.width; x++)
            row[x].a = (float)row[x].a * group_opacity >= SOLID_ALPHA;
    }
}

void mon_trace_layer(mon_scene *scene, const mon_frame_plan *plan, const mon_planned_layer *layer,
                     mon_silhouette_visitor *visit, void *user)
{
    mon_draw_list list = mon_draws_of(plan, layer);
    mon_surface stencil = {scene->buffers.items, list.width, list.height, list.width};
    float opacities[3] = {1}; // of the frame, a layer and a floor, each with those around it
    int depth = 0;
    mon_standing standing = {0};
    for (size_t i = 0; i < list.count; i++) {
        const mon_draw *draw = &list.draws[i];
        if (draw->type == MON_DRAW_BEGIN_GROUP) {
            opacities[depth + 1] = opacities[depth] * (float)draw->shading.multiply.a / 255;
            depth++;
        } else if (draw->type == MON_DRAW_END_GROUP) {
            depth--;
        } else if (!draw->texture || !draw->texture->is_shadow) {
            stamp(list, *draw, opacities[depth], stencil);
            mon_standing_update(&standing, plan, draw);
            visit(user, draw, &standing, stencil);
        }
    }
}
