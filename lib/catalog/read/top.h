// Reads a catalog: the keys at its top here, and each group of keys in a file beside this one.
#ifndef MON_CATALOG_READ_TOP_H
#define MON_CATALOG_READ_TOP_H

#include "catalog/catalog.h"

typedef struct {
    mon_output_overrides output;
    const mon_rule_schema *const *rules;
    size_t rule_count;
    const char *const *export_formats;
    size_t export_format_count;
} mon_catalog_options;

// All that `catalog` points to lives in `arena`. `path` places the catalog; it is not opened,
// but the identity tokens that it names are.
bool mon_catalog_parse(mon_arena *arena, mon_bytes bytes, const char *path,
                       const mon_catalog_options *options, mon_catalog *catalog, mon_error *error);

#endif
