// A level editor's changes to placements, and snapping.
#include <limits.h>
#include <math.h>

#include "compositor/projection.h"
#include "scene/properties.h"
#include "scene/state.h"

// Checks and copies what the editor gives, with errors under the path that a file would have.
static bool copy_checked(mon_scene *scene, size_t handle, const mon_kit_placement *placement,
                         mon_kit_entry *entry, mon_scene_error *error)
{
    mon_node top = MON_ROOT_NODE(scene, error);
    mon_node list = mon_node_get(&top, "template");
    mon_node item = mon_node_item(&list, handle);
    *entry = (mon_kit_entry){0};
    return mon_kit_placement_copy(&item, placement, &entry->placement);
}

static bool refuse(mon_scene_error *error, const char *message)
{
    return error && mon_node_fail(&(mon_node){.error = error}, "%s", message);
}

int mon_kit_place(mon_scene *scene, const mon_kit_placement *placement, mon_scene_error *error)
{
    if (!scene || !placement) {
        refuse(error, "a scene and a placement are needed");
        return -1;
    }
    mon_array *entries = &scene->kits.entries;
    mon_kit_entry entry;
    if (!copy_checked(scene, entries->count, placement, &entry, error))
        return -1;
    int handle = (int)entries->count;
    mon_kit_entry *added =
        handle < INT_MAX ? mon_array_push(scene->allocator, entries, sizeof entry) : NULL;
    if (!added) {
        refuse(error, MON_NO_MEMORY);
        return -1;
    }
    *added = entry;
    // Nothing can be attached to it yet, so the others stay as they are.
    if (mon_kit_lay_out(scene, handle, error))
        return handle;
    entries->count--;
    mon_kit_lay_out(scene, 0, NULL);
    return -1;
}

bool mon_kit_get(const mon_scene *scene, int handle, mon_kit_placement *placement)
{
    const mon_kit_entry *entry = mon_kit_entry_at(scene, handle);
    if (entry && placement)
        *placement = entry->placement;
    return entry != NULL;
}

static bool replace(mon_scene *scene, mon_kit_entry *entry, mon_kit_entry with,
                    mon_scene_error *error)
{
    mon_kit_entry before = *entry;
    *entry = with;
    if (mon_kit_lay_out(scene, 0, error))
        return true;
    *entry = before;
    mon_kit_lay_out(scene, 0, NULL);
    return false;
}

bool mon_kit_set(mon_scene *scene, int handle, const mon_kit_placement *placement,
                 mon_scene_error *error)
{
    mon_kit_entry *entry = mon_kit_entry_at(scene, handle);
    if (!entry || !placement)
        return refuse(error, "there is no such placement");
    mon_kit_entry changed;
    return copy_checked(scene, (size_t)handle, placement, &changed, error) &&
           replace(scene, entry, changed, error);
}

// Not by way of mon_kit_set(), whose copies of the names would pile up during a drag.
bool mon_kit_move(mon_scene *scene, int handle, float x, float y, float z, mon_scene_error *error)
{
    mon_kit_entry *entry = mon_kit_entry_at(scene, handle);
    if (!entry)
        return refuse(error, "there is no such placement");
    if (!(fabsf(x) <= MON_FAR && fabsf(y) <= MON_FAR && fabsf(z) <= MON_FAR))
        return refuse(error, "x, y and z must be numbers within 10 million pixels of 0");
    mon_kit_entry moved = *entry;
    moved.placement.x = x;
    moved.placement.y = y;
    moved.placement.z = z;
    moved.placement.attach = (mon_kit_attachment){0};
    return replace(scene, entry, moved, error);
}

bool mon_kit_remove(mon_scene *scene, int handle)
{
    mon_kit_entry *entry = mon_kit_entry_at(scene, handle);
    if (!entry)
        return false;
    for (int i = -1; (i = mon_kit_next(scene, i)) >= 0;) {
        mon_kit_attachment *attach = &mon_kit_entry_at(scene, i)->placement.attach;
        if (mon_kit_find(scene, attach->to) == handle)
            *attach = (mon_kit_attachment){0};
    }
    entry->removed = true;
    mon_kit_lay_out(scene, 0, NULL);
    return true;
}

bool mon_kit_pose_of(const mon_scene *scene, int handle, const char *point, mon_kit_pose *pose)
{
    const mon_kit_entry *entry = mon_kit_entry_at(scene, handle);
    const mon_kit_point *found = entry && point && pose ? mon_kit_point_of(entry, point) : NULL;
    if (!found)
        return false;
    const mon_kit_placement *at = &entry->placement;
    mon_kit_offset arm = mon_kit_offset_of(entry, found);
    *pose = (mon_kit_pose){(float)(at->x + arm.x), (float)(at->y + arm.y), at->z,
                           fmodf((float)arm.facing_deg, 360)};
    return true;
}

typedef struct {
    const mon_kit_entry *entry; // the one to be snapped
    mon_kit_offset offsets[MON_KIT_MAX_POINTS];
    float reach;
    // The best so far.
    mon_kit_join join;
    double distance, x, y, z;
} search;

static void consider(search *best, int handle, const mon_kit_entry *other)
{
    const mon_kit_piece *own = &best->entry->stored->piece;
    const mon_kit_piece *piece = &other->stored->piece;
    for (size_t i = 0; i < piece->snap_point_count; i++) {
        mon_kit_offset theirs = mon_kit_offset_of(other, &piece->snap_points[i]);
        for (size_t j = 0; j < own->snap_point_count; j++) {
            double x = other->placement.x + theirs.x - best->offsets[j].x;
            double y = other->placement.y + theirs.y - best->offsets[j].y;
            double distance = hypot(x - best->entry->placement.x, y - best->entry->placement.y);
            if (distance > best->reach || distance >= best->distance ||
                !mon_kit_face_each_other(theirs, best->offsets[j]))
                continue;
            best->join = (mon_kit_join){handle, piece->snap_points[i].id, own->snap_points[j].id};
            best->distance = distance;
            best->x = x;
            best->y = y;
            best->z = other->placement.z;
        }
    }
}

static bool share_a_floor(mon_scene *scene, const mon_kit_placement *a, const mon_kit_placement *b)
{
    const mon_layer *layer = mon_layer_find(scene->compositor, a->layer);
    int floor_a = 0;
    int floor_b = 0;
    return layer && layer == mon_layer_find(scene->compositor, b->layer) &&
           mon_floor_of(layer, a->z, &floor_a) && mon_floor_of(layer, b->z, &floor_b) &&
           floor_a == floor_b;
}

bool mon_kit_snap_within(mon_scene *scene, int handle, float distance, mon_kit_join *join)
{
    mon_kit_entry *entry = mon_kit_entry_at(scene, handle);
    if (!entry || !(distance >= 0))
        return false;
    // Once detached, it is the `root` of exactly the placements that would move with it.
    mon_kit_entry before = *entry;
    const mon_kit_placement *at = &before.placement;
    mon_kit_move(scene, handle, at->x, at->y, at->z, NULL);

    search best = {.entry = entry, .reach = distance, .join.to = -1, .distance = INFINITY};
    for (size_t i = 0; i < entry->stored->piece.snap_point_count; i++)
        best.offsets[i] = mon_kit_offset_of(entry, &entry->stored->piece.snap_points[i]);
    for (int i = -1; (i = mon_kit_next(scene, i)) >= 0;) {
        const mon_kit_entry *other = mon_kit_entry_at(scene, i);
        if (other->root != handle && share_a_floor(scene, at, &other->placement))
            consider(&best, i, other);
    }
    if (best.join.to < 0 ||
        !mon_kit_move(scene, handle, (float)best.x, (float)best.y, (float)best.z, NULL)) {
        replace(scene, entry, before, NULL);
        return false;
    }
    if (join)
        *join = best.join;
    return true;
}

bool mon_kit_snap(mon_scene *scene, int handle, mon_kit_join *join)
{
    return mon_kit_snap_within(scene, handle, MON_KIT_SNAP_DISTANCE, join);
}
