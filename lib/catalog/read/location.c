#include "catalog/read/location.h"

#include "base/text.h"
#include "catalog/read/source_keys.h"

static bool read_pattern(const mon_field *field, mon_pattern *pattern)
{
    *pattern = (mon_pattern){0};
    const char *text = NULL;
    return !mon_field_is_set(field) ||
           (mon_field_as_path(field, &text) &&
            mon_pattern_parse(field->arena, text, field->file, field->node->mark, pattern,
                              field->error));
}

bool mon_source_read_path(const mon_field *field, mon_source *source)
{
    return read_pattern(field, &source->path);
}

bool mon_source_read_tag(const mon_field *field, mon_source *source)
{
    return read_pattern(field, &source->tag);
}

bool mon_source_read_name(const mon_field *field, mon_source *source)
{
    return read_pattern(field, &source->name);
}

bool mon_source_read_layers(const mon_field *field, mon_source *source)
{
    const char *hint = "for example, layers: [Body, Weapon]";
    return mon_field_names(field, "names of layers", hint, &source->layers, &source->layer_count) &&
           (source->layer_count || !mon_field_is_set(field) ||
            MON_FIELD_FAIL(field, hint, "is empty"));
}

mon_source_format mon_source_format_of(const char *path)
{
    if (mon_text_ends_nocase(path, ".aseprite") || mon_text_ends_nocase(path, ".ase"))
        return MON_SOURCE_ASEPRITE;
    return mon_text_ends_nocase(path, ".json") ? MON_SOURCE_ATLAS : MON_SOURCE_IMAGE;
}

// For a key that does not apply to the asset's kind of file: an error if it was written for this
// `path`, and ignored if it is only inherited.
static bool check_unsuited_key(const mon_lineage *lineage, const char *key, const char *suits,
                               const mon_asset *asset)
{
    mon_field settings;
    mon_field field = mon_lineage_source_key(lineage, key, &settings);
    return !mon_lineage_goes_with_path(lineage, key) ||
           MON_FIELD_FAIL(&field, "remove it, or change `source.path`",
                          "is for %s, but the art of %s is '%s'", suits, asset->id,
                          asset->source.path.text);
}

static bool drop_unsuited_keys(const mon_lineage *lineage, mon_asset *asset)
{
    mon_source *source = &asset->source;
    bool is_atlas = source->format == MON_SOURCE_ATLAS;
    bool ok = true;
    if (source->name.text && !is_atlas) {
        ok = check_unsuited_key(lineage, "name", ".json atlases", asset);
        source->name = (mon_pattern){0};
    }
    if (source->tag.text && source->format == MON_SOURCE_IMAGE) {
        ok = ok && check_unsuited_key(lineage, "tag", "Aseprite files and .json atlases", asset);
        source->tag = (mon_pattern){0};
    }
    if (source->layers && source->format != MON_SOURCE_ASEPRITE)
        ok = ok && check_unsuited_key(lineage, "layers", ".aseprite and .ase files", asset);
    if (source->framing.region.width && is_atlas)
        ok = ok && check_unsuited_key(lineage, "region", "images and Aseprite files", asset);
    return ok;
}

static bool choose_tag_or_name(const mon_lineage *lineage, mon_source *source)
{
    if (!source->tag.text || !source->name.text)
        return true;
    mon_level of_tag = mon_lineage_level(lineage, "source", "tag");
    mon_level of_name = mon_lineage_level(lineage, "source", "name");
    *(of_tag < of_name ? &source->tag : &source->name) = (mon_pattern){0};
    mon_field settings;
    mon_field name = mon_lineage_source_key(lineage, "name", &settings);
    return of_tag != of_name ||
           MON_FIELD_FAIL(&name, "keep one of them", "and `tag` both say where the frames are");
}

bool mon_location_resolve(const mon_lineage *lineage, mon_asset *asset)
{
    mon_source *source = &asset->source;
    const mon_pattern *path = &source->path;
    source->format = mon_source_format_of(path->text);
    if (!drop_unsuited_keys(lineage, asset) || !choose_tag_or_name(lineage, source))
        return false;

    const mon_pattern *inner = source->name.text ? &source->name : &source->tag;
    source->has_direction = path->has_direction || inner->has_direction;
    source->names_direction = path->names_direction || inner->names_direction;
    source->has_frame = path->has_frame || inner->has_frame;
    if (!source->has_frame || source->has_direction || asset->geometry.directions.count == 1)
        return true;
    const mon_field *top = &lineage->at[MON_AT_TOP];
    const mon_pattern *blamed = path->has_frame ? path : inner;
    return MON_FAIL_AT(top->error, MON_ERROR_CATALOG, top->file, blamed->mark,
                       "'%s' has {frame} but no direction, and %s has %d directions", blamed->text,
                       asset->id, asset->geometry.directions.count) ||
           MON_HINT(top->error, "add {direction} or {direction_index} to it");
}
