#include "project/catalog_file.h"

#include "catalog/read/top.h"
#include "emit/exports/export.h"
#include "emit/header/header.h"
#include "os/file.h"
#include "validate/validate.h"

bool mon_catalog_load_text(mon_arena *arena, mon_bytes text, const char *path,
                           mon_output_overrides overrides, mon_catalog *catalog, mon_error *error)
{
    mon_catalog_options options = {
        .output = overrides,
        .export_formats = mon_export_format_names,
        .export_format_count = mon_export_format_count,
        .formats_with_tracks = mon_export_formats_with_tracks(),
        .rules = mon_rule_schemas,
        .rule_count = MON_RULE_COUNT,
    };
    return mon_catalog_parse(arena, text, path, &options, catalog, error) &&
           mon_header_check_names(catalog, error);
}

bool mon_catalog_load(mon_arena *arena, const char *path, mon_output_overrides overrides,
                      mon_catalog *catalog, mon_error *error)
{
    mon_buffer text = {0};
    bool loaded =
        mon_file_read(path, MON_YAML_MAX_SIZE, &text, error) &&
        mon_catalog_load_text(arena, mon_buffer_bytes(&text), path, overrides, catalog, error);
    mon_buffer_free(&text);
    return loaded;
}
