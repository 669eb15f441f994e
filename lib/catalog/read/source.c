#include "catalog/read/source.h"

#include "catalog/read/framing.h"
#include "catalog/read/placement.h"

#define EXAMPLE "{path: \"art/{kind}/{clip}.png\"}"

static bool override_path(const mon_field *settings, mon_pattern *pattern)
{
    if (mon_field_unsets(settings, "path"))
        *pattern = (mon_pattern){0};
    const char *text = NULL;
    if (!mon_field_path(settings, "path", &text))
        return false;
    return !text ||
           mon_pattern_parse(settings->arena, text, settings->file,
                             mon_yaml_get(settings->node, "path")->mark, pattern, settings->error);
}

static bool override_layout(const mon_field *settings, mon_source *source)
{
    mon_field field = mon_field_get(settings, "layout");
    if (!field.node)
        return true;
    const char *names[MON_LAYOUT_COUNT + 1] = {[MON_LAYOUT_COUNT] = MON_GRID_COLUMNS_NAME};
    for (int layout = 0; layout < MON_LAYOUT_COUNT; layout++)
        names[layout] = mon_layout_names[layout];
    int choice = 0;
    bool ok = mon_field_choice(settings, "layout", names, MON_COUNT_OF(names), &choice);
    source->has_layout = mon_field_is_set(&field);
    source->by_columns = choice == MON_LAYOUT_COUNT;
    source->layout = source->by_columns ? MON_LAYOUT_GRID : (mon_layout)choice;
    return ok;
}

mon_source mon_source_defaults(void)
{
    return (mon_source){.placement = mon_placement_plain((mon_rose){0}),
                        .framing = mon_framing_defaults()};
}

bool mon_source_override(const mon_field *owner, mon_source *source)
{
    if (mon_field_unsets(owner, "source"))
        *source = mon_source_defaults();
    mon_field settings = mon_field_get(owner, "source");
    if (mon_field_unsets(&settings, "mirror"))
        source->mirror = false;
    return mon_field_keys(&settings, EXAMPLE, MON_WORDS(MON_SOURCE_KEYS)) &&
           override_path(&settings, &source->path) && override_layout(&settings, source) &&
           mon_field_bool(&settings, "mirror", &source->mirror) &&
           mon_placement_override(&settings, source) &&
           mon_framing_override(&settings, &source->framing);
}

static bool sets_directions(const mon_field *owner)
{
    return mon_yaml_get(mon_yaml_get(owner->node, "source"), "directions");
}

// Saying what `render` does anyway, as in `mirror: false` or `downscale: 1`, is no mistake.
static bool check_suits_render(const mon_field *owner)
{
    mon_source own = mon_source_defaults();
    if (!mon_source_override(owner, &own))
        return false;
    const mon_framing *framing = &own.framing;
    const struct {
        const char *key;
        bool is_set;
    } keys[] = {
        {"layout", own.by_columns},
        {"mirror", own.mirror},
        {"frame_size", framing->has_size},
        {"origin", framing->has_origin},
        {"downscale", framing->downscale > 1},
        {"margin", framing->margin.x || framing->margin.y},
        {"spacing", framing->spacing.x || framing->spacing.y},
        {"color_key", framing->color_key.a > 0},
    };
    mon_field settings = mon_field_get(owner, "source");
    for (size_t i = 0; i < MON_COUNT_OF(keys); i++) {
        if (!keys[i].is_set)
            continue;
        mon_field field = mon_field_get(&settings, keys[i].key);
        return MON_FIELD_FAIL(&field, "remove it, or remove `model` if the art is made elsewhere",
                              "does not suit a species with a `model`, which is rendered in plain "
                              "cells");
    }
    return true;
}

bool mon_source_suit_model(const mon_field *species, const mon_field *clip,
                           const mon_catalog *catalog, mon_source *source)
{
    mon_field model = mon_field_get(species, "model");
    if (!mon_field_is_set(&model) || source->path.has_direction || source->path.has_frame)
        return true;
    // A list of another length, such as the five that go with `mirror`, is about other art.
    if (source->placement.labels.count != catalog->geometry.directions.count &&
        !sets_directions(species) && !sets_directions(clip))
        source->placement.labels = (mon_rose){0};
    source->framing = mon_framing_defaults();
    source->mirror = source->by_columns = false;
    return check_suits_render(species) && check_suits_render(clip);
}

bool mon_source_places(const mon_field *owner)
{
    const mon_yaml *settings = mon_yaml_get(owner->node, "source");
    return mon_field_unsets(owner, "source") || mon_yaml_get(settings, "directions") ||
           mon_yaml_get(settings, "offset");
}

bool mon_source_resolve(const mon_field *entry, const mon_catalog *catalog, mon_asset *asset)
{
    const mon_pattern *path = &asset->source.path;
    if (!path->text)
        return MON_FIELD_FAIL(entry, "add source: " EXAMPLE " at the top, or to the species",
                              "has no 'source.path' for the art of '%s'", asset->id);
    if (path->has_frame && !path->has_direction && catalog->geometry.directions.count > 1) {
        mon_error_set(entry->error, MON_ERROR_CATALOG, entry->file, path->mark,
                      "the path '%s' has {frame} but no direction, and there are %d directions",
                      path->text, catalog->geometry.directions.count);
        return MON_HINT(entry->error, "add {direction} or {direction_index} to it");
    }
    return mon_placement_resolve(entry, catalog, asset) &&
           mon_framing_resolve(entry, catalog, asset);
}
