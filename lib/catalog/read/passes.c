#include "catalog/read/passes.h"

#include <string.h>

#include "base/text.h"
#include "catalog/read/location.h"
#include "catalog/read/source_keys.h"

#define EXAMPLE "{path: \"art/{kind}/{clip}_n.png\"}"

static bool read_materials(const mon_field *field, mon_pass_settings *settings)
{
    mon_field materials = mon_field_get(field, "materials");
    if (materials.node)
        settings->materials_mark = materials.mark;
    return !materials.node ||
           mon_field_names(&materials, "names of materials", "for example, materials: [cloth]",
                           &settings->materials, &settings->material_count);
}

static bool read_place(const mon_field *field, mon_pass_settings *settings)
{
    mon_field path = mon_field_get(field, "path");
    mon_field layers = mon_field_get(field, "layers");
    mon_source own = {
        .path = settings->path, .layers = settings->layers, .layer_count = settings->layer_count};
    if ((path.node && !mon_source_read_path(&path, &own)) ||
        (layers.node && !mon_source_read_layers(&layers, &own)))
        return false;
    settings->path = own.path;
    settings->layers = own.layers;
    settings->layer_count = own.layer_count;
    return true;
}

static bool read_pass(const mon_field *passes, int pass, const mon_pass_settings **inherited)
{
    mon_field field = mon_field_get(passes, mon_pass_names[pass]);
    if (!field.node)
        return true;
    if (!mon_field_is_set(&field) || mon_yaml_says(field.node, false)) {
        *inherited = NULL;
        return true;
    }
    mon_pass_settings *settings = MON_NEW(field.arena, mon_pass_settings, 1);
    if (*inherited)
        *settings = **inherited;
    settings->mark = field.mark;
    *inherited = settings;
    if (mon_yaml_says(field.node, true))
        return true;
    if (field.node->type != MON_YAML_MAPPING)
        return mon_field_reject(&field, "true, false or a mapping",
                                "to name its files, write " EXAMPLE);
    static const char *const keys[] = {"path", "layers", "materials"};
    return mon_field_keys(&field, EXAMPLE, keys, MON_COUNT_OF(keys) - (pass != MON_PASS_MASK)) &&
           read_place(&field, settings) && read_materials(&field, settings);
}

bool mon_passes_override(const mon_field *owner, mon_asset *asset)
{
    if (mon_field_unsets(owner, "passes"))
        memset((void *)asset->passes, 0, sizeof asset->passes);
    mon_field passes = mon_field_get(owner, "passes");
    bool ok = mon_field_keys(&passes, "{normal: true}", mon_pass_names + 1, MON_PASS_COUNT - 1);
    for (int pass = MON_PASS_NORMAL; ok && passes.node && pass < MON_PASS_COUNT; pass++)
        ok = read_pass(&passes, pass, &asset->passes[pass]);
    return ok;
}

// "art/{clip}.png" gives "art/{clip}.normal.png".
static bool path_beside(const mon_field *entry, const char *art, int pass,
                        mon_pass_settings *settings)
{
    const char *dot = strrchr(art, '.');
    if (!dot || strpbrk(dot, "/}"))
        dot = art + strlen(art);
    const char *text = mon_text_format(entry->arena, "%.*s.%s%s", (int)(dot - art), art,
                                       mon_pass_names[pass], dot);
    return mon_pattern_parse(entry->arena, text, entry->file, settings->mark, &settings->path,
                             entry->error);
}

static bool check_is_like_color(const mon_field *entry, const mon_asset *asset, int pass)
{
    const mon_pattern *own = &asset->passes[pass]->path;
    const mon_pattern *color = &asset->source.path;
    const char *fault = NULL;
    if (mon_source_format_of(own->text) != asset->source.format)
        fault = "is not the same kind of file as";
    else if (own->has_direction != color->has_direction || own->has_frame != color->has_frame ||
             own->names_direction != color->names_direction)
        fault = "does not have the same direction and frame placeholders as";
    return !fault ||
           MON_FAIL_AT(entry->error, MON_ERROR_CATALOG, entry->file, own->mark,
                       "the %s pass of %s, '%s', %s its colour, '%s'", mon_pass_names[pass],
                       asset->id, own->text, fault, color->text) ||
           MON_HINT(entry->error, "name and lay out a pass's files like the colour's: every key of "
                                  "`source` applies to both");
}

static bool resolve_pass(const mon_field *entry, mon_asset *asset, int pass)
{
    mon_pass_settings *settings =
        mon_arena_copy(entry->arena, asset->passes[pass], sizeof *settings);
    asset->passes[pass] = settings;
    bool is_rendered = mon_field_has(entry, "model");
    if (asset->source.format != MON_SOURCE_ASEPRITE)
        settings->layers = NULL;
    if (is_rendered && pass == MON_PASS_MASK && !settings->material_count)
        return MON_FAIL_AT(entry->error, MON_ERROR_CATALOG, entry->file, settings->mark,
                           "the mask pass of %s is rendered from a model, but names none of its "
                           "materials",
                           asset->id) ||
               MON_HINT(entry->error, "write mask: {materials: [cloth]}");
    // An inherited `path` is about drawn art.
    if (is_rendered || (!settings->path.text && !settings->layers))
        return path_beside(entry, asset->source.path.text, pass, settings);
    if (!settings->path.text)
        settings->path = asset->source.path;
    return check_is_like_color(entry, asset, pass);
}

bool mon_passes_resolve(const mon_field *entry, mon_asset *asset)
{
    for (int pass = MON_PASS_NORMAL; pass < MON_PASS_COUNT; pass++)
        if (asset->passes[pass] && !resolve_pass(entry, asset, pass))
            return false;
    return true;
}
