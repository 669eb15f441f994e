#include "catalog/read/source.h"

#include <string.h>

#include "base/text.h"
#include "catalog/read/framing.h"
#include "catalog/read/location.h"
#include "catalog/read/order.h"
#include "catalog/read/placement.h"
#include "catalog/read/source_keys.h"
#include "yaml/tree_hash.h"

#define EXAMPLE "{path: \"art/{kind}/{clip}.png\"}"

#define NAME(name, suits_render) #name,
static const char *const names[] = {MON_SOURCE_KEYS(NAME)};

#define ROW(name, suits_render) {mon_source_read_##name, suits_render},
static const struct {
    mon_source_key_reader *read;
    bool suits_render;
} keys[] = {MON_SOURCE_KEYS(ROW)};

#define NUMBER(name, suits_render) KEY_##name,
enum { MON_SOURCE_KEYS(NUMBER) KEY_COUNT };
_Static_assert(KEY_COUNT <= MON_MAX_SOURCE_KEYS, "mon_source has a hash for each key");

static bool read_key(const mon_field *settings, size_t key, mon_source *source)
{
    mon_field field = mon_field_get(settings, names[key]);
    if (!keys[key].read(&field, source))
        return false;
    // The path only finds the files, whose contents are hashed.
    bool moves_pixels = mon_field_is_set(&field) && key != KEY_path;
    source->key_hashes[key] = moves_pixels ? mon_yaml_hash(0, field.node) : 0;
    return true;
}

static void reset_key(size_t key, mon_source *source)
{
    read_key(&(mon_field){0}, key, source);
}

mon_source mon_source_defaults(void)
{
    mon_source source = {0};
    for (size_t key = 0; key < KEY_COUNT; key++)
        reset_key(key, &source);
    return source;
}

bool mon_source_override(const mon_field *owner, mon_source *source)
{
    if (mon_field_unsets(owner, "source"))
        *source = mon_source_defaults();
    mon_field settings = mon_field_get(owner, "source");
    bool ok = mon_field_keys(&settings, EXAMPLE, names, KEY_COUNT);
    for (size_t key = 0; ok && settings.node && key < KEY_COUNT; key++)
        ok = !mon_yaml_get(settings.node, names[key]) || read_key(&settings, key, source);
    return ok;
}

bool mon_source_check_keys_are_inside(const mon_field *owner)
{
    // The owner has `directions` of its own.
    return mon_field_lacks_keys_of(owner, "source", names, KEY_directions) &&
           mon_field_lacks_keys_of(owner, "source", names + KEY_directions + 1,
                                   KEY_COUNT - KEY_directions - 1);
}

static bool sets_directions(const mon_field *owner)
{
    return mon_yaml_get(mon_yaml_get(owner->node, "source"), "directions");
}

// Saying what `render` does anyway, as in `mirror: false` or `downscale: 1`, is no mistake.
static bool check_suits_render(const mon_field *owner)
{
    mon_field settings = mon_field_get(owner, "source");
    mon_source plain = mon_source_defaults();
    for (size_t key = 0; key < KEY_COUNT; key++) {
        mon_field field = mon_field_get(&settings, names[key]);
        mon_source own;
        memcpy(&own, &plain, sizeof own);
        keys[key].read(&field, &own);
        // NOLINTNEXTLINE(*-memory-comparison,cert-exp42-c,cert-flp37-c): the padding was copied too
        if (own.by_columns || (!keys[key].suits_render && memcmp(&own, &plain, sizeof own) != 0))
            return MON_FIELD_FAIL(&field,
                                  "remove it, or remove `model` if the art is made elsewhere",
                                  "does not apply to a species with a `model`, whose frames are "
                                  "rendered to fit the cell");
    }
    return true;
}

// `render` writes plain cells, so a sheet of a species with a model drops the inherited keys that
// describe other art, and refuses them in the species or in its own entry for the clip.
static bool suit_model(const mon_lineage *lineage, mon_asset *asset)
{
    const mon_field *species = &lineage->at[MON_AT_SPECIES];
    const mon_field *clip = &lineage->at[MON_AT_OWN_CLIP];
    mon_source *source = &asset->source;
    mon_field model = mon_field_get(species, "model");
    if (!mon_field_is_set(&model) || source->has_direction || source->has_frame ||
        source->format != MON_SOURCE_IMAGE)
        return true;
    mon_field frames =
        mon_field_get(&lineage->at[mon_lineage_level(lineage, NULL, "frames")], "frames");
    if (asset->open.frames)
        return MON_FIELD_FAIL(
            &frames, mon_text_format(frames.arena, "give %s its own `frames`", asset->id),
            "is `auto`, but %s is rendered from a `model`, which needs a number of frames",
            asset->id);
    // A list of another length, such as the five that go with `mirror`, is about other art.
    int listed = source->placement.labels.count;
    if (listed && listed != asset->geometry.directions.count && !sets_directions(species) &&
        !sets_directions(clip))
        reset_key(KEY_directions, source);
    // An inherited `grid-columns` becomes a plain grid.
    source->key_hashes[KEY_layout] += source->by_columns;
    source->by_columns = false;
    for (size_t key = 0; key < KEY_COUNT; key++)
        if (!keys[key].suits_render)
            reset_key(key, source);
    // The lock has both, once the clip is rendered.
    source->framing.has_size = source->framing.has_origin = source->awaits_lock = asset->open.cell;
    return check_suits_render(species) && check_suits_render(clip);
}

// A species with `source: null` has no room for a key: with one, it would inherit the rest again.
static bool is_left_to_own_clip(const mon_lineage *lineage, const char *key)
{
    return mon_lineage_level(lineage, "source", key) == MON_AT_OWN_CLIP ||
           mon_field_unsets(&lineage->at[MON_AT_SPECIES], "source");
}

bool mon_source_resolve(const mon_lineage *lineage, mon_asset *asset)
{
    if (!asset->source.path.text)
        return MON_FIELD_FAIL(mon_lineage_place(lineage),
                              "add source: " EXAMPLE " at the top, or to the species",
                              "has no 'source.path' for the art of '%s'", asset->id);
    if (!mon_location_resolve(lineage, asset) || !suit_model(lineage, asset) ||
        !mon_placement_resolve(lineage, asset) || !mon_order_resolve(lineage, asset) ||
        !mon_framing_resolve(mon_lineage_place(lineage), asset))
        return false;
    asset->source.has_own_directions = is_left_to_own_clip(lineage, "directions");
    asset->source.has_own_offset = is_left_to_own_clip(lineage, "offset");
    mon_left_to_art *open = &asset->open;
    open->fps &= asset->source.format != MON_SOURCE_IMAGE;
    asset->unsettled = open->cell || open->frames || open->fps || open->frame_area;
    return true;
}
