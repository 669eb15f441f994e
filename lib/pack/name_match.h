// Matches the names in a folder against one part of a source path.
#ifndef MON_PACK_NAME_MATCH_H
#define MON_PACK_NAME_MATCH_H

#include <stdbool.h>

#include "base/file.h"
#include "base/memory.h"
#include "pack/path_template.h"

#define MON_DIGITS "0123456789"

// The run of `listing` that starts as `part` does. One folder may hold the frames of every asset,
// and this keeps each asset from trying them all.
mon_listing mon_name_candidates(const mon_path_part *part, mon_listing listing);

// Whether all of `name` matches `part` and agrees with those `values` that are set. If so, the
// part's other placeholders are set too; if not, `values` is as it was.
bool mon_name_match(mon_arena *arena, const mon_path_part *part, const char *name,
                    mon_path_values *values);

#endif
