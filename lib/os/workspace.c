#include "os/workspace.h"

#include "os/file.h"
#include "os/path.h"
#include "os/request.h"
#include "os/system.h"

bool mon_workspace_make(mon_arena *arena, const char **path, mon_error *error)
{
    char parent[sizeof error->file] = "";
    int result = uv_os_tmpdir(parent, &(size_t){sizeof parent});
    if (result == 0) {
        uv_fs_t request;
        result = uv_fs_mkdtemp(NULL, &request,
                               mon_path_join(arena, parent, "monster-assets-XXXXXX"), NULL);
        if (result == 0)
            *path = mon_path_absolute(arena, request.path);
        uv_fs_req_cleanup(&request);
    }
    return result == 0 ||
           MON_FAIL(error, MON_ERROR_WRITE, parent, "cannot make a temporary folder here: %s",
                    uv_strerror(result)) ||
           MON_HINT(error, "set %s to a folder that can be written", mon_system.temporary_variable);
}

void mon_workspace_remove(const char *path)
{
    uv_fs_t request;
    if (MON_FS(&request, lstat, path) < 0 || (request.statbuf.st_mode & S_IFMT) != S_IFDIR) {
        mon_system_remove_file(path);
        return;
    }
    mon_arena scratch = {0};
    mon_listing listing;
    mon_error ignored;
    if (mon_folder_list(&scratch, path, &listing, &ignored))
        for (size_t i = 0; i < listing.count; i++)
            mon_workspace_remove(mon_path_join(&scratch, path, listing.names[i]));
    MON_FS(&request, rmdir, path);
    mon_arena_free(&scratch);
}
