#include "render/blender/installed.h"

#include <stdlib.h>
#include <string.h>

#include "os/file.h"
#include "os/path.h"
#include "os/process.h"
#include "os/terminal.h"

static const struct {
    const char *variable; // names where `folder` starts; NULL if that is absolute
    const char *folder;
    bool has_versions; // each in a folder of its own, such as "Blender 4.2"
    const char *program;
} places[] = {
    {"ProgramFiles", "Blender Foundation", true, "blender"},
    {"LOCALAPPDATA", "Programs/Blender Foundation", true, "blender"},
    {"ProgramFiles(x86)", "Steam/steamapps/common/Blender", false, "blender"},
    {"USERPROFILE", "scoop/apps/blender/current", false, "blender"},
    {NULL, "/Applications", false, "Blender.app/Contents/MacOS/Blender"},
    {"HOME", "Applications", false, "Blender.app/Contents/MacOS/Blender"},
};

// "Blender 4.10" comes after "Blender 4.2".
static double version_of(const char *name)
{
    char *rest = NULL;
    double major = (double)strtoul(name + strcspn(name, "0123456789"), &rest, 10);
    return 1000 * major + (*rest == '.' ? (double)strtoul(rest + 1, NULL, 10) : 0);
}

static const char *newest_in(mon_arena *arena, const char *folder, const char *program)
{
    mon_listing versions;
    mon_error absent;
    if (!mon_folder_list(arena, folder, &versions, &absent))
        return NULL;
    const char *newest = NULL;
    double newest_version = -1;
    for (size_t i = 0; i < versions.count; i++) {
        const char *own = mon_path_join(arena, folder, versions.names[i]);
        const char *found = mon_process_find(arena, mon_path_join(arena, own, program));
        if (found && version_of(versions.names[i]) > newest_version) {
            newest = found;
            newest_version = version_of(versions.names[i]);
        }
    }
    return newest;
}

const char *mon_blender_installed(mon_arena *arena)
{
    const char *found = mon_process_find(arena, "blender");
    for (size_t i = 0; !found && i < MON_COUNT_OF(places); i++) {
        const char *start = places[i].variable ? mon_environment(places[i].variable) : "/";
        if (!start)
            continue;
        const char *folder = mon_path_join(arena, start, places[i].folder);
        found = places[i].has_versions
                    ? newest_in(arena, folder, places[i].program)
                    : mon_process_find(arena, mon_path_join(arena, folder, places[i].program));
    }
    return found;
}
