#include "catalog/read/roster.h"

#include <stdio.h>
#include <stdlib.h>

#include "base/name_table.h"
#include "base/sort.h"
#include "base/text.h"
#include "catalog/read/cell.h"
#include "catalog/read/geometry.h"
#include "catalog/read/names.h"

#define CLIPS_EXAMPLE "{walk: {frames: 8}}"
#define SPECIES_EXAMPLE "{bat: {flying: true}, slime: {}}"

typedef struct {
    mon_arena *arena;
    const mon_catalog *catalog;
    const mon_field *top_clips;
    mon_roster *roster;
    mon_name_table positions; // of size_t, in roster->clips
    size_t top_count;
} roster_builder;

// A mapping from names to entries.
static bool check_names(const mon_field *field, const char *example, size_t limit)
{
    if (!mon_field_mapping(field, example))
        return false;
    size_t count = mon_field_count(field);
    if (count > limit)
        return MON_FIELD_PAST_LIMIT(field, "split the catalog",
                                    "has %zu entries, past the limit of %zu %s", count, limit,
                                    field->key);
    for (size_t i = 0; i < count; i++) {
        mon_field entry = mon_field_entry(field, i);
        if (!mon_field_check_name(&entry))
            return false;
    }
    return true;
}

static bool check_required_names(const mon_field *field, const char *example, size_t limit)
{
    if (!mon_field_require(field->parent, field->key, example) ||
        !check_names(field, example, limit))
        return false;
    return mon_field_count(field) > 0 ||
           MON_FIELD_FAIL(field, mon_text_format(field->arena, "for example, %s", example),
                          "is empty");
}

// Adds the clip if its name is new.
static size_t clip_position(roster_builder *b, const mon_field *clip)
{
    const void **known = mon_name_table_at(b->arena, &b->positions, clip->key);
    if (!*known) {
        *known = mon_arena_copy(b->arena, &b->roster->clip_count, sizeof(size_t));
        *MON_PUSH(b->arena, b->roster->clips, b->roster->clip_count) =
            (mon_clip){clip->key, clip->mark};
    }
    return *(const size_t *)*known;
}

// A clip that the top lacks may be a typo for a clip that the species does not mention. Treating it
// as new would give the species both.
static bool check_own_clip(const mon_field *clip, const char *const *unmentioned, size_t count)
{
    const char *nearest = mon_text_nearest(clip->key, unmentioned, count);
    bool has_frames = mon_yaml_get(clip->node, "frames") != NULL;
    if (has_frames && !nearest)
        return true;
    const char *hint =
        "add it to the `clips` at the top; a clip that only this species has needs 'frames'";
    if (nearest && has_frames)
        hint = mon_text_format(
            clip->arena, "did you mean '%s'? If this is another clip, add '%s: true' beside it",
            nearest, nearest);
    else if (nearest)
        hint = mon_text_format(clip->arena, "did you mean '%s'?", nearest);
    return MON_FIELD_FAIL(clip, hint, "is not one of the clips at the top");
}

static bool check_own_clips(roster_builder *b, const mon_field *clips)
{
    const char *unmentioned[MON_MAX_CLIPS] = {0};
    size_t count = 0;
    for (size_t i = 0; i < b->top_count; i++)
        if (!mon_yaml_get(clips->node, b->roster->clips[i].name))
            unmentioned[count++] = b->roster->clips[i].name;
    for (size_t i = 0; i < mon_field_count(clips); i++) {
        mon_field clip = mon_field_entry(clips, i);
        if (clip_position(b, &clip) >= b->top_count && !check_own_clip(&clip, unmentioned, count))
            return false;
    }
    return true;
}

static int compare_positions(const void *a, const void *b)
{
    size_t left = *(const size_t *)a;
    size_t right = *(const size_t *)b;
    return (left > right) - (left < right);
}

// A clip with no `frames` is refused later, once its other keys have been checked for typos. A
// cell that is left to the art is checked when it is known.
static bool check_sheet(const roster_builder *b, const mon_lineage *lineage, const char *clip)
{
    const mon_field *species = &lineage->at[MON_AT_SPECIES];
    const mon_field *own = &lineage->at[MON_AT_OWN_CLIP];
    mon_field frames = mon_field_get(
        mon_yaml_get(own->node, "frames") ? own : &lineage->at[MON_AT_CLIP], "frames");
    char id[2 * MON_MAX_NAME_LENGTH + 2];
    (void)snprintf(id, sizeof id, "%s_%s", species->key, clip);
    mon_asset asset = {.id = id,
                       .mark = mon_lineage_place(lineage)->mark,
                       .timeline = {.frames = 1},
                       .layout = b->catalog->output.layout,
                       .max_side = b->catalog->output.max_side};
    mon_field cell = mon_field_get(&lineage->at[mon_lineage_level(lineage, NULL, "cell")], "cell");
    return mon_geometry_read_extent(lineage, &b->catalog->directions, &asset.geometry) &&
           (mon_field_says_auto(&frames) ||
            mon_field_extent(frames.parent, "frames", MON_MAX_FRAMES, &asset.timeline.frames)) &&
           (mon_field_says_auto(&cell) ||
            mon_asset_check_size(&asset, species->file, species->error));
}

// Adds the clip at `position` to the row of the species whose `clips` these are.
static bool add_asset(const roster_builder *b, const mon_field *clips, size_t position,
                      mon_roster_row *row)
{
    const mon_field *species = clips->parent;
    const char *clip = b->roster->clips[position].name;
    mon_lineage lineage = mon_lineage_of(b->top_clips, clips, clip);
    if (!check_sheet(b, &lineage, clip))
        return false;
    row->clips[row->count++] = position;
    return ++b->roster->asset_count <= MON_MAX_ASSETS ||
           MON_FIELD_PAST_LIMIT(species, "split the catalog",
                                "takes the catalog past the limit of %d assets", MON_MAX_ASSETS);
}

static bool read_row(roster_builder *b, const mon_field *species, mon_roster_row *row)
{
    mon_field clips = mon_field_get(species, "clips");
    if (!check_names(&clips, "{attack: {frames: 4}, hit: false}", MON_MAX_CLIPS))
        return false;
    row->clips = MON_NEW(b->arena, size_t, b->top_count + mon_field_count(&clips));
    bool mentioned[MON_MAX_CLIPS] = {0};
    for (size_t i = 0; i < mon_field_count(&clips); i++) {
        mon_field clip = mon_field_entry(&clips, i);
        size_t position = clip_position(b, &clip);
        if (position < b->top_count) {
            mentioned[position] = true;
            if (mon_yaml_says(clip.node, false))
                continue;
        }
        if (!add_asset(b, &clips, position, row))
            return false;
    }
    for (size_t i = 0; i < b->top_count; i++)
        if (!mentioned[i] && !add_asset(b, &clips, i, row))
            return false;
    mon_stable_sort(row->clips, row->count, sizeof *row->clips, compare_positions);
    return row->count > 0 || MON_FIELD_FAIL(&clips, "keep a clip, or remove the species",
                                            "leaves the species with no clip");
}

bool mon_roster_read(const mon_field *clips, const mon_field *species, const mon_catalog *catalog,
                     mon_roster *roster)
{
    *roster = (mon_roster){0};
    if (!check_required_names(clips, CLIPS_EXAMPLE, MON_MAX_CLIPS) ||
        !check_required_names(species, SPECIES_EXAMPLE, MON_MAX_SPECIES))
        return false;

    roster_builder b = {
        .arena = clips->arena, .catalog = catalog, .top_clips = clips, .roster = roster};
    for (size_t i = 0; i < mon_field_count(clips); i++) {
        mon_field clip = mon_field_entry(clips, i);
        b.top_count = clip_position(&b, &clip) + 1;
    }

    roster->rows = MON_NEW(b.arena, mon_roster_row, mon_field_count(species));
    for (size_t i = 0; i < mon_field_count(species); i++) {
        mon_field entry = mon_field_entry(species, i);
        if (!read_row(&b, &entry, &roster->rows[i]))
            return false;
    }
    // Looking for typos is the slow part, so it waits until the limits are known to hold.
    for (size_t i = 0; i < mon_field_count(species); i++) {
        mon_field entry = mon_field_entry(species, i);
        mon_field own_clips = mon_field_get(&entry, "clips");
        if (!check_own_clips(&b, &own_clips))
            return false;
    }
    return true;
}
