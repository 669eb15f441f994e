#include "os/folder_lock.h"

#include <errno.h>
#include <stdlib.h>
#include <sys/file.h>

#include "base/text.h"
#include "os/path.h"
#include "os/request.h"

struct mon_folder_lock {
    mon_arena arena;
    uv_file folder;
    const char **made; // each after its parent
    size_t made_count;
};

static void make_folder(mon_folder_lock *lock, const char *path)
{
    uv_fs_t request;
    const char *parent = mon_path_folder(&lock->arena, path);
    int result = MON_FS(&request, mkdir, path, 0777);
    if (result == UV_ENOENT && !mon_text_equal(parent, path)) {
        make_folder(lock, parent);
        result = MON_FS(&request, mkdir, path, 0777);
    }
    if (result == 0)
        *MON_PUSH(&lock->arena, lock->made, lock->made_count) = path;
}

mon_folder_lock *mon_folder_lock_take(const char *path, bool for_writing)
{
    mon_folder_lock *lock = mon_alloc(1, sizeof *lock);
    if (for_writing)
        make_folder(lock, mon_path_absolute(&lock->arena, path));
    uv_fs_t request;
    lock->folder = MON_FS(&request, open, path, UV_FS_O_RDONLY | UV_FS_O_DIRECTORY, 0);
    while (lock->folder >= 0 && flock(lock->folder, for_writing ? LOCK_EX : LOCK_SH) < 0 &&
           errno == EINTR)
        continue;
    return lock;
}

void mon_folder_lock_release(mon_folder_lock *lock)
{
    if (!lock)
        return;
    uv_fs_t request;
    for (size_t i = lock->made_count; i > 0; i--)
        MON_FS(&request, rmdir, lock->made[i - 1]);
    if (lock->folder >= 0)
        MON_FS(&request, close, lock->folder);
    mon_arena_free(&lock->arena);
    free(lock);
}
