// Writes the catalog as a person would: what most assets have stands at the top, and only the
// exceptions stand under a clip or a species.
#include <stdlib.h>
#include <string.h>

#include "adopt/clip_words.h"
#include "adopt/source_keys.h"
#include "adopt/steps.h"
#include "base/sort.h"
#include "base/text.h"
#include "yaml/writer.h"

typedef struct {
    const char *name;
    const char *frames;
    bool grounded;
} clip_entry;

typedef struct {
    mon_inventory *art;
    mon_arena *arena;
    mon_buffer yaml;
    mon_source_keys *needed;    // by series
    mon_source_keys *inherited; // by series, from the levels that are written so far
    clip_entry *clips;
    size_t clip_count;
    size_t species_count;
} draft;

// Indexes of series.
typedef struct {
    size_t *items;
    size_t count;
} members;

static void add_yaml(cJSON *mapping, const char *key, const char *value)
{
    mon_yaml_styled(mon_json_add_text(mapping, key, value), MON_YAML_VERBATIM);
}

// An empty mapping is left out.
static void add_mapping(cJSON *parent, const char *key, cJSON *mapping)
{
    if (!mapping->child)
        cJSON_Delete(mapping);
    else if (!cJSON_AddItemToObject(parent, key,
                                    mon_yaml_styled(mapping, MON_YAML_ONE_LINE_IF_SHORT)))
        mon_allocated(NULL);
}

// The series from `first` to `end` that are of `clip`, or all of them if it is NULL.
static members members_of(draft *d, const mon_art_series *first, const mon_art_series *end,
                          const char *clip)
{
    members found = {0};
    for (const mon_art_series *s = first; s < end; s++)
        if (!clip || mon_text_equal(s->clip, clip))
            *MON_PUSH(d->arena, found.items, found.count) = (size_t)(s - d->art->series);
    return found;
}

static const char *commonest_value(draft *d, members group, int key)
{
    const char **values = MON_NEW(d->arena, const char *, group.count);
    for (size_t i = 0; i < group.count; i++)
        values[i] = d->needed[group.items[i]].values[key];
    return mon_commonest_text(values, group.count);
}

static void inherit(draft *d, members group, int key, const char *value)
{
    for (size_t i = 0; i < group.count; i++)
        d->inherited[group.items[i]].values[key] = value;
}

// Sets a key once for the whole group, if that removes more exceptions at lower levels than it
// adds.
static void settle_key(draft *d, members group, int key, cJSON *settings)
{
    const char *value = commonest_value(d, group, key);
    long gain = 0;
    for (const size_t *i = group.items; i < group.items + group.count; i++) {
        const char *needed = d->needed[*i].values[key];
        gain +=
            mon_text_equal(needed, value) - mon_text_equal(needed, d->inherited[*i].values[key]);
    }
    // A value that only a few series need is clearer when it is written on each of them.
    if (gain <= 0 || (key != MON_KEY_PATH && 2 * (size_t)gain <= group.count))
        return;
    add_yaml(settings, mon_source_key_names[key], value);
    inherit(d, group, key, value);
}

static cJSON *settle_source(draft *d, members group)
{
    cJSON *source = mon_json_new();
    for (int key = MON_KEY_PATH; key < MON_KEY_COUNT; key++)
        settle_key(d, group, key, source);
    return source;
}

// A pivot means nothing without its cell, so the two are set together.
static void settle_cell(draft *d, members group, cJSON *settings)
{
    if (!group.count)
        return;
    const char **pairs = MON_NEW(d->arena, const char *, group.count);
    for (size_t i = 0; i < group.count; i++) {
        const char *const *needed = d->needed[group.items[i]].values;
        pairs[i] = mon_text_format(d->arena, "%s\n%s", needed[MON_KEY_CELL], needed[MON_KEY_PIVOT]);
    }
    const char *pair = mon_commonest_text(pairs, group.count);
    const char *cell = mon_arena_copy(d->arena, pair, strcspn(pair, "\n"));
    const char *pivot = pair + strlen(cell) + 1;
    const char *const *inherited = d->inherited[group.items[0]].values;
    if (mon_text_equal(cell, inherited[MON_KEY_CELL]) &&
        mon_text_equal(pivot, inherited[MON_KEY_PIVOT]))
        return;
    add_yaml(settings, "cell", cell);
    if (!mon_text_equal(pivot, MON_KEY_UNSET))
        add_yaml(settings, "pivot", pivot);
    inherit(d, group, MON_KEY_CELL, cell);
    inherit(d, group, MON_KEY_PIVOT, pivot);
}

static int compare_clips(const void *left, const void *right)
{
    const char *a = ((const clip_entry *)left)->name;
    const char *b = ((const clip_entry *)right)->name;
    int order = mon_clip_sense_of(a).rank - mon_clip_sense_of(b).rank;
    return order ? order : strcmp(a, b);
}

static void list_clips(draft *d)
{
    const mon_inventory *art = d->art;
    for (const mon_art_series *s = art->series; s < art->series + art->series_count; s++) {
        size_t i = 0;
        while (i < d->clip_count && !mon_text_equal(d->clips[i].name, s->clip))
            i++;
        if (i == d->clip_count)
            MON_PUSH(d->arena, d->clips, d->clip_count)->name = s->clip;
    }
    mon_stable_sort(d->clips, d->clip_count, sizeof *d->clips, compare_clips);
}

// A fixed `frames` turns a missing file into an error, so it is preferred to `auto` unless several
// species would need their own.
static const char *frames_of_clip(draft *d, members group)
{
    const char *frames = commonest_value(d, group, MON_KEY_FRAMES);
    size_t exceptions = 0;
    for (size_t i = 0; i < group.count; i++)
        exceptions += !mon_text_equal(frames, d->needed[group.items[i]].values[MON_KEY_FRAMES]);
    return exceptions > 1 ? MON_KEY_AUTO : frames;
}

static const char *summary_of_clip(draft *d, const char *name)
{
    int least = MON_MAX_FRAMES;
    int most = 0;
    for (const mon_art_series *s = d->art->series; s < d->art->series + d->art->series_count; s++) {
        if (mon_text_equal(s->clip, name)) {
            least = MON_MIN(least, s->measured_frames);
            most = MON_MAX(most, s->measured_frames);
        }
    }
    return least == most
               ? mon_text_format(d->arena, "%s (%d frame%s)", name, most, mon_plural((size_t)most))
               : mon_text_format(d->arena, "%s (%d to %d frames)", name, least, most);
}

// The checks compare a species' clips with its `walk`. A walk under another name, such as `move`,
// needs `reference: true`.
static bool is_reference(const draft *d, const clip_entry *clip)
{
    const clip_entry *first = NULL;
    for (const clip_entry *other = d->clips; other < d->clips + d->clip_count; other++) {
        if (mon_text_equal(other->name, "walk"))
            return false;
        first = !first && mon_clip_sense_of(other->name).walks ? other : first;
    }
    return clip == first;
}

static void add_clip(draft *d, cJSON *clips, clip_entry *clip)
{
    mon_inventory *art = d->art;
    members group = members_of(d, art->series, art->series + art->series_count, clip->name);
    clip->frames = frames_of_clip(d, group);

    mon_clip_sense sense = mon_clip_sense_of(clip->name);
    cJSON *settings = mon_json_new();
    add_yaml(settings, "frames", clip->frames);
    if (sense.loop)
        mon_json_add_bool(settings, "loop", true);
    clip->grounded = art->series[group.items[0]].grounded;
    if (!clip->grounded)
        mon_json_add_bool(settings, "grounded", false);
    if (is_reference(d, clip))
        mon_json_add_bool(settings, "reference", true);
    if (group.count > 1 || d->species_count == 1) {
        settle_key(d, group, MON_KEY_DIRECTIONS, settings);
        add_mapping(settings, "source", settle_source(d, group));
    }
    add_mapping(clips, clip->name, settings);
    if (!sense.known)
        MON_DOUBT(art, "clips",
                  "%s is assumed to play once and to stay on the floor; if not, set the clip's "
                  "`loop` or `grounded`",
                  clip->name);
}

static void write_clips(draft *d)
{
    mon_buffer_printf(&d->yaml, "\n# Frames in each direction. `fps` is 10 unless %s.\nclips:\n",
                      d->art->format == MON_SOURCE_IMAGE ? "you set it"
                                                         : "you or the files set it");
    list_clips(d);
    cJSON *clips = mon_json_new();
    const char **summary = MON_NEW(d->arena, const char *, d->clip_count);
    for (size_t i = 0; i < d->clip_count; i++) {
        add_clip(d, clips, &d->clips[i]);
        summary[i] = summary_of_clip(d, d->clips[i].name);
    }
    mon_yaml_finish(clips, 2, &d->yaml);
    MON_CONCLUDE(d->art, "clips", "%s", mon_text_join(d->arena, summary, d->clip_count, ", "));
}

static void write_one_species(draft *d, const mon_art_series *first, const mon_art_series *end)
{
    cJSON *species = mon_json_new();
    cJSON *own_keys = mon_json_add_object(species, first->kind);
    if (first->flying)
        mon_json_add_bool(own_keys, "flying", true);
    if (first->variant_of)
        mon_json_add_text(own_keys, "variant_of", first->variant_of);
    members all = members_of(d, first, end, NULL);
    settle_cell(d, all, own_keys);
    settle_key(d, all, MON_KEY_DIRECTIONS, own_keys);
    add_mapping(own_keys, "source", settle_source(d, all));
    cJSON *clips = mon_json_new();
    for (const clip_entry *clip = d->clips; clip < d->clips + d->clip_count; clip++) {
        members own = members_of(d, first, end, clip->name);
        if (!own.count) {
            mon_json_add_bool(clips, clip->name, false);
            continue;
        }
        cJSON *settings = mon_json_new();
        const char *frames = d->needed[own.items[0]].values[MON_KEY_FRAMES];
        if (!mon_text_equal(frames, clip->frames) && !mon_text_equal(clip->frames, MON_KEY_AUTO))
            add_yaml(settings, "frames", frames);
        if (d->art->series[own.items[0]].grounded != clip->grounded)
            mon_json_add_bool(settings, "grounded", !clip->grounded);
        settle_cell(d, own, settings);
        settle_key(d, own, MON_KEY_DIRECTIONS, settings);
        add_mapping(settings, "source", settle_source(d, own));
        add_mapping(clips, clip->name, settings);
    }
    add_mapping(own_keys, "clips", clips);
    // A bare `bat:` is easier to add to than `bat: {}`.
    if (!own_keys->child)
        own_keys->type = cJSON_NULL;
    mon_yaml_finish(species, 2, &d->yaml);
}

static void write_species(draft *d)
{
    mon_inventory *art = d->art;
    mon_buffer_puts(&d->yaml, "\n# Each species lists only what differs from the above. A clip "
                              "that is `false` has no art.\nspecies:\n");
    const char **names = NULL;
    size_t count = 0;
    for (mon_art_series *s = art->series; s < art->series + art->series_count;
         s = mon_inventory_species_end(art, s)) {
        write_one_species(d, s, mon_inventory_species_end(art, s));
        *MON_PUSH(d->arena, names, count) = s->kind;
    }
    MON_CONCLUDE(art, "species", "%s", mon_text_join(d->arena, names, count, ", "));
}

static void write_source(draft *d)
{
    mon_inventory *art = d->art;
    cJSON *source =
        settle_source(d, members_of(d, art->series, art->series + art->series_count, NULL));
    mon_buffer_puts(&d->yaml, "\n# Where the art is, from this file's folder.\n");
    const char *in_braces = mon_yaml_line(d->arena, source, 0);
    MON_CONCLUDE(art, "source", "%.*s", (int)strlen(in_braces) - 2, in_braces + 1);
    cJSON *top = mon_json_new();
    add_mapping(top, "source", source);
    mon_yaml_finish(top, 0, &d->yaml);
}

static void write_geometry(draft *d)
{
    mon_inventory *art = d->art;
    members all = members_of(d, art->series, art->series + art->series_count, NULL);
    cJSON *unused = mon_json_new();
    settle_cell(d, all, unused);
    cJSON_Delete(unused);
    mon_rose directions = mon_adopt_all_directions(art);
    inherit(d, all, MON_KEY_DIRECTIONS, mon_rose_yaml(d->arena, &directions));
    const char *const *top = d->inherited[0].values;
    mon_buffer_printf(&d->yaml,
                      "# Written by `monster-assets init --from`, and yours to edit.\n"
                      "version: 1\n\ncell: %s\n",
                      top[MON_KEY_CELL]);
    if (!mon_text_equal(top[MON_KEY_PIVOT], MON_KEY_UNSET))
        mon_buffer_printf(&d->yaml,
                          "pivot: %s  # the floor under the creature, as a pixel corner\n",
                          top[MON_KEY_PIVOT]);
    mon_buffer_printf(&d->yaml, "directions: %s\n", top[MON_KEY_DIRECTIONS]);
    if (art->alpha_threshold != mon_catalog_defaults.alpha_threshold)
        mon_buffer_printf(&d->yaml, "alpha_threshold: %d  # leaves the shadow out of the checks\n",
                          art->alpha_threshold);
}

const char *mon_adopt_write_catalog(mon_inventory *art)
{
    draft d = {.art = art,
               .arena = art->arena,
               .needed = MON_NEW(art->arena, mon_source_keys, art->series_count),
               .inherited = MON_NEW(art->arena, mon_source_keys, art->series_count)};
    for (size_t i = 0; i < art->series_count; i++) {
        d.needed[i] = mon_source_keys_of(art, art->arena, &art->series[i]);
        d.species_count += !i || !mon_text_equal(art->series[i].kind, art->series[i - 1].kind);
        for (int key = 0; key < MON_KEY_COUNT; key++)
            d.inherited[i].values[key] = MON_KEY_UNSET;
    }
    write_geometry(&d);
    write_source(&d);
    mon_buffer_puts(&d.yaml, "\n# Warns about faults in single frames, such as a jump or a stray "
                             "pixel.\nrules:\n  " MON_FRAME_FAULTS ": warning\n");
    write_clips(&d);
    write_species(&d);
    return mon_buffer_to_arena(art->arena, &d.yaml);
}
