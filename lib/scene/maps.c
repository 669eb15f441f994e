// Control maps, in which each silhouette is filled with what the map tells of it.
#include <math.h>

#include "compositor/projection.h"
#include "compositor/state.h"
#include "scene/edge_map.h"
#include "scene/silhouettes.h"
#include "scene/state.h"

// Of a floor's greys, this share separates what is upright from the ground at its feet.
#define STANDING_STEP 0.125

static const mon_premul facing_viewer = {128, 128, 255, 255};
static const mon_premul facing_up = {128, 255, 128, 255};

typedef struct {
    mon_map map;
    mon_surface target;
    // Of the layer that is being traced:
    double farthest; // the nearness, from 0 to 1, at which its lowest floor starts
    double per_floor;
    int lowest_floor;
} filling;

static mon_premul grey_of(uint8_t level)
{
    return (mon_premul){level, level, level, 255};
}

// Black is kept for where nothing is.
static mon_premul distance_at(const filling *f, const mon_standing *standing, int y)
{
    const mon_element *element = standing->element;
    double row = element->flat ? y + 0.5 + standing->lift : standing->foot;
    double on_floor = fmax(0, fmin(1, row / f->target.height)) * (1 - STANDING_STEP) +
                      (element->flat ? 0 : STANDING_STEP);
    double nearness = f->farthest + (standing->floor - f->lowest_floor + on_floor) * f->per_floor;
    return grey_of((uint8_t)lround(1 + 254 * nearness));
}

// A normal turns and flips with its sprite. Its y is up, and the screen's is down. Its pass is
// never multiplied by alpha.
static mon_premul turned(mon_premul normal, const mon_transform *t)
{
    double across = (normal.r - 127.5) / sqrt((double)t->xu * t->xu + (double)t->yu * t->yu);
    double down = (127.5 - normal.g) / sqrt((double)t->xv * t->xv + (double)t->yv * t->yv);
    return (mon_premul){mon_byte_of((float)(0.5 + (t->xu * across + t->xv * down) / 255)),
                        mon_byte_of((float)(0.5 - (t->yu * across + t->yv * down) / 255)), normal.b,
                        255};
}

// `normals` is a draw with the texture of its normal pass, or with none.
static mon_premul normal_at(const mon_draw *normals, int x, int y)
{
    mon_premul texel = normals->texture ? mon_texel_at(normals, x, y) : (mon_premul){0};
    if (texel.a)
        return turned(texel, &normals->transform);
    return normals->element->flat ? facing_up : facing_viewer;
}

static void fill(void *user, const mon_draw *draw, const mon_standing *standing,
                 mon_surface stencil)
{
    const filling *f = user;
    mon_draw normals = *draw;
    normals.texture = mon_texture_pass(draw->texture, MON_PASS_NORMAL);
    for (int y = draw->bounds.y; y < draw->bounds.y + draw->bounds.height; y++) {
        mon_premul grey = f->map == MON_MAP_DISTANCE ? distance_at(f, standing, y)
                                                     : grey_of(mon_byte_of(1 - draw->layer->depth));
        for (int x = draw->bounds.x; x < draw->bounds.x + draw->bounds.width; x++) {
            mon_premul *pixel = mon_surface_at(f->target, x, y);
            if (!mon_surface_at(stencil, x, y)->a)
                continue;
            if (f->map == MON_MAP_NORMAL)
                *pixel = normal_at(&normals, x, y);
            else if (grey.r > pixel->r) // a moon that is painted on the sky is not behind it
                *pixel = grey;
        }
    }
}

typedef struct {
    int lowest, count;
} floor_range;

// Of all its elements and not just those in view, so that the greys hold still as the camera moves.
static floor_range floors_of(const mon_planned_layer *planned)
{
    const mon_layer_state *state = (const mon_layer_state *)planned->layer;
    const mon_array *arrays[] = {&state->scenery, &state->elements};
    int lowest = MON_MAX_FLOOR;
    int highest = -MON_MAX_FLOOR - 1;
    for (int i = 0; planned->is_shown && i < 2; i++) {
        const mon_element *elements = arrays[i]->items;
        for (size_t n = 0; n < arrays[i]->count; n++) {
            int number = 0;
            if (!mon_floor_of(planned->layer, elements[n].z, &number))
                continue;
            lowest = number < lowest ? number : lowest;
            highest = number > highest ? number : highest;
        }
    }
    return (floor_range){lowest, highest < lowest ? 0 : highest - lowest + 1};
}

// The layers that have anything share the greys evenly, and so do the floors of each.
static void fill_all(mon_scene *scene, const mon_frame_plan *plan, filling f)
{
    int layers = 0;
    for (size_t i = 0; i < plan->layer_count; i++)
        layers += floors_of(&plan->layers[i]).count > 0;
    int behind = 0;
    for (size_t i = 0; behind < layers; i++) {
        floor_range floors = floors_of(&plan->layers[i]);
        if (!floors.count)
            continue;
        f.farthest = (double)behind++ / layers;
        f.per_floor = 1.0 / layers / floors.count;
        f.lowest_floor = floors.lowest;
        mon_trace_layer(scene, plan, &plan->layers[i], fill, &f);
    }
}

mon_status mon_scene_draw_map(mon_scene *scene, double seconds, mon_map map, mon_surface target)
{
    if (!scene || (unsigned)map > MON_MAP_NORMAL)
        return MON_BAD_ARGUMENT;
    mon_frame_plan plan;
    mon_status status =
        mon_scene_plan(scene, seconds, target.width, target.height, MON_PLAN_SHAPES, &plan);
    if (status != MON_OK)
        return status;
    mon_draw_list empty = plan.list;
    empty.count = 0;
    empty.background = map == MON_MAP_NORMAL ? facing_viewer : grey_of(0);
    empty.keep_pixels = false;
    status = mon_tracing_prepare(scene, &plan) ? mon_draw_band(&empty, target, 0, target.height)
                                               : MON_OUT_OF_MEMORY;
    if (status != MON_OK)
        return status;
    target.stride_px = target.stride_px ? target.stride_px : target.width;
    if (map == MON_MAP_EDGE)
        return mon_edge_map_draw(scene, &plan, target);
    fill_all(scene, &plan, (filling){.map = map, .target = target});
    return MON_OK;
}
