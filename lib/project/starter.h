// Starts a project, and never at the cost of a file that is already there.
#ifndef MON_PROJECT_STARTER_H
#define MON_PROJECT_STARTER_H

#include <stdbool.h>
#include <stddef.h>

#include "base/error.h"
#include "os/file.h"

// Writes all the files under `folder` or, if one of them or a catalog exists there, none.
bool mon_new_files(mon_arena *arena, const char *folder, const mon_named_bytes *files, size_t count,
                   mon_listing *written, mon_error *error);

// A commented catalog, and the art of two species.
bool mon_new_starter(mon_arena *arena, const char *folder, mon_listing *written, mon_error *error);

#endif
