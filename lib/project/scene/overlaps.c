#include "project/scene/overlaps.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#include "base/text.h"
#include "monster_assets/kit.h"
#include "scene/silhouettes.h"
#include "scene/state.h"

typedef struct {
    const mon_frame_plan *plan;
    // By pixel: of the draws so far that hang from their anchors, the one that reaches lowest.
    const mon_draw **hanging;
    mon_standing *standings;            // by draw
    const mon_draw *covered, *covering; // the first pair that is found
} search;

// Text is a label, and is meant to lie on its panel.
static bool stands(const mon_draw *draw)
{
    return draw->element && !draw->element->flat && draw->element->type != MON_ELEMENT_TEXT &&
           !(draw->texture && draw->texture->is_shadow);
}

static mon_standing *standing_of(const search *s, const mon_draw *draw)
{
    return &s->standings[draw - s->plan->list.draws];
}

// Most layers have no pair in the wrong order at all, which spares them the tracing.
static bool find_standings(const search *s, mon_draw_list list)
{
    bool any_misplaced = false;
    double lowest = -INFINITY;
    mon_standing own = {0};
    for (size_t i = 0; i < list.count; i++) {
        if (!stands(&list.draws[i]))
            continue;
        mon_standing_update(&own, s->plan, &list.draws[i]);
        *standing_of(s, &list.draws[i]) = own;
        any_misplaced |= own.bottom < lowest;
        lowest = own.hangs ? fmax(lowest, own.bottom) : lowest;
    }
    return any_misplaced;
}

static void compare(void *user, const mon_draw *draw, const mon_standing *own, mon_surface stencil)
{
    search *s = user;
    mon_sheet_rect box = draw->bounds;
    for (int y = box.y; stands(draw) && !s->covered && y < box.y + box.height; y++) {
        for (int x = box.x; x < box.x + box.width; x++) {
            const mon_premul *painted = mon_surface_at(stencil, x, y);
            const mon_draw **under = &s->hanging[painted - stencil.pixels];
            if (!painted->a)
                continue;
            if (*under && (*under)->layer == draw->layer &&
                standing_of(s, *under)->floor == own->floor &&
                standing_of(s, *under)->bottom > own->bottom) {
                s->covered = *under;
                s->covering = draw;
                return;
            }
            *under = own->hangs ? draw : *under;
        }
    }
}

static const char *place_of(const mon_scene_file *file, const mon_draw *draw)
{
    mon_arena *arena = &file->project->arena;
    int index = mon_scene_file_index_of(file, draw);
    return index < 0 ? mon_text_format(arena, "template[%d]", mon_kit_handle_of(draw))
                     : mon_text_format(arena, "elements[%d]", index);
}

static void add_note(mon_scene_file *file, const search *s, const char *place)
{
    mon_arena *arena = &file->project->arena;
    mon_scene_file_note(
        file, place,
        mon_text_format(arena,
                        "%s reaches further down than %s, but is drawn behind it, because it sorts "
                        "by its anchor. Give the layer `%s` the key \"sort_by\": \"bottom\"; or, "
                        "if that element is a backdrop, give it \"flat\": true",
                        place_of(file, s->covered), place_of(file, s->covering),
                        s->covered->layer->name));
}

// The layer's place in the file, which is the subject of its note.
typedef struct {
    char text[32];
} layer_place;

static layer_place place_of_layer(const mon_scene_file *file, const mon_layer *layer)
{
    // A preset's layer need not be in the file.
    layer_place place = {"preset"};
    int index = mon_scene_listing_of(file->scene, layer);
    if (index >= 0)
        (void)snprintf(place.text, sizeof place.text, "layers[%d]", index);
    return place;
}

// Whether the layer sorts by anchors, and has no note yet.
static bool needs_check(const mon_scene_file *file, const mon_layer *layer)
{
    if (!layer->sorted || layer->sort_by == MON_SORT_BY_BOTTOM)
        return false;
    layer_place place = place_of_layer(file, layer);
    for (size_t i = 0; i < file->notes.count; i++)
        if (mon_text_equal(file->notes.items[i].subject, place.text))
            return false;
    return true;
}

static bool any_needs_check(const mon_scene_file *file)
{
    const mon_layer *layer = NULL;
    for (size_t i = 0; (layer = mon_layer_at(file->compositor, i)); i++)
        if (needs_check(file, layer))
            return true;
    return false;
}

static void check_layer(mon_scene_file *file, search *s, const mon_planned_layer *layer)
{
    if (!needs_check(file, layer->layer) || !find_standings(s, mon_draws_of(s->plan, layer)))
        return;
    if (!s->hanging)
        s->hanging = mon_alloc((size_t)s->plan->list.width * (size_t)s->plan->list.height,
                               sizeof(const mon_draw *));
    s->covered = NULL;
    if (mon_tracing_prepare(file->scene, s->plan))
        mon_trace_layer(file->scene, s->plan, layer, compare, s);
    if (s->covered)
        add_note(file, s, place_of_layer(file, layer->layer).text);
}

void mon_scene_note_overlaps(mon_scene_file *file, double seconds)
{
    const mon_scene_settings *settings = mon_scene_settings_of(file->scene);
    mon_frame_plan plan;
    if (!any_needs_check(file) ||
        mon_scene_plan(file->scene, seconds, settings->width, settings->height, MON_PLAN_SHAPES,
                       &plan) != MON_OK)
        return;
    search s = {.plan = &plan, .standings = mon_alloc(plan.list.count + 1, sizeof(mon_standing))};
    for (size_t i = 0; i < plan.layer_count; i++)
        check_layer(file, &s, &plan.layers[i]);
    free((void *)s.hanging);
    free(s.standings);
}
