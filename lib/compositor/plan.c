// Layers to a draw list: each layer is placed, sorted, and appended a floor at a time.
#include <math.h>

#include "compositor/pixel.h"
#include "compositor/placing.h"
#include "compositor/sort.h"

typedef struct {
    mon_placing placing;
    int group_depth; // the deepest so far
} planner;

static mon_slice slice_of(const planner *p, int floor_number)
{
    const mon_placing *at = &p->placing;
    return mon_slice_of(&at->compositor->view, at->list->width, at->list->height, at->layer,
                        floor_number);
}

static mon_sort_key key_of(const mon_placing *at, const mon_element *element)
{
    bool stands = at->layer->sorted && !element->flat;
    // Snapped, so that pieces which were laid out to one line are equals whatever their heights.
    float y = stands && at->layer->sort_by == MON_SORT_BY_BOTTOM
                  ? (float)mon_snapped(mon_span_of(&at->slice, element).bottom)
                  : element->y;
    return (mon_sort_key){
        .place = stands ? (uint64_t)mon_sortable(y) << 32 | mon_sortable(element->x) : 0,
        .group = (uint32_t)(at->slice.floor + MON_MAX_FLOOR) << MON_STANCE_BITS |
                 (stands ? MON_UPRIGHT : MON_FLAT),
    };
}

static int floor_of_key(mon_sort_key key)
{
    return (int)(key.group >> MON_STANCE_BITS) - MON_MAX_FLOOR;
}

static mon_stance stance_of_key(mon_sort_key key)
{
    return (mon_stance)(key.group % (1U << MON_STANCE_BITS));
}

static const mon_draw *draw_of_key(const mon_compositor *c, mon_sort_key key)
{
    return (const mon_draw *)c->unsorted.items + key.index;
}

// They sort to the start of their floor.
static void mark_shadows(mon_compositor *c)
{
    for (mon_sort_key *key = c->keys.items; key < (mon_sort_key *)c->keys.items + c->keys.count;
         key++) {
        const mon_texture *texture = draw_of_key(c, *key)->texture;
        if (texture && texture->is_shadow)
            *key = (mon_sort_key){.group = key->group - stance_of_key(*key) + MON_SHADOW,
                                  .index = key->index};
    }
}

// Appends the draws of the floor that `keys` starts with, and returns how many it has. Its shadows
// go over what lies flat, but under the first body, even a flat one.
static size_t append_floor(mon_compositor *c, const mon_sort_key *keys, size_t count)
{
    int floor_number = floor_of_key(*keys);
    size_t shadows = 0;
    while (shadows < count && keys[shadows].group == keys->group &&
           stance_of_key(*keys) == MON_SHADOW)
        shadows++;
    mon_draw *next = (mon_draw *)c->draws.items + c->draws.count;
    size_t i = shadows;
    for (; shadows && i < count && keys[i].group == keys->group + MON_FLAT &&
           draw_of_key(c, keys[i])->element->type != MON_ELEMENT_MONSTER;
         i++)
        *next++ = *draw_of_key(c, keys[i]);
    for (size_t shadow = 0; shadow < shadows; shadow++)
        *next++ = *draw_of_key(c, keys[shadow]);
    for (; i < count && floor_of_key(keys[i]) == floor_number; i++)
        *next++ = *draw_of_key(c, keys[i]);
    c->draws.count += i;
    return i;
}

// Appends to the compositor's `unsorted` and `keys`.
static bool place_all(planner *p, const mon_layer_state *state, const mon_array *array)
{
    mon_compositor *c = p->placing.compositor;
    const mon_element *elements = array->items;
    p->placing.slice = slice_of(p, 0);
    for (size_t i = 0; i < array->count; i++) {
        int floor_number = 0;
        if (!elements[i].visible)
            continue;
        if (!mon_floor_of(&state->layer, elements[i].z, &floor_number)) {
            p->placing.list->invalid++;
            continue;
        }
        if (floor_number != p->placing.slice.floor)
            p->placing.slice = slice_of(p, floor_number);
        if (!mon_place(&p->placing, &elements[i]) || c->unsorted.count > UINT32_MAX ||
            !mon_array_reserve(&c->allocator, &c->keys, c->unsorted.count, sizeof(mon_sort_key)))
            return false;
        for (mon_sort_key key = key_of(&p->placing, &elements[i]);
             c->keys.count < c->unsorted.count;) {
            key.index = (uint32_t)c->keys.count;
            ((mon_sort_key *)c->keys.items)[c->keys.count++] = key;
        }
    }
    return true;
}

static mon_sheet_rect union_of(const mon_draw *draws, size_t count)
{
    int left = draws->bounds.x;
    int top = draws->bounds.y;
    int right = left;
    int bottom = top;
    for (const mon_draw *draw = draws; draw < draws + count; draw++) {
        mon_sheet_rect box = draw->bounds;
        left = box.x < left ? box.x : left;
        top = box.y < top ? box.y : top;
        right = box.x + box.width > right ? box.x + box.width : right;
        bottom = box.y + box.height > bottom ? box.y + box.height : bottom;
    }
    return (mon_sheet_rect){left, top, right - left, bottom - top};
}

// Gives the draws from `first` on an opacity and a blend as a whole, and says whether that took a
// buffer. The list has room for two more.
static bool group(planner *p, size_t first, float opacity, mon_blend blend)
{
    mon_array *list = &p->placing.compositor->draws;
    mon_draw *draws = (mon_draw *)list->items + first;
    size_t count = list->count - first;
    if (opacity == 1 && blend == MON_BLEND_NORMAL)
        return false;
    // A draw cannot overlap itself.
    if (count == 1 && draws->blend == MON_BLEND_NORMAL && draws->type != MON_DRAW_CALLBACK) {
        draws->shading = mon_shading_faded(draws->shading, opacity);
        draws->blend = blend;
        return false;
    }
    mon_draw begin = {
        .type = MON_DRAW_BEGIN_GROUP,
        .blend = blend,
        .bounds = union_of(draws, count),
        .shading = mon_shading_faded((mon_shading){.multiply = {255, 255, 255, 255}}, opacity),
        .layer = p->placing.layer,
    };
    memmove(draws + 1, draws, count * sizeof *draws);
    draws[0] = draws[count + 1] = begin;
    draws[count + 1].type = MON_DRAW_END_GROUP;
    list->count += 2;
    return true;
}

static bool append_layer(planner *p)
{
    mon_compositor *c = p->placing.compositor;
    const mon_layer *layer = p->placing.layer;
    size_t count = c->keys.count;
    if (!mon_array_reserve(&c->allocator, &c->spare_keys, count, sizeof(mon_sort_key)))
        return false;
    if (c->has_shadows && count)
        mark_shadows(c);
    const mon_sort_key *keys = mon_sort(c->keys.items, c->spare_keys.items, count);
    size_t layer_start = c->draws.count;
    bool nested = false;
    for (size_t i = 0; i < count;) {
        // Room for the rest, and for this floor's group and the layer's.
        if (!mon_array_reserve(&c->allocator, &c->draws, c->draws.count + count - i + 4,
                               sizeof(mon_draw)))
            return false;
        size_t floor_start = c->draws.count;
        int floor_number = floor_of_key(keys[i]);
        i += append_floor(c, keys + i, count - i);
        nested |= group(p, floor_start, slice_of(p, floor_number).opacity, MON_BLEND_NORMAL);
    }
    int depth = nested + (count && group(p, layer_start, mon_share(layer->opacity), layer->blend));
    p->group_depth = depth > p->group_depth ? depth : p->group_depth;
    return true;
}

bool mon_layer_is_drawn(const mon_layer *layer)
{
    return layer->visible && layer->opacity > 0 && !isnan(layer->depth) &&
           (unsigned)layer->blend <= MON_BLEND_OVERLAY;
}

// Far to near. There are few layers, and inserting keeps equals as they were added.
static bool order_layers(mon_compositor *c)
{
    if (!mon_array_reserve(&c->allocator, &c->layer_order, c->layers.count,
                           sizeof(mon_layer_state *)))
        return false;
    mon_layer_state **order = c->layer_order.items;
    c->layer_order.count = 0;
    for (size_t i = 0; i < c->layers.count; i++) {
        mon_layer_state *state = ((mon_layer_state **)c->layers.items)[i];
        if (!mon_layer_is_drawn(&state->layer))
            continue;
        size_t at = c->layer_order.count++;
        for (; at > 0 && order[at - 1]->layer.depth < state->layer.depth; at--)
            order[at] = order[at - 1];
        order[at] = state;
    }
    return true;
}

mon_status mon_plan(mon_compositor *compositor, int width, int height, mon_draw_list *list)
{
    if (list)
        *list = (mon_draw_list){0};
    if (!compositor || !list || !mon_size_is_sane(width, height))
        return MON_BAD_ARGUMENT;
    if (compositor->sheets_needing_extras)
        return MON_NEEDS_EXTRAS;
    const mon_view *view = &compositor->view;
    mon_color_transform global = mon_global_transform(&view->global_color);
    mon_draw_list planned = {
        .width = width,
        .height = height,
        .background = mon_premultiply(mon_transformed_color(&global, view->background)),
        .keep_pixels = view->keep_pixels,
        .linear_light = view->linear_light,
        .raster = compositor->raster,
    };
    planner p = {.placing = {.compositor = compositor, .list = &planned}};
    bool ok = !compositor->lost_element && order_layers(compositor);
    compositor->lost_element = false;
    compositor->draws.count = 0;
    for (size_t i = 0; ok && i < compositor->layer_order.count; i++) {
        const mon_layer_state *state = ((mon_layer_state **)compositor->layer_order.items)[i];
        p.placing.layer = &state->layer;
        compositor->unsorted.count = compositor->keys.count = 0;
        ok = place_all(&p, state, &state->scenery) && place_all(&p, state, &state->elements) &&
             append_layer(&p);
    }
    planned.draws = compositor->draws.items;
    planned.count = compositor->draws.count;
    if (!ok || !mon_raster_prepare(&compositor->allocator, &planned, p.group_depth))
        return MON_OUT_OF_MEMORY;
    *list = planned;
    return MON_OK;
}
