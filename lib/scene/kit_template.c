// Placements, to and from their JSON.
#include <math.h>

#include "scene/properties.h"
#include "scene/state.h"

#define SCALE(name, member)                                                                        \
    MON_FIELD(name, FLOAT, mon_kit_placement, member), .min = 0.001, .max = 4096

static const mon_property attach[] = {
    {MON_FIELD("to", TEXT, mon_kit_attachment, to)},
    {MON_FIELD("point", TEXT, mon_kit_attachment, point)},
    {MON_FIELD("with", TEXT, mon_kit_attachment, with)},
    {0},
};

static const mon_property properties[] = {
    {MON_FIELD("id", TEXT, mon_kit_placement, id)},
    {MON_FIELD("piece", TEXT, mon_kit_placement, piece), .required = true},
    {MON_FIELD("layer", TEXT, mon_kit_placement, layer), .required = true},
    {MON_COORDINATE("x", mon_kit_placement, x)},
    {MON_COORDINATE("y", mon_kit_placement, y)},
    {MON_COORDINATE("z", mon_kit_placement, z)},
    {SCALE("scale", scale)},
    {SCALE("scale_x", scale_x)},
    {SCALE("scale_y", scale_y)},
    {MON_COORDINATE("rotation", mon_kit_placement, rotation_deg)},
    {MON_FIELD("flip_x", BOOL, mon_kit_placement, flip_x)},
    {MON_FIELD("flip_y", BOOL, mon_kit_placement, flip_y)},
    {MON_FIELD("attach", OBJECT, mon_kit_placement, attach), .inner = attach},
    {0},
};

static bool read_placement(const mon_node *object, mon_kit_placement *placement)
{
    *placement = (mon_kit_placement){.scale = 1};
    if (!mon_properties_read(object, properties, placement))
        return false;
    mon_node join = mon_node_get(object, "attach");
    if (!join.json)
        return true;
    placement->attach.own_z = mon_node_get(object, "z").json != NULL;
    mon_node place = mon_node_get(object, mon_node_get(object, "x").json ? "x" : "y");
    return mon_node_require(&join, "to") && mon_node_require(&join, "point") &&
           (!place.json ||
            mon_node_fail(&place, "`attach` already sets the position; remove one or the other"));
}

bool mon_template_read(const mon_node *top)
{
    mon_scene *scene = top->scene;
    mon_node list = mon_node_get(top, "template");
    if (!mon_node_check_list(&list))
        return false;
    for (mon_node item = mon_node_first(&list); item.json; mon_node_next(&item)) {
        mon_kit_entry *entry =
            mon_array_push(scene->allocator, &scene->kits.entries, sizeof *entry);
        if (!entry)
            return mon_node_fail(&item, MON_NO_MEMORY);
        *entry = (mon_kit_entry){0};
        if (!read_placement(&item, &entry->placement))
            return false;
    }
    return mon_kit_lay_out(scene, 0, top->error);
}

static bool write_placement(const mon_node *object, mon_kit_placement placement)
{
    mon_kit_placement standard = {.scale = 1};
    placement.scale = placement.scale == 0 ? 1 : placement.scale;
    if (placement.attach.to) {
        standard.x = placement.x;
        standard.y = placement.y;
        // Nothing equals a NaN, so a z of its own is written even if it is 0.
        standard.z = placement.attach.own_z ? NAN : placement.z;
    } else {
        placement.attach = standard.attach;
    }
    return mon_properties_write(object, properties, &placement, &standard);
}

bool mon_template_write(const mon_node *top)
{
    const mon_scene *scene = top->scene;
    if (mon_kit_next(scene, -1) < 0)
        return true;
    mon_node list = mon_node_add(top, "template", 0, cJSON_CreateArray());
    bool ok = list.json != NULL;
    for (int i = -1; ok && (i = mon_kit_next(scene, i)) >= 0;) {
        const mon_kit_placement *placement = &mon_kit_entry_at(scene, i)->placement;
        mon_node item = mon_node_add(&list, NULL, (size_t)i, cJSON_CreateObject());
        ok = item.json && write_placement(&item, *placement) &&
             (mon_layer_find(scene->compositor, placement->layer) ||
              mon_node_fail(&item, "its layer, `%s`, was removed; remove this placement too",
                            placement->layer));
    }
    return ok;
}

bool mon_kit_placement_copy(const mon_node *place, const mon_kit_placement *from,
                            mon_kit_placement *to)
{
    mon_node object = *place;
    object.json = cJSON_CreateObject();
    bool ok =
        write_placement(&object, *from) && mon_kit_reparse(&object) && read_placement(&object, to);
    cJSON_Delete(object.json);
    return ok;
}
