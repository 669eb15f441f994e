// Writes one fix into a catalog's text. The result is loaded before it is accepted, and must match
// the old catalog except in what the fix is meant to change.
#ifndef MON_PROJECT_FIX_CATALOG_EDIT_H
#define MON_PROJECT_FIX_CATALOG_EDIT_H

#include "validate/fix.h"

// `text` is the contents of the catalog at `path`, and must agree with `asset` about its species'
// offsets and directions. Only mon_fix_alone(fix) is written.
bool mon_catalog_edit(mon_buffer *text, const char *path, mon_output_overrides overrides,
                      const mon_fix *fix, const mon_asset *asset, mon_error *error);

#endif
