#include "catalog/source_settings.h"

#include "catalog/placement.h"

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

mon_source mon_source_defaults(void)
{
    return (mon_source){.placement = mon_placement_plain((mon_rose){0})};
}

bool mon_source_override(const mon_field *owner, mon_source *source)
{
    if (mon_field_unsets(owner, "source"))
        *source = mon_source_defaults();
    mon_field settings = mon_field_get(owner, "source");
    mon_field layout = mon_field_get(&settings, "layout");
    if (layout.node)
        source->has_layout = mon_field_is_set(&layout);
    return mon_field_keys(&settings, EXAMPLE,
                          MON_WORDS("path", "layout", "directions", "offset")) &&
           override_path(&settings, &source->path) &&
           mon_field_layout(&settings, "layout", &source->layout) &&
           mon_placement_override(&settings, source);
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
    if (path->has_frame && !path->has_direction && catalog->directions.count > 1) {
        mon_error_set(entry->error, MON_ERROR_CATALOG, entry->file, path->mark,
                      "the path '%s' has {frame} but no direction, and there are %d directions",
                      path->text, catalog->directions.count);
        return MON_HINT(entry->error, "add {direction} or {direction_index} to it");
    }
    return mon_placement_resolve(entry, catalog, asset);
}
