// Blender's installers for Windows and macOS do not add it to PATH. Each of their folders is tried
// on every system, since one that is not there costs nothing.
#ifndef MON_RENDER_BLENDER_INSTALLED_H
#define MON_RENDER_BLENDER_INSTALLED_H

#include "base/memory.h"

// The absolute path of the Blender in PATH, or else in one of its usual folders; or NULL.
const char *mon_blender_installed(mon_arena *arena);

#endif
