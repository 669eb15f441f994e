// The `rules` key, wherever it stands.
#ifndef MON_CATALOG_READ_RULES_H
#define MON_CATALOG_READ_RULES_H

#include <stdbool.h>
#include <stddef.h>

#include "catalog/catalog.h"
#include "catalog/read/options.h"
#include "catalog/rule_setting.h"
#include "yaml/fields.h"

// The rules that a catalog may name, and their defaults.
typedef struct {
    size_t count;
    const mon_rule_schema *const *schemas;
    const char *const *ids; // and after them MON_FRAME_FAULTS
    const mon_rule_setting *defaults;
} mon_rule_book;

mon_rule_book mon_rule_book_make(mon_arena *arena, const mon_catalog_options *options);

// Reads `owner`'s `rules` over the inherited `*settings`. Those are shared, so they are replaced by
// a copy, and only if `owner` says something.
bool mon_rules_override(const mon_field *owner, const mon_rule_book *book, bool owner_is_clip,
                        const mon_rule_setting **settings);

#endif
