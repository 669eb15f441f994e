// A private temporary folder, for files that are passed to and from another program.
#ifndef MON_OS_WORKSPACE_H
#define MON_OS_WORKSPACE_H

#include <stdbool.h>

#include "base/error.h"
#include "base/memory.h"

// `path` is absolute.
bool mon_workspace_make(mon_arena *arena, const char **path, mon_error *error);

// Removes the folder and all that it holds. It follows no link.
void mon_workspace_remove(const char *path);

#endif
