#include "catalog/read/points.h"

#include "catalog/read/names.h"
#include "catalog/read/timing.h"

#define EXAMPLE "{bone: jaw}, {slice: mouth} or {forward: 0.3, up: 1.4}"
#define FURTHEST_M 10000

static bool read_name(const mon_field *point, const char *key, const char **name)
{
    mon_field field = mon_field_get(point, key);
    if (!field.node)
        return true;
    *name = field.node->text;
    return (field.node->type == MON_YAML_SCALAR && **name) ||
           mon_field_reject(&field, "a name", "");
}

static bool read_point(const mon_field *field, mon_point_settings *point)
{
    mon_field frames = mon_field_get(field, "frames");
    if (!mon_field_keys(field, EXAMPLE,
                        MON_WORDS("bone", "tail", "slice", "forward", "left", "up", "frames")) ||
        !read_name(field, "bone", &point->bone) || !read_name(field, "slice", &point->slice) ||
        !mon_field_bool(field, "tail", &point->at_tail) ||
        !mon_field_number(field, "forward", -FURTHEST_M, FURTHEST_M, &point->place_m.forward) ||
        !mon_field_number(field, "left", -FURTHEST_M, FURTHEST_M, &point->place_m.left) ||
        !mon_field_number(field, "up", -FURTHEST_M, FURTHEST_M, &point->place_m.up) ||
        (mon_field_is_set(&frames) && !mon_field_as_cue(&frames, &point->cue)))
        return false;
    point->cue.name = field->key;
    point->cue.mark = field->mark;
    bool has_place = mon_field_has(field, "forward") || mon_field_has(field, "left") ||
                     mon_field_has(field, "up");
    int ways = has_place + (point->bone != NULL) + (point->slice != NULL);
    if (ways != 1)
        return MON_FIELD_FAIL(field, "write one of " EXAMPLE, "%s",
                              ways ? "says where it is in more than one way"
                                   : "does not say where it is");
    return !point->at_tail || point->bone ||
           MON_FIELD_FAIL(field, "remove `tail`",
                          "has `tail`, which is the far end of a `bone`, but names no bone");
}

bool mon_points_override(const mon_field *owner, mon_asset *asset)
{
    mon_field own = mon_field_get(owner, "points");
    if (!own.node)
        return true;
    if (!mon_field_mapping(&own, "{mouth: {bone: jaw}}"))
        return false;
    mon_point_settings *points = NULL;
    size_t count = 0;
    for (size_t i = 0; mon_field_is_set(&own) && i < asset->point_count; i++)
        if (!mon_yaml_get(own.node, asset->points[i].cue.name))
            *MON_PUSH(owner->arena, points, count) = asset->points[i];
    for (size_t i = 0; i < mon_field_count(&own); i++) {
        mon_field field = mon_field_entry(&own, i);
        mon_point_settings point = {0};
        if (!mon_field_check_name(&field) ||
            (mon_field_is_set(&field) && !read_point(&field, &point)))
            return false;
        if (point.cue.name)
            *MON_PUSH(owner->arena, points, count) = point;
    }
    asset->points = points;
    asset->point_count = count;
    return true;
}

bool mon_points_check(const mon_field *entry, const mon_asset *asset)
{
    for (size_t i = 0; i < asset->point_count; i++) {
        const mon_point_settings *point = &asset->points[i];
        const char *fault = NULL;
        if (point->bone && !mon_field_has(entry, "model"))
            fault = "is at a bone, but there is no `model` for";
        else if (point->slice && asset->source.format != MON_SOURCE_ASEPRITE)
            fault = "is at a slice, but no .aseprite file holds the art of";
        if (fault)
            return MON_FAIL_AT(entry->error, MON_ERROR_CATALOG, entry->file, point->cue.mark,
                               "point '%s' %s %s", point->cue.name, fault, asset->id) ||
                   MON_HINT(entry->error,
                            "give it in metres, as in {forward: 0.3, up: 1.4}; or remove it from "
                            "that species or clip with points: {%s: null}",
                            point->cue.name);
    }
    return true;
}
