#include "os/folder_lock.h"

#include <stdlib.h>

#include "base/text.h"
#include "os/path.h"
#include "os/request.h"
#include "os/system.h"

struct mon_folder_lock {
    mon_arena arena;
    mon_system_lock *held;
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
    lock->held = mon_system_lock_folder(&lock->arena, path, for_writing);
    return lock;
}

void mon_folder_lock_release(mon_folder_lock *lock)
{
    if (!lock)
        return;
    uv_fs_t request;
    for (size_t i = lock->made_count; i > 0; i--)
        MON_FS(&request, rmdir, lock->made[i - 1]);
    if (lock->held)
        mon_system_unlock_folder(lock->held);
    mon_arena_free(&lock->arena);
    free(lock);
}
