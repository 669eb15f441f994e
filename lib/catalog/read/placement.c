#include "catalog/read/placement.h"

#include <stdlib.h>
#include <string.h>

#include "base/sort.h"
#include "base/text.h"
#include "catalog/read/geometry.h"
#include "catalog/read/source_keys.h"
#include "os/file_name.h"

#define DIRECTIONS_HINT                                                                            \
    "list the art's own order, as in [n, e, s, w], or say what it really shows: {w: e, e: w}"
// Each is tried on every name that might match.
#define MAX_LABELS 64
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
                    mapping, "map every direction that changes, as in {w: nw, nw: w} for a swap",
                    "makes both the art labelled %s and the art labelled %s show %s",
                    mon_direction_labels[other], mon_direction_labels[label],
                    mon_direction_labels[faces[label]]);
        }
    }
    return true;
}

static int longest_first(const void *left, const void *right)
{
    const char *a = ((const mon_alias *)left)->folded;
    const char *b = ((const mon_alias *)right)->folded;
    return strlen(a) == strlen(b) ? strcmp(a, b) : strlen(a) < strlen(b) ? 1 : -1;
}

static bool add_alias(const mon_field *entry, mon_direction shows, mon_aliases *aliases)
{
    if (!*entry->key || strchr(entry->key, '/'))
        return MON_FIELD_FAIL(
            entry, "a label is the text that {direction} matches in a file's or folder's name",
            "is empty, or has a '/'");
    mon_alias alias = {entry->key, mon_file_name_fold(entry->arena, entry->key), shows};
    for (size_t i = 0; i < aliases->count; i++)
        if (mon_text_equal(aliases->items[i].folded, alias.folded))
            return MON_FIELD_FAIL(entry, "keep one of them: labels match in any letter case",
                                  "is the label '%s' a second time", aliases->items[i].text);
    *MON_PUSH(entry->arena, aliases->items, aliases->count) = alias;
    return true;
}

static bool read_mapping(const mon_field *mapping, mon_source *source)
{
    if (mon_field_count(mapping) > MAX_LABELS)
        return MON_FIELD_PAST_LIMIT(mapping, "", "is past the limit of %d labels", MAX_LABELS);
    mon_direction *faces = source->placement.faces;
    mon_aliases aliases = {0};
    memcpy(aliases.compass, faces, sizeof aliases.compass);
    bool seen[MON_DIRECTION_COUNT] = {0};
    for (size_t i = 0; i < mon_field_count(mapping); i++) {
        mon_field entry = mon_field_entry(mapping, i);
        mon_direction label = direction_named(entry.key);
        mon_direction shows = direction_named(entry.node->text);
        if (shows == MON_DIRECTION_NONE)
            return mon_field_reject(&entry, "a compass name", DIRECTIONS_HINT);
        if (label == MON_DIRECTION_NONE ? !add_alias(&entry, shows, &aliases)
                                        : !claim_key(&entry, label, seen))
            return false;
        if (label != MON_DIRECTION_NONE)
            aliases.compass[label] = shows;
    }
    if (!aliases.count) {
        memcpy(faces, aliases.compass, sizeof aliases.compass);
        return check_permutation(mapping, faces);
    }
    mon_stable_sort(aliases.items, aliases.count, sizeof *aliases.items, longest_first);
    source->aliases = mon_arena_copy(mapping->arena, &aliases, sizeof aliases);
    return true;
}

// With no `labels`, mon_placement_resolve() gives the asset's directions.
bool mon_source_read_directions(const mon_field *field, mon_source *source)
{
    mon_placement *placement = &source->placement;
    placement->labels = (mon_rose){0};
    for (mon_direction label = 0; label < MON_DIRECTION_COUNT; label++)
        placement->faces[label] = label;
    source->aliases = NULL;
    source->directions_mark = field->mark;

    if (field->node && field->node->type == MON_YAML_SCALAR)
        return mon_field_reject(field, "a list or a mapping", DIRECTIONS_HINT);
    if (!field->node || field->node->type != MON_YAML_LIST)
        return read_mapping(field, source);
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

// Labels other than compass names need a {direction} to match. Without one they are an error,
// unless they were only inherited.
static bool check_aliases(const mon_lineage *lineage, mon_asset *asset)
{
    mon_source *source = &asset->source;
    const mon_aliases *aliases = source->aliases;
    if (!aliases || source->names_direction)
        return true;
    source->aliases = NULL;
    mon_field settings;
    mon_field mapping = mon_lineage_source_key(lineage, "directions", &settings);
    mon_field label = mon_field_get(&mapping, aliases->items[0].text);
    return !mon_lineage_goes_with_path(lineage, "directions") ||
           MON_FIELD_FAIL(&label, "put {direction} in the path; or else " DIRECTIONS_HINT,
                          "is not a compass name, and %s has no {direction} for it to match",
                          asset->id);
}

// The label of the art that shows each of the asset's directions.
static mon_rose labels_showing(const mon_asset *asset)
{
    mon_rose labels = {0};
    for (mon_direction label = 0; label < MON_DIRECTION_COUNT; label++)
        if (mon_rose_slot(&asset->geometry.directions, asset->source.placement.faces[label]) >= 0)
            labels.order[labels.count++] = label;
    return labels;
}

static mon_rose needed_labels(const mon_asset *asset)
{
    const mon_rose *wanted = &asset->geometry.directions;
    const mon_rose *listed = &asset->source.placement.labels;
    mon_rose needed = {0};
    for (int slot = 0; slot < listed->count; slot++)
        if (mon_rose_slot(wanted, listed->order[slot]) >= 0)
            needed.order[needed.count++] = listed->order[slot];
    // The lone strip of a clip that faces east may be drawn so, or be the west one to reflect.
    for (int slot = 0; slot < wanted->count; slot++)
        if (mon_rose_slot(&needed, wanted->order[slot]) < 0 &&
            mon_rose_slot(&needed, mon_direction_mirror(wanted->order[slot])) < 0)
            return (mon_rose){0};
    return needed.count < listed->count ? needed : (mon_rose){0};
}

bool mon_placement_resolve(const mon_lineage *lineage, mon_asset *asset)
{
    const mon_field *entry = mon_lineage_place(lineage);
    mon_source *source = &asset->source;
    mon_placement *placement = &source->placement;
    if (!check_aliases(lineage, asset))
        return false;
    // What such an asset inherits was written for more directions than it has.
    bool has_own = mon_lineage_level(lineage, NULL, "directions") > MON_AT_TOP;
    if (has_own && source->names_direction) {
        placement->labels = labels_showing(asset);
        return true;
    }
    bool goes_by_position = source->has_direction ? !source->names_direction : !source->has_frame;
    if (!goes_by_position || placement->labels.count == 0)
        placement->labels = asset->geometry.directions;
    if (has_own)
        source->needed_labels = needed_labels(asset);

    for (int slot = 0; slot < asset->geometry.directions.count; slot++) {
        mon_direction direction = asset->geometry.directions.order[slot];
        bool has_partner = mon_rose_slot(&placement->labels, mon_direction_mirror(direction)) >= 0;
        if (mon_rose_slot(&placement->labels, direction) < 0 && !(source->mirror && has_partner)) {
            mon_error_set(entry->error, MON_ERROR_CATALOG, entry->file, source->directions_mark,
                          "'source.directions' lacks '%s', so %s has no art facing %s",
                          mon_direction_names[direction], asset->id,
                          mon_direction_labels[direction]);
            return MON_HINT(entry->error,
                            "list all of its directions, in the order in "
                            "which the art has them%s",
                            has_partner ? ", or set `mirror: true`" : "");
        }
        if (mon_rose_slot(&asset->geometry.directions, placement->faces[direction]) < 0) {
            mon_error_set(entry->error, MON_ERROR_CATALOG, entry->file, source->directions_mark,
                          "'source.directions' turns %s of %s into %s, which %s lacks",
                          mon_direction_labels[direction], asset->id,
                          mon_direction_labels[placement->faces[direction]],
                          has_own ? "it" : "the catalog");
            return MON_HINT(entry->error,
                            "a mapping can only reorder the directions that the asset has; if the "
                            "sheet has more, write them all as a list, in the sheet's order");
        }
    }
    return true;
}
