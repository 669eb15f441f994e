// One asset's source path: {kind} and {clip} are filled in, and the rest is split at each '/', so
// that it can be matched against one folder at a time.
#ifndef MON_PACK_PATH_TEMPLATE_H
#define MON_PACK_PATH_TEMPLATE_H

#include <stdbool.h>
#include <stddef.h>

#include "base/memory.h"
#include "catalog/catalog.h"

// The name of a file or folder. It has at least one piece, and never two of text in a row.
typedef struct {
    mon_piece *pieces;
    size_t count;
} mon_path_part;

typedef struct {
    const char *folder; // where the parts start; plain text, whatever braces it holds
    mon_path_part *parts;
    size_t count;
} mon_path_template;

// What the placeholders stand for. Numbers are digits with no leading zero, because a file's name
// can hold more of them than any integer type; NULL is unset.
typedef struct {
    mon_direction direction;
    const char *direction_index;
    const char *frame;
} mon_path_values;

#define MON_NO_PATH_VALUES ((mon_path_values){.direction = MON_DIRECTION_NONE})

mon_path_template mon_path_template_of(mon_arena *arena, const mon_catalog *catalog,
                                       const mon_asset *asset);

// The part's text, or NULL if it has a placeholder.
const char *mon_path_part_literal(const mon_path_part *part);

// These write a placeholder whose value is unset as it stands in the catalog.
const char *mon_path_part_spell(mon_arena *arena, const mon_path_part *part,
                                mon_path_values values);
const char *mon_path_template_spell(mon_arena *arena, const mon_path_template *path,
                                    mon_path_values values);

#endif
