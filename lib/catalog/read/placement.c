#include "catalog/read/placement.h"

#include <string.h>

#include "base/text.h"
#include "catalog/read/geometry.h"
#include "catalog/read/source_keys.h"

#define DIRECTIONS_HINT                                                                            \
    "list the art's own order, as in [n, e, s, w], or say what it really shows: {w: e, e: w}"
#define OFFSET_EXAMPLE "{x: -2, y: 0}"

static mon_direction direction_named(const char *text)
{
    return mon_direction_parse(text, strlen(text));
}

// `w` and `west` are different keys to YAML.
static bool claim_key(const mon_field *entry, mon_direction direction, bool *seen)
{
    if (seen[direction])
        return MON_FIELD_FAIL(entry, "keep one of them", "names %s a second time",
                              mon_direction_labels[direction]);
    seen[direction] = true;
    return true;
}

static bool check_permutation(const mon_field *mapping, const mon_direction *faces)
{
    for (mon_direction label = 0; label < MON_DIRECTION_COUNT; label++) {
        for (mon_direction other = 0; other < label; other++) {
            if (faces[label] == faces[other])
                return MON_FIELD_FAIL(
                    mapping, "give every direction that moves, as in {w: nw, nw: w} for a swap",
                    "has both the art labelled %s and the art labelled %s show %s",
                    mon_direction_labels[other], mon_direction_labels[label],
                    mon_direction_labels[faces[label]]);
        }
    }
    return true;
}

static bool read_faces(const mon_field *mapping, mon_direction *faces)
{
    bool seen[MON_DIRECTION_COUNT] = {0};
    for (size_t i = 0; i < mon_field_count(mapping); i++) {
        mon_field entry = mon_field_entry(mapping, i);
        mon_direction label = direction_named(entry.key);
        if (label == MON_DIRECTION_NONE)
            return MON_FIELD_FAIL(&entry, DIRECTIONS_HINT, "is not a compass name");
        if (!claim_key(&entry, label, seen))
            return false;
        faces[label] = direction_named(entry.node->text);
        if (faces[label] == MON_DIRECTION_NONE)
            return mon_field_reject(&entry, "a compass name", DIRECTIONS_HINT);
    }
    return check_permutation(mapping, faces);
}

// With no `labels`, mon_placement_resolve() gives the asset's directions.
bool mon_source_read_directions(const mon_field *field, mon_source *source)
{
    mon_placement *placement = &source->placement;
    placement->labels = (mon_rose){0};
    for (mon_direction label = 0; label < MON_DIRECTION_COUNT; label++)
        placement->faces[label] = label;
    source->directions_mark = field->mark;

    if (field->node && field->node->type == MON_YAML_SCALAR)
        return mon_field_reject(field, "a list or a mapping", DIRECTIONS_HINT);
    if (!field->node || field->node->type != MON_YAML_LIST)
        return read_faces(field, placement->faces);
    if (field->node->count == 0)
        return MON_FIELD_FAIL(field, DIRECTIONS_HINT, "is empty");
    return mon_field_rose(field->parent, field->key, &placement->labels);
}

static bool read_shift(const mon_field *mapping, mon_point *shift)
{
    return mon_field_int(mapping, "x", -MON_MAX_CELL_SIDE, MON_MAX_CELL_SIDE, &shift->x) &&
           mon_field_int(mapping, "y", -MON_MAX_CELL_SIDE, MON_MAX_CELL_SIDE, &shift->y);
}

bool mon_source_read_offset(const mon_field *field, mon_source *source)
{
    mon_placement *placement = &source->placement;
    placement->offset = (mon_point){0};
    memset(placement->offsets_of, 0, sizeof placement->offsets_of);
    if (!mon_field_mapping(field, OFFSET_EXAMPLE))
        return false;

    bool seen[MON_DIRECTION_COUNT] = {0};
    for (size_t i = 0; i < mon_field_count(field); i++) {
        mon_field entry = mon_field_entry(field, i);
        if (mon_text_equal(entry.key, "x") || mon_text_equal(entry.key, "y"))
            continue;
        mon_direction direction = direction_named(entry.key);
        if (direction == MON_DIRECTION_NONE)
            return MON_FIELD_FAIL(&entry, "for example, offset: {x: -2, nw: {y: 1}}",
                                  "is not x, y or a compass name");
        if (!claim_key(&entry, direction, seen) ||
            !mon_field_keys(&entry, OFFSET_EXAMPLE, MON_WORDS("x", "y")) ||
            !read_shift(&entry, &placement->offsets_of[direction]))
            return false;
    }
    return read_shift(field, &placement->offset);
}

bool mon_source_read_mirror(const mon_field *field, mon_source *source)
{
    source->mirror = false;
    return mon_field_bool(field->parent, field->key, &source->mirror);
}

bool mon_placement_resolve(const mon_field *entry, mon_asset *asset)
{
    mon_source *source = &asset->source;
    mon_placement *placement = &source->placement;
    const mon_pattern *path = &source->path;
    bool goes_by_position = path->has_direction ? !path->names_direction : !path->has_frame;
    if (!goes_by_position || placement->labels.count == 0)
        placement->labels = asset->geometry.directions;

    for (int slot = 0; slot < asset->geometry.directions.count; slot++) {
        mon_direction direction = asset->geometry.directions.order[slot];
        bool has_partner = mon_rose_slot(&placement->labels, mon_direction_mirror(direction)) >= 0;
        if (mon_rose_slot(&placement->labels, direction) < 0 && !(source->mirror && has_partner)) {
            mon_error_set(entry->error, MON_ERROR_CATALOG, entry->file, source->directions_mark,
                          "'source.directions' lacks '%s', so %s has no art facing %s",
                          mon_direction_names[direction], asset->id,
                          mon_direction_labels[direction]);
            return MON_HINT(entry->error,
                            "list all of the catalog's directions, in the order in "
                            "which the art has them%s",
                            has_partner ? ", or set `mirror: true`" : "");
        }
        if (mon_rose_slot(&asset->geometry.directions, placement->faces[direction]) < 0) {
            mon_error_set(entry->error, MON_ERROR_CATALOG, entry->file, source->directions_mark,
                          "'source.directions' turns %s of %s into %s, which the catalog lacks",
                          mon_direction_labels[direction], asset->id,
                          mon_direction_labels[placement->faces[direction]]);
            return MON_HINT(entry->error, "a mapping moves art among the catalog's directions; "
                                          "where a sheet has more, list them all in order");
        }
    }
    return true;
}
