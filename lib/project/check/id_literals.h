// Searches the game's code for assets' IDs written as strings: the evidence for `string-id`.
#ifndef MON_PROJECT_CHECK_ID_LITERALS_H
#define MON_PROJECT_CHECK_ID_LITERALS_H

#include <stdbool.h>

#include "validate/evidence.h"

// Looks for each selected asset under its own `paths`, unless the rule is off for it. Fails if one
// of those does not exist or cannot be read.
bool mon_id_literals_find(mon_arena *arena, const mon_catalog *catalog, mon_selection selection,
                          mon_id_literals *found, mon_error *error);

#endif
