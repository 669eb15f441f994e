// What reading a catalog needs from the command line and from later stages.
#ifndef MON_CATALOG_READ_OPTIONS_H
#define MON_CATALOG_READ_OPTIONS_H

#include "catalog/catalog.h"

typedef struct {
    mon_output_overrides output;
    const mon_rule_schema *const *rules;
    size_t rule_count;
    const char *const *export_formats;
    size_t export_format_count;
    unsigned formats_with_tracks; // a bit for each that always holds boxes and speeds
} mon_catalog_options;

#endif
