// Finds the one file or folder that a path names, in whatever letter case it has on disk. Each call
// reads the folders afresh.
#ifndef MON_SOURCE_FIND_PATH_LOOKUP_H
#define MON_SOURCE_FIND_PATH_LOOKUP_H

#include <stdbool.h>

#include "base/error.h"
#include "base/memory.h"
#include "source/find/path_template.h"

// `path` has no placeholders left. Where nothing matches, `found` is the place for a new file: the
// folders that exist as they are spelled, and the rest as written. Fails if two files match, or a
// folder cannot be read; `found` is then all as written.
bool mon_path_lookup(mon_arena *arena, const mon_path_template *path, const char **found,
                     mon_error *error);

// The same for mon_path_template_plain(arena, folder, path).
bool mon_path_lookup_plain(mon_arena *arena, const char *folder, const char *path,
                           const char **found, mon_error *error);

#endif
