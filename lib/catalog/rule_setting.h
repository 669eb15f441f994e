// What a catalog can say about a rule. The rules themselves come later, in validate/, so the
// loader is handed their schemas and knows none of them by name.
#ifndef MON_CATALOG_RULE_SETTING_H
#define MON_CATALOG_RULE_SETTING_H

#include <stdbool.h>
#include <stddef.h>

#include "base/error.h"

#define MON_RULE_MAX_LIMITS 4

typedef enum { MON_OFF, MON_NOTE, MON_WARNING, MON_ERROR, MON_SEVERITY_COUNT } mon_severity;

extern const char *const mon_severity_names[MON_SEVERITY_COUNT];

typedef struct {
    const char *key; // "limit" for a rule's first; NULL past its last
    double standard; // the default, for a creature of the standard stature
    double min, max; // what a catalog may set
    int scale_power; // the default scales with the stature to this power: 0, 1 or 2
} mon_limit_schema;

typedef struct {
    const char *id;
    mon_severity severity;
    mon_limit_schema limits[MON_RULE_MAX_LIMITS];
    bool takes_paths;
    bool is_frame_fault; // MON_FRAME_FAULTS sets its severity
} mon_rule_schema;

// The key of `rules` that stands for a group of them.
#define MON_FRAME_FAULTS "frame-faults"

size_t mon_rule_limit_count(const mon_rule_schema *schema);

typedef struct {
    const char *text; // relative to the catalog's folder, unless absolute
    mon_mark mark;
} mon_rule_path;

// A rule as it holds for one asset.
typedef struct {
    mon_severity severity;
    bool severity_from_clip;     // a clip or a species' clip set it, not the top or a species
    bool severity_is_own;        // it was set by the rule's name, which wins over its group
    mon_severity group_severity; // what it has otherwise
    // For mon_asset_limit(). A written limit does not scale, and so has the power 0.
    double limits[MON_RULE_MAX_LIMITS];
    int scale_powers[MON_RULE_MAX_LIMITS];
    const mon_rule_path *paths;
    size_t path_count;
} mon_rule_setting;

#endif
