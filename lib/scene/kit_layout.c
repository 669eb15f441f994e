// Works out where the placements are, and makes the layers' scenery from them.
#include <math.h>
#include <string.h>

#include "compositor/projection.h"
#include "compositor/state.h"
#include "scene/properties.h"
#include "scene/state.h"

// Room for an editor's rounding, but not for a joint that would show a wedge.
#define FACING_TOLERANCE_DEG 1

mon_kit_entry *mon_kit_entry_at(const mon_scene *scene, int handle)
{
    if (!scene || handle < 0 || (size_t)handle >= scene->kits.entries.count)
        return NULL;
    mon_kit_entry *entry = (mon_kit_entry *)scene->kits.entries.items + handle;
    return entry->removed ? NULL : entry;
}

int mon_kit_next(const mon_scene *scene, int after)
{
    for (size_t i = after < 0 ? 0 : (size_t)after + 1; scene && i < scene->kits.entries.count; i++)
        if (mon_kit_entry_at(scene, (int)i))
            return (int)i;
    return -1;
}

int mon_kit_find(const mon_scene *scene, const char *id)
{
    return scene ? mon_name_index_find(&scene->kits.placement_ids, id) : -1;
}

const mon_kit_point *mon_kit_point_of(const mon_kit_entry *entry, const char *id)
{
    const mon_kit_piece *piece = &entry->stored->piece;
    for (size_t i = 0; i < piece->snap_point_count; i++)
        if (strcmp(piece->snap_points[i].id, id) == 0)
            return &piece->snap_points[i];
    return NULL;
}

mon_kit_stretch mon_kit_stretch_of(const mon_kit_placement *placement)
{
    float x = placement->scale_x > 0 ? placement->scale_x : placement->scale;
    float y = placement->scale_y > 0 ? placement->scale_y : placement->scale;
    return (mon_kit_stretch){placement->flip_x ? -x : x, placement->flip_y ? -y : y};
}

mon_kit_offset mon_kit_offset_of(const mon_kit_entry *entry, const mon_kit_point *point)
{
    const mon_kit_placement *at = &entry->placement;
    const mon_kit_piece *piece = &entry->stored->piece;
    mon_kit_stretch stretch = mon_kit_stretch_of(at);
    double x = (point->x - (double)piece->anchor_x * piece->width) * stretch.x;
    double y = (point->y - (double)piece->anchor_y * piece->height) * stretch.y;
    // A stretch leaves a diagonal facing as it is, or the piece would no longer join its kit.
    double facing = 45.0 * (point->facing - MON_COMPASS_N);
    if (at->flip_x)
        facing = -facing;
    if (at->flip_y)
        facing = 180 - facing;
    mon_rotation turn = mon_rotation_of(at->rotation_deg);
    return (mon_kit_offset){turn.cosine * x - turn.sine * y, turn.sine * x + turn.cosine * y,
                            fmod(facing + fmod(at->rotation_deg, 360) + 720, 360)};
}

bool mon_kit_face_each_other(mon_kit_offset a, mon_kit_offset b)
{
    return fabs(fabs(a.facing_deg - b.facing_deg) - 180) <= FACING_TOLERANCE_DEG;
}

static const mon_kit_point *point_opposing(const mon_kit_entry *entry, mon_kit_offset other)
{
    const mon_kit_piece *piece = &entry->stored->piece;
    for (size_t i = 0; i < piece->snap_point_count; i++)
        if (mon_kit_face_each_other(mon_kit_offset_of(entry, &piece->snap_points[i]), other))
            return &piece->snap_points[i];
    return NULL;
}

static bool check_and_index(const mon_node *list, int handle)
{
    mon_scene *scene = list->scene;
    mon_kit_entry *entry = mon_kit_entry_at(scene, handle);
    const mon_kit_placement *at = &entry->placement;
    mon_node item = mon_node_item(list, (size_t)handle);
    mon_node piece = mon_node_get(&item, "piece");
    mon_node layer = mon_node_get(&item, "layer");
    mon_node id = mon_node_get(&item, "id");
    // An existing placement may have lost its layer. That must not block edits to the others.
    if (!entry->stored && !mon_layer_find(scene->compositor, at->layer))
        return mon_node_fail(&layer, "there is no layer `%s`; add it to `layers`", at->layer);
    entry->stored = (const mon_stored_piece *)mon_kit_find_piece(scene, at->piece);
    entry->progress = MON_KIT_LOOSE;
    if (!entry->stored)
        return mon_node_fail(&piece, "no kit has a piece `%s`", at->piece);
    if (mon_kit_find(scene, at->id) >= 0)
        return mon_node_fail(&id, "another placement is called `%s` too", at->id);
    return !at->id ||
           mon_name_index_add(scene->allocator, &scene->kits.placement_ids, at->id, handle) ||
           mon_node_fail(&item, MON_NO_MEMORY);
}

static bool join(const mon_node *attach, mon_kit_entry *entry, const mon_kit_entry *other)
{
    mon_kit_placement *at = &entry->placement;
    mon_node node = mon_node_get(attach, "point");
    const mon_kit_point *point = mon_kit_point_of(other, at->attach.point);
    if (!point)
        return mon_node_fail(&node, "the piece `%s` has no snap point `%s`", other->placement.piece,
                             at->attach.point);
    mon_kit_offset theirs = mon_kit_offset_of(other, point);
    const char *with = at->attach.with;
    point = with ? mon_kit_point_of(entry, with) : point_opposing(entry, theirs);
    node = mon_node_get(attach, "with");
    if (!point && with)
        return mon_node_fail(&node, "the piece `%s` has no snap point `%s`", at->piece, with);
    if (!point)
        return mon_node_fail(attach,
                             "with this rotation and flip, `%s` has no snap point that faces back "
                             "at the point `%s`; turn it, or name one in `with`",
                             at->piece, at->attach.point);
    mon_kit_offset own = mon_kit_offset_of(entry, point);
    at->x = (float)(other->placement.x + theirs.x - own.x);
    at->y = (float)(other->placement.y + theirs.y - own.y);
    at->z = at->attach.own_z ? at->z : other->placement.z;
    entry->root = other->root;
    return attach->scene->lacks_a_size || (fabsf(at->x) <= MON_FAR && fabsf(at->y) <= MON_FAR) ||
           mon_node_past_limit(attach, (long)MON_FAR, "pixels from 0");
}

// Walks up the chain to a placement that is settled or unattached, and back down by the `waiter`
// links. So it needs no stack, and passes each placement twice however the file orders them.
static bool settle(const mon_node *list, int handle)
{
    mon_kit_entry *entries = list->scene->kits.entries.items;
    int waiter = -1;
    while (handle >= 0 && entries[handle].progress != MON_KIT_SETTLED) {
        mon_kit_entry *entry = &entries[handle];
        const char *name = entry->placement.attach.to;
        int other = mon_kit_find(list->scene, name);
        if (entry->progress == MON_KIT_LOOSE) {
            entry->progress = MON_KIT_WAITING;
            entry->waiter = waiter;
            entry->root = handle;
        }
        mon_node item = mon_node_item(list, (size_t)handle);
        mon_node attach = mon_node_get(&item, "attach");
        mon_node to = mon_node_get(&attach, "to");
        if (name && other < 0)
            return mon_node_fail(&to, "no placement has the id `%s`", name);
        if (name && entries[other].progress == MON_KIT_WAITING)
            return mon_node_fail(&to,
                                 "attachments go in a circle through `%s`; give one of those "
                                 "placements an x and y instead of `attach`",
                                 name);
        if (name && entries[other].progress == MON_KIT_LOOSE) {
            waiter = handle;
            handle = other;
            continue;
        }
        if (name && !join(&attach, entry, &entries[other]))
            return false;
        entry->progress = MON_KIT_SETTLED;
        handle = entry->waiter;
    }
    return true;
}

static bool add_scenery(mon_scene *scene, int handle)
{
    const mon_kit_entry *entry = mon_kit_entry_at(scene, handle);
    const mon_kit_placement *at = &entry->placement;
    const mon_kit_piece *piece = &entry->stored->piece;
    mon_layer_state *layer = (mon_layer_state *)mon_layer_find(scene->compositor, at->layer);
    if (!layer || scene->is_dry_run)
        return true;
    mon_element *element = mon_array_push(scene->allocator, &layer->scenery, sizeof *element);
    if (!element)
        return false;
    mon_kit_stretch stretch = mon_kit_stretch_of(at);
    *element = (mon_element){
        .type = MON_ELEMENT_SPRITE,
        .x = at->x,
        .y = at->y,
        .z = at->z,
        .anchor_x = piece->anchor_x,
        .anchor_y = piece->anchor_y,
        .scale_x = piece->width / (float)piece->source.width * stretch.x,
        .scale_y = piece->height / (float)piece->source.height * stretch.y,
        .rotation_deg = at->rotation_deg,
        .opacity = 1,
        .tint = {255, 255, 255, 255},
        .visible = true,
        .flat = piece->flat,
        .tag = (uintptr_t)handle,
        .as.sprite = {.texture = entry->stored->texture, .source = piece->source},
    };
    return true;
}

bool mon_kit_restore_scenery(mon_scene *scene, const char *layer_name)
{
    for (int i = -1; (i = mon_kit_next(scene, i)) >= 0;)
        if (strcmp(mon_kit_entry_at(scene, i)->placement.layer, layer_name) == 0 &&
            !add_scenery(scene, i))
            return false;
    return true;
}

int mon_kit_handle_of(const mon_draw *draw)
{
    if (!draw || !draw->element)
        return -1;
    const mon_array *scenery = &((const mon_layer_state *)draw->layer)->scenery;
    uintptr_t offset = (uintptr_t)draw->element - (uintptr_t)scenery->items;
    return offset < scenery->count * sizeof(mon_element) ? (int)draw->element->tag : -1;
}

bool mon_kit_lay_out(mon_scene *scene, int first, mon_scene_error *error)
{
    mon_node top = MON_ROOT_NODE(scene, error);
    mon_node list = mon_node_get(&top, "template");
    if (first == 0) {
        mon_name_index_clear(&scene->kits.placement_ids);
        for (size_t i = 0; mon_layer_at(scene->compositor, i); i++)
            ((mon_layer_state *)mon_layer_at(scene->compositor, i))->scenery.count = 0;
    }
    bool ok = true;
    for (int i = first - 1; ok && (i = mon_kit_next(scene, i)) >= 0;)
        ok = check_and_index(&list, i);
    for (int i = first - 1; ok && (i = mon_kit_next(scene, i)) >= 0;)
        ok = settle(&list, i) && (add_scenery(scene, i) || mon_node_fail(&list, MON_NO_MEMORY));
    return ok;
}
