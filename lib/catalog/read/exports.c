#include "catalog/read/exports.h"

#include <string.h>

#include "base/text.h"
#include "os/path.h"

#define EXAMPLE "{format: json-hash, path: generated/atlas/monsters.json}"

enum { MAX_EXPORTS = 64, MAX_BORDER = 64 };

static bool read_atlas(const mon_field *entry, mon_atlas_settings *atlas)
{
    *atlas = (mon_atlas_settings){.max_size = 2048, .padding = MON_DEFAULT_PADDING, .trim = true};
    if (!mon_field_extent(entry, "max_size", MON_MAX_PAGE_SIDE, &atlas->max_size) ||
        !mon_field_int(entry, "padding", 0, MAX_BORDER, &atlas->padding) ||
        !mon_field_int(entry, "extrude", 0, MAX_BORDER, &atlas->extrude) ||
        !mon_field_bool(entry, "trim", &atlas->trim) ||
        !mon_field_bool(entry, "bleed", &atlas->bleed) ||
        !mon_field_bool(entry, "premultiply", &atlas->premultiply) ||
        !mon_field_bool(entry, "power_of_two", &atlas->power_of_two))
        return false;
    mon_field bleed = mon_field_get(entry, "bleed");
    return !(atlas->bleed && atlas->premultiply) ||
           MON_FIELD_FAIL(
               &bleed, "remove `bleed`: premultiplied colour has no halos to prevent",
               "cannot go with 'premultiply', which would erase the colour that 'bleed' adds");
}

static bool read_path(const mon_field *entry, bool is_header, mon_catalog *catalog,
                      mon_export *export)
{
    mon_arena *arena = entry->arena;
    const char *path = NULL;
    if (!mon_field_require(entry, "path", "generated/atlas/monsters.json") ||
        !mon_field_path(entry, "path", &path))
        return false;
    mon_field field = mon_field_get(entry, "path");
    if (is_header && catalog->output.atlas_header)
        return MON_FIELD_FAIL(entry, "keep one of them",
                              "is a second `c` export, and both would define the same C names");
    // A build system has to know where the headers are before the tool runs.
    if (is_header && catalog->output.overrides.default_paths)
        path = MON_DEFAULT_ATLAS_HEADER;
    export->path = mon_path_join(arena, catalog->output.root, path);
    if (is_header)
        catalog->output.atlas_header = export->path;
    export->mark = field.mark;
    const char *name = mon_path_name(path);
    const char *dot = strrchr(name, '.');
    if (!dot || dot == name || !dot[1] || mon_text_equal_nocase(dot, ".png"))
        return mon_field_reject(
            &field, "the path of the atlas' data file, such as atlas.json or atlas.tres",
            "the image is written beside it");
    export->extension = strrchr(export->path, '.');
    export->stem = mon_arena_copy(arena, export->path, (size_t)(export->extension - export->path));
    return !mon_path_leads_out(mon_path_relative(arena, catalog->output.root, export->path)) ||
           mon_field_reject(&field, "a path under the output root",
                            "change the path, or set `output.root` to a folder that contains it");
}

static bool read_export(const mon_field *entry, const mon_catalog_options *options,
                        mon_catalog *catalog, mon_export *export)
{
    if (!mon_field_is_set(entry))
        return mon_field_reject(entry, "a mapping", "write " EXAMPLE);
    return mon_field_keys(entry, EXAMPLE,
                          MON_WORDS("format", "path", "max_size", "padding", "extrude", "trim",
                                    "bleed", "premultiply", "power_of_two")) &&
           mon_field_require(entry, "format", "json-hash") &&
           mon_field_choice(entry, "format", options->export_formats, options->export_format_count,
                            &export->format) &&
           read_path(entry, mon_text_equal(options->export_formats[export->format], "c"), catalog,
                     export) &&
           read_atlas(entry, &export->atlas);
}

bool mon_exports_read(const mon_field *top, const mon_catalog_options *options,
                      mon_catalog *catalog)
{
    mon_field list = mon_field_get(top, "exports");
    if (!mon_field_is_set(&list))
        return true;
    if (list.node->type != MON_YAML_LIST)
        return mon_field_reject(
            &list, "a list",
            list.node->type == MON_YAML_MAPPING
                ? "put the entry in a list, as in exports: [{format: ..., path: ...}]"
                : "write exports: [" EXAMPLE "]");
    if (list.node->count > MAX_EXPORTS)
        return MON_FIELD_PAST_LIMIT(&list, "remove some", "is past the limit of %d exports",
                                    MAX_EXPORTS);
    mon_export *exports = MON_NEW(top->arena, mon_export, list.node->count);
    for (size_t i = 0; i < list.node->count; i++) {
        mon_field entry = list;
        entry.key = mon_text_format(top->arena, "exports[%zu]", i);
        entry.node = list.node->values[i];
        entry.mark = entry.node->mark;
        if (!read_export(&entry, options, catalog, &exports[i]))
            return false;
    }
    catalog->exports = exports;
    catalog->export_count = list.node->count;
    return true;
}
