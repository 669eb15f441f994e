// The table of rules. It drives validation, the catalog's `rules` keys and the help, so a new rule
// is a file in rules/ and a row here.
#ifndef MON_VALIDATE_RULE_H
#define MON_VALIDATE_RULE_H

#include <math.h>

#include "catalog/catalog.h"

// In the order in which they run, which is also the order of an asset's findings.
#define MON_RULES(X)                                                                               \
    X(SHEET_SIZE, sheet_size)                                                                      \
    X(EMPTY_CELL, empty_cell)                                                                      \
    X(EDGE_CLEARANCE, edge_clearance)                                                              \
    X(FLOOR_LINE, floor_line)                                                                      \
    X(ROSE_CENTERING, rose_centering)                                                              \
    X(MIRROR_PAIRS, mirror_pairs)                                                                  \
    X(DIRECTION_ORDER, direction_order)                                                            \
    X(DIRECTION_SHIFT, direction_shift)                                                            \
    X(DUPLICATE_DIRECTION, duplicate_direction)                                                    \
    X(STRAY_PIXELS, stray_pixels)                                                                  \
    X(PINHOLE, pinhole)                                                                            \
    X(MATTE, matte)                                                                                \
    X(SCALE_DRIFT, scale_drift)                                                                    \
    X(TONE_DRIFT, tone_drift)                                                                      \
    X(FRAME_JITTER, frame_jitter)                                                                  \
    X(FRAME_FACING, frame_facing)                                                                  \
    X(FRAME_ORDER, frame_order)                                                                    \
    X(LOOP_SEAM, loop_seam)                                                                        \
    X(PALETTE, palette)                                                                            \
    X(SILHOUETTE_IOU, silhouette_iou)                                                              \
    X(COVERAGE, coverage)                                                                          \
    X(MANIFEST_DRIFT, manifest_drift)                                                              \
    X(DUPLICATE_ID, duplicate_id)                                                                  \
    X(STALE_RENDER, stale_render)                                                                  \
    X(TEXTURE_SIZE, texture_size)                                                                  \
    X(STRING_ID, string_id)

#define MON_RULE_ID(ID, name) MON_RULE_##ID,
typedef enum { MON_RULES(MON_RULE_ID) MON_RULE_COUNT } mon_rule_id;
#undef MON_RULE_ID

typedef enum { MON_AT_MOST, MON_AT_LEAST, MON_UNDER } mon_bound;

// What one of a rule's limits is a limit on.
typedef struct {
    const char *name;
    const char *unit; // " px" or ""
    mon_bound bound;
} mon_gauge;

// Rules judge to three decimals, as values are printed. So a finding never shows a value that seems
// to keep its limit, and the last bits of a sum decide nothing.
static inline double mon_rounded(double value)
{
    return round(value * 1000) / 1000 + 0.0; // adding zero turns -0 into 0
}

typedef struct mon_check mon_check;

typedef struct {
    mon_rule_schema schema;
    mon_gauge gauges[MON_RULE_MAX_LIMITS]; // one for each of the schema's limits
    const char *summary;
    // For `validate --explain`: a paragraph each, with no line breaks.
    const char *measures, *matters, *mending;
    // Optional: why an asset's geometry rules out some or all of the check, or NULL.
    const char *(*skip_reason)(const mon_catalog *catalog, const mon_asset *asset);
    // The first three judge the art, and what they find is cached: it names an asset, and depends
    // on the catalog and the pixels alone. The first two run on any thread, and read no other
    // species. A clip is checked only if it has a sheet, the rule is on for it, and no finding
    // hides it.
    void (*check_clip)(mon_check *check, const mon_asset *asset);
    void (*check_species)(mon_check *check, const mon_species *species);
    void (*check_pairs)(mon_check *check); // of species, by their reference clips
    void (*check_catalog)(mon_check *check);
    void (*check_outputs)(mon_check *check); // only if the generated files were read
} mon_rule;

// Whether its findings depend on pixels, and so can be accepted.
static inline bool mon_rule_judges_art(const mon_rule *rule)
{
    return !rule->check_catalog && !rule->check_outputs;
}

#define MON_RULE_DECLARATION(ID, name) extern const mon_rule mon_rule_##name;
MON_RULES(MON_RULE_DECLARATION)
#undef MON_RULE_DECLARATION

extern const mon_rule *const mon_rules[MON_RULE_COUNT];
extern const mon_rule_schema *const mon_rule_schemas[MON_RULE_COUNT];

#endif
