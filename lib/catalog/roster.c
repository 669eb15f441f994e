#include "catalog/roster.h"

#include <stdlib.h>

#include "base/text.h"
#include "catalog/name_table.h"

#define CLIPS_EXAMPLE "{walk: {frames: 8}}"
#define SPECIES_EXAMPLE "{bat: {flying: true}, slime: {}}"

typedef struct {
    mon_arena *arena;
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

// A clip that the top lacks may be a slip for one that the species otherwise leaves alone. Taking
// it as new would give the species both.
static bool check_own_clip(const mon_field *clip, const char *const *unmentioned, size_t count)
{
    const char *nearest = mon_text_nearest(clip->key, unmentioned, count);
    bool has_frames = mon_yaml_get(clip->node, "frames") != NULL;
    if (has_frames && !nearest)
        return true;
    const char *hint = "a clip of the species' own needs 'frames'";
    if (nearest && has_frames)
        hint = mon_text_format(clip->arena,
                               "did you mean '%s'? If this is another clip, add '%s: true' by it",
                               nearest, nearest);
    else if (nearest)
        hint = mon_text_format(clip->arena, "did you mean '%s'?", nearest);
    return MON_FIELD_FAIL(clip, hint, "is not one of the clips at the top");
}

static int compare_positions(const void *a, const void *b)
{
    size_t left = *(const size_t *)a;
    size_t right = *(const size_t *)b;
    return (left > right) - (left < right);
}

static bool read_row(roster_builder *b, const mon_field *clips, mon_roster_row *row)
{
    row->clips = MON_NEW(b->arena, size_t, b->top_count + mon_field_count(clips));
    const char *unmentioned[MON_MAX_CLIPS] = {0};
    size_t unmentioned_count = 0;
    for (size_t i = 0; i < b->top_count; i++) {
        const char *name = b->roster->clips[i].name;
        const mon_yaml *own = mon_yaml_get(clips->node, name);
        if (!own)
            unmentioned[unmentioned_count++] = name;
        if (!mon_yaml_says(own, false))
            row->clips[row->count++] = i;
    }
    for (size_t i = 0; i < mon_field_count(clips); i++) {
        mon_field clip = mon_field_entry(clips, i);
        size_t position = clip_position(b, &clip);
        if (position < b->top_count)
            continue;
        if (!check_own_clip(&clip, unmentioned, unmentioned_count))
            return false;
        row->clips[row->count++] = position;
    }
    qsort(row->clips, row->count, sizeof *row->clips, compare_positions);
    return row->count > 0 || MON_FIELD_FAIL(clips, "keep a clip, or remove the species",
                                            "leaves the species with no clip");
}

bool mon_roster_read(const mon_field *clips, const mon_field *species, mon_roster *roster)
{
    *roster = (mon_roster){0};
    if (!check_required_names(clips, CLIPS_EXAMPLE, MON_MAX_CLIPS) ||
        !check_required_names(species, SPECIES_EXAMPLE, MON_MAX_SPECIES))
        return false;

    roster_builder b = {.arena = clips->arena, .roster = roster};
    for (size_t i = 0; i < mon_field_count(clips); i++) {
        mon_field clip = mon_field_entry(clips, i);
        b.top_count = clip_position(&b, &clip) + 1;
    }

    roster->rows = MON_NEW(b.arena, mon_roster_row, mon_field_count(species));
    for (size_t i = 0; i < mon_field_count(species); i++) {
        mon_field entry = mon_field_entry(species, i);
        mon_field own_clips = mon_field_get(&entry, "clips");
        if (!check_names(&own_clips, "{attack: {frames: 4}, hit: false}", MON_MAX_CLIPS) ||
            !read_row(&b, &own_clips, &roster->rows[i]))
            return false;
        roster->asset_count += roster->rows[i].count;
        if (roster->asset_count > MON_MAX_ASSETS)
            return MON_FIELD_PAST_LIMIT(&entry, "split the catalog",
                                        "takes the catalog past the limit of %d assets",
                                        MON_MAX_ASSETS);
    }
    return true;
}
