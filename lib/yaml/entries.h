// Adds, replaces and removes one entry of a mapping, in the style of the text round it: block or
// flow, with its indentation, quotes and commas. No comment is lost. What the mapping shares with
// others through anchors is the caller's concern.
#ifndef MON_YAML_ENTRIES_H
#define MON_YAML_ENTRIES_H

#include "base/json.h"
#include "yaml/draft.h"

// A mapping as it is written.
typedef struct {
    mon_draft *draft;
    const mon_yaml *node;
    const char *step; // by which each level is indented further than the one above
    char quote;       // around its keys, or 0
} mon_entries;

// `value`, which is YAML already, inside a mapping for each of `keys`, the outermost first.
typedef struct {
    const char *const *keys;
    size_t count;
    const char *value;
} mon_nest;

mon_entries mon_entries_of_root(mon_draft *draft, const mon_yaml *root);
// Of the mapping that is the value of an entry. An `index` counts the mapping's own entries.
mon_entries mon_entries_inside(const mon_entries *entries, size_t index);

// `value` on one line.
const char *mon_entries_spell(const mon_entries *entries, const cJSON *value);
// `word` in those quotes, or in others if it needs them.
const char *mon_spell_word(const mon_draft *draft, const char *word, char quote);
// The quote that a scalar is written in, or 0.
char mon_quote_of(const mon_draft *draft, const mon_yaml *node);

// Adds the nest's first key after the first `count` entries.
void mon_entries_add(const mon_entries *entries, size_t count, mon_nest nest);
void mon_entries_replace(const mon_entries *entries, size_t index, mon_nest nest);
void mon_entries_remove(const mon_entries *entries, size_t index);

// Moves the entry's value, a mapping, under the `<<` of a new mapping that takes its place.
void mon_entries_wrap(const mon_entries *entries, size_t index);

// Puts an anchor on the value of `key`, a node of any mapping, and takes one off a node.
void mon_add_anchor(mon_draft *draft, const mon_yaml *key, const char *name);
void mon_remove_anchor(mon_draft *draft, const mon_yaml *node);

#endif
