// Paths as text, with '/' between their parts. Every result is normalised: no ".", no doubled or
// trailing '/', and ".." only at the start of a relative path. The current folder is ".".
#ifndef MON_OS_PATH_H
#define MON_OS_PATH_H

#include <stdbool.h>

#include "base/memory.h"

bool mon_path_is_absolute(const char *path);
// `path` seen from `folder`. An absolute `path` stands for itself.
char *mon_path_join(mon_arena *arena, const char *folder, const char *path);
char *mon_path_folder(mon_arena *arena, const char *path);
// The last part of `path`, pointing into it.
const char *mon_path_name(const char *path);
char *mon_path_absolute(mon_arena *arena, const char *path);
// The way from `folder` to `path`, with ".." where needed.
char *mon_path_relative(mon_arena *arena, const char *folder, const char *path);
// `path` with the symbolic links of its existing part resolved, so that ".." can be joined to it.
// The result is relative if it lies in the current folder, which is how users want to read it.
char *mon_path_resolve(mon_arena *arena, const char *path);
// The file that writing to `path` would change. Unlike mon_path_resolve(), it also follows a link
// whose target does not exist yet.
char *mon_path_follow(mon_arena *arena, const char *path);
// What the symbolic link holds, which is not normalised; NULL if `path` is no link.
char *mon_path_link_target(mon_arena *arena, const char *path);

#endif
