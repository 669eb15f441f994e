// Control maps. Each draw of the colour picture's own list is painted alone by the same rasteriser,
// which is why the maps line up with the picture however a sprite is scaled or turned.
#include <string.h>

#include "compositor/color_transform.h"
#include "compositor/painter.h"
#include "scene/state.h"

// A pixel is part of a silhouette from this alpha up: half, less what rounding to bytes can lose.
#define SOLID_ALPHA 127.25F

typedef struct {
    mon_surface target;
    mon_surface stencil; // clear between draws
    uint32_t *owners;    // for each pixel, the nearest element there, counted from the back; or 0
    uint32_t owner;
} tracer;

static void trace(const tracer *t, mon_draw_list list, mon_draw draw, float group_opacity)
{
    draw.blend = MON_BLEND_NORMAL;
    list.draws = &draw;
    list.count = 1;
    mon_draw_band(&list, t->stencil, 0, list.height);
    uint8_t grey = mon_byte_of(1 - draw.layer->depth);
    for (int y = draw.bounds.y; y < draw.bounds.y + draw.bounds.height; y++) {
        for (int x = draw.bounds.x; x < draw.bounds.x + draw.bounds.width; x++) {
            mon_premul *painted = mon_surface_at(t->stencil, x, y);
            if ((float)painted->a * group_opacity >= SOLID_ALPHA) {
                t->owners[painted - t->stencil.pixels] = t->owner;
                *mon_surface_at(t->target, x, y) = (mon_premul){grey, grey, grey, 255};
            }
            *painted = (mon_premul){0};
        }
    }
}

static void trace_all(tracer *t, mon_draw_list list)
{
    list.background = (mon_premul){0};
    list.keep_pixels = true;
    list.linear_light = false;
    float opacities[3] = {1}; // of the frame, a layer and a floor, each with those around it
    int depth = 0;
    for (size_t i = 0; i < list.count; i++) {
        const mon_draw *draw = &list.draws[i];
        if (draw->type == MON_DRAW_BEGIN_GROUP && depth < 2) {
            opacities[depth + 1] = opacities[depth] * (float)draw->shading.multiply.a / 255;
            depth++;
        } else if (draw->type == MON_DRAW_END_GROUP && depth > 0) {
            depth--;
        } else if (!draw->texture || !draw->texture->is_shadow) {
            t->owner++;
            trace(t, list, *draw, opacities[depth]);
        }
    }
}

// Only the nearer side of a boundary is marked, so a line is one pixel wide and lies on its sprite.
static void mark_edges(const tracer *t)
{
    int width = t->target.width;
    int height = t->target.height;
    const uint32_t *at = t->owners;
    for (int y = 0; y < height; y++) {
        for (int x = 0; x < width; x++, at++) {
            bool edge = (x > 0 && at[-1] < *at) || (x + 1 < width && at[1] < *at) ||
                        (y > 0 && at[-width] < *at) || (y + 1 < height && at[width] < *at);
            uint8_t grey = edge ? 255 : 0;
            *mon_surface_at(t->target, x, y) = (mon_premul){grey, grey, grey, 255};
        }
    }
}

static mon_status draw_map(mon_scene *scene, const mon_draw_list *list, mon_map map,
                           mon_surface target)
{
    size_t area = (size_t)list->width * (size_t)list->height;
    if (!mon_array_reserve(scene->allocator, &scene->buffers, area, sizeof(mon_premul)) ||
        !mon_array_reserve(scene->allocator, &scene->working, area * sizeof(uint32_t), 1))
        return MON_OUT_OF_MEMORY;
    mon_draw_list black = *list;
    black.count = 0;
    black.background = (mon_premul){0, 0, 0, 255};
    black.keep_pixels = false;
    mon_status status = mon_draw_band(&black, target, 0, target.height);
    if (status != MON_OK)
        return status;
    target.stride_px = target.stride_px ? target.stride_px : target.width;
    tracer t = {
        .target = target,
        .stencil = {memset(scene->buffers.items, 0, area * sizeof(mon_premul)), list->width,
                    list->height, list->width},
        .owners = memset(scene->working.items, 0, area * sizeof(uint32_t)),
    };
    trace_all(&t, *list);
    if (map == MON_MAP_EDGE)
        mark_edges(&t);
    return MON_OK;
}

mon_status mon_scene_draw_map(mon_scene *scene, double seconds, mon_map map, mon_surface target)
{
    if (!scene || (map != MON_MAP_DEPTH && map != MON_MAP_EDGE))
        return MON_BAD_ARGUMENT;
    mon_view before = mon_scene_seek(scene, seconds);
    mon_view_of(scene->compositor)->global_color = (mon_global_color){0};
    mon_draw_list list;
    mon_status status = mon_plan(scene->compositor, target.width, target.height, &list);
    if (status == MON_OK)
        status = draw_map(scene, &list, map, target);
    *mon_view_of(scene->compositor) = before;
    return status;
}
