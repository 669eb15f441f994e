// Paths as text, with '/' between their parts. Every result is normalised: no ".", no doubled or
// trailing '/', and ".." only at the start of a relative path. The current folder is ".".
// An absolute path starts with a root: "/", or on Windows "C:/" or "//server/share/" too.
#ifndef MON_OS_PATH_H
#define MON_OS_PATH_H

#include <stdbool.h>

#include "base/memory.h"

// A path that a user or another program gave, in this spelling but not normalised. On Windows it
// may have come with '\', as "D:art" or as "\\?\D:\art". The result may be `path` itself.
const char *mon_path_from_system(mon_arena *arena, const char *path);
// 0 if `path` is relative.
size_t mon_path_root_length(const char *path);
bool mon_path_is_absolute(const char *path);
// `path` seen from `folder`. An absolute `path` stands for itself.
char *mon_path_join(mon_arena *arena, const char *folder, const char *path);
char *mon_path_folder(mon_arena *arena, const char *path);
// The last part of `path`, pointing into it.
const char *mon_path_name(const char *path);
char *mon_path_absolute(mon_arena *arena, const char *path);
// The way from `folder` to `path`, with ".." where needed. There is none from one drive to
// another, and the result is then absolute.
char *mon_path_relative(mon_arena *arena, const char *folder, const char *path);
// Whether such a way ends outside the folder.
bool mon_path_leads_out(const char *way);
// `path` with the symbolic links of its existing part resolved, so that ".." can be joined to it.
// The result is relative if it lies in the current folder, which is how users want to read it.
char *mon_path_resolve(mon_arena *arena, const char *path);
// The file that writing to `path` would change. Unlike mon_path_resolve(), it also follows a link
// whose target does not exist yet.
char *mon_path_follow(mon_arena *arena, const char *path);
// What the symbolic link holds, which is not normalised; NULL if `path` is no link.
char *mon_path_link_target(mon_arena *arena, const char *path);

#endif
