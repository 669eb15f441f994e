// Starts a project, and never at the cost of a file that is already there.
#ifndef MON_PROJECT_STARTER_H
#define MON_PROJECT_STARTER_H

#include <stdbool.h>
#include <stddef.h>

#include "base/error.h"
#include "os/file.h"

// Both write all their files under `folder` or, if a catalog or some of the art exists there, none.
// The catalog's JSON Schema goes beside it, unless it is there already.
bool mon_new_catalog(mon_arena *arena, const char *folder, const char *yaml, mon_listing *written,
                     mon_error *error);
// A commented catalog, and the art of two species.
bool mon_new_starter(mon_arena *arena, const char *folder, mon_listing *written, mon_error *error);

#endif
