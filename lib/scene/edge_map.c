#include "scene/edge_map.h"

#include <string.h>

#include "monster_assets/kit.h"
#include "scene/silhouettes.h"
#include "scene/state.h"

// Neighbouring draws in one plane are one shape: a layer's floor, or kit pieces on one line.
typedef struct {
    const mon_draw *draw;
    enum { ALONE, GROUND, WALL } kind;
    int floor;
    double line;
} plane;

typedef struct {
    uint32_t owner; // the nearest draw there, counted from 1 at the back; or 0
    uint32_t pile;  // how many lie under it in its plane, as a rug lies on the floor
} cover;

typedef struct {
    plane *planes; // by owner
    cover *covers; // by pixel
    uint32_t owner;
} tracer;

static plane plane_of(const mon_draw *draw, const mon_standing *standing)
{
    if (draw->element->type == MON_ELEMENT_MONSTER)
        return (plane){draw, ALONE, 0, 0};
    if (draw->element->flat || !draw->layer->sorted)
        return (plane){draw, GROUND, standing->floor, 0};
    return (plane){draw, mon_kit_handle_of(draw) >= 0 ? WALL : ALONE, standing->floor,
                   standing->foot};
}

static bool share_a_plane(const plane *a, const plane *b)
{
    return a->kind != ALONE && a->kind == b->kind && a->draw->layer == b->draw->layer &&
           a->floor == b->floor && a->line == b->line;
}

// Floor tiles are often overlapped a little, so that no crack opens.
static bool are_one_tiling(const mon_draw *a, const mon_draw *b)
{
    return a->element->flat && b->element->flat && a->texture == b->texture &&
           memcmp(&a->source, &b->source, sizeof a->source) == 0 &&
           memcmp(&a->color, &b->color, sizeof a->color) == 0;
}

static void lay(void *user, const mon_draw *draw, const mon_standing *standing, mon_surface stencil)
{
    tracer *t = user;
    const plane *own = &t->planes[++t->owner];
    t->planes[t->owner] = plane_of(draw, standing);
    for (int y = draw->bounds.y; y < draw->bounds.y + draw->bounds.height; y++) {
        for (int x = draw->bounds.x; x < draw->bounds.x + draw->bounds.width; x++) {
            const mon_premul *painted = mon_surface_at(stencil, x, y);
            cover *at = &t->covers[painted - stencil.pixels];
            const plane *under = &t->planes[at->owner];
            if (painted->a)
                *at = (cover){t->owner, share_a_plane(own, under)
                                            ? at->pile + !are_one_tiling(draw, under->draw)
                                            : 0};
        }
    }
}

// Only the nearer side of a boundary is marked, so a line is one pixel wide and lies on its sprite.
static bool ends_before(const tracer *t, cover own, cover beside)
{
    return beside.owner < own.owner &&
           (beside.pile != own.pile ||
            !share_a_plane(&t->planes[own.owner], &t->planes[beside.owner]));
}

mon_status mon_edge_map_draw(mon_scene *scene, const mon_frame_plan *plan, mon_surface target)
{
    int width = target.width;
    size_t planes_size = (plan->list.count + 1) * sizeof(plane);
    size_t size = planes_size + (size_t)width * (size_t)target.height * sizeof(cover);
    if (!mon_array_reserve(scene->allocator, &scene->working, size, 1))
        return MON_OUT_OF_MEMORY;
    char *memory = memset(scene->working.items, 0, size);
    tracer t = {(void *)memory, (void *)(memory + planes_size), 0};
    for (size_t i = 0; i < plan->layer_count; i++)
        mon_trace_layer(scene, plan, &plan->layers[i], lay, &t);
    const cover *at = t.covers;
    for (int y = 0; y < target.height; y++)
        for (int x = 0; x < width; x++, at++)
            if ((x > 0 && ends_before(&t, *at, at[-1])) ||
                (x + 1 < width && ends_before(&t, *at, at[1])) ||
                (y > 0 && ends_before(&t, *at, at[-width])) ||
                (y + 1 < target.height && ends_before(&t, *at, at[width])))
                *mon_surface_at(target, x, y) = (mon_premul){255, 255, 255, 255};
    return MON_OK;
}
