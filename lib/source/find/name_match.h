// Matches the names in a folder, or inside a file, against one part of a source path, in any letter
// case.
#ifndef MON_SOURCE_FIND_NAME_MATCH_H
#define MON_SOURCE_FIND_NAME_MATCH_H

#include <stdbool.h>

#include "base/memory.h"
#include "os/file.h"
#include "source/find/path_template.h"

#define MON_DIGITS "0123456789"

typedef struct {
    const char *name;
    const char *folded;
    const char *key; // `folded`, with one character for all of MON_WORD_GAPS
    size_t index;    // in the listing
    size_t rank;     // among the entries
} mon_entry;

// A folder's names without files such as Thumbs.db, in the order of their keys. Names that differ
// only in case are neighbours.
typedef struct {
    const mon_entry *items;
    size_t count;
    bool lacks_links; // as in a mon_listing
} mon_entries;

// The result points to the names in `listing`.
mon_entries mon_entries_of(mon_arena *arena, mon_listing listing);

// The run of `entries` whose keys start with `folded`, with any of MON_WORD_GAPS for any other.
mon_entries mon_entries_starting(mon_arena *arena, mon_entries entries, const char *folded);

// Whether all of `name` matches `part` and agrees with those `values` that are set. If so, the
// part's other placeholders are set too; if not, `values` is as it was.
bool mon_name_match(mon_arena *arena, const mon_path_part *part, const char *name,
                    mon_path_values *values);
// The same for a name that is folded already.
bool mon_name_match_folded(mon_arena *arena, const mon_path_part *part, const char *folded,
                           mon_path_values *values);

#endif
