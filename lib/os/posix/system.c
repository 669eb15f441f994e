#include "os/system.h"

#include <errno.h>
#include <signal.h>
#include <string.h>
#include <sys/file.h>
#include <unistd.h>

#include "os/request.h"

const mon_system_traits mon_system = {
    .list_separator = ':',
    .program_suffix = "",
    .own_programs = "/usr/bin",
    .temporary_variable = "TMPDIR",
    .stop_signals = {SIGINT, SIGTERM},
    .spawn_flags = UV_PROCESS_DETACHED,
};

size_t mon_system_root_length(const char *path)
{
    return path[0] == '/';
}

const char *mon_system_path_in(mon_arena *arena, const char *path)
{
    (void)arena;
    return path;
}

const char *mon_system_path_out(mon_arena *arena, const char *path)
{
    (void)arena;
    return path;
}

bool mon_system_same_name(const char *a, size_t a_length, const char *b, size_t b_length)
{
    return a_length == b_length && memcmp(a, b, a_length) == 0;
}

const char *mon_system_path_fault(mon_arena *arena, const char *path)
{
    (void)arena;
    (void)path;
    return NULL;
}

int mon_system_await_file(const char *path)
{
    (void)path;
    return 0;
}

int mon_system_replace_file(const char *from, const char *to)
{
    uv_fs_t request;
    return MON_FS(&request, rename, from, to);
}

int mon_system_remove_file(const char *path)
{
    uv_fs_t request;
    return MON_FS(&request, unlink, path);
}

bool mon_system_can_run(const char *path)
{
    uv_fs_t request;
    return MON_FS(&request, access, path, X_OK) == 0;
}

struct mon_system_lock {
    uv_file folder;
};

mon_system_lock *mon_system_lock_folder(mon_arena *arena, const char *path, bool for_writing)
{
    uv_fs_t request;
    mon_system_lock *lock = MON_NEW(arena, mon_system_lock, 1);
    lock->folder = MON_FS(&request, open, path, UV_FS_O_RDONLY | UV_FS_O_DIRECTORY, 0);
    if (lock->folder < 0)
        return NULL;
    while (flock(lock->folder, for_writing ? LOCK_EX : LOCK_SH) < 0 && errno == EINTR)
        continue;
    return lock;
}

void mon_system_unlock_folder(mon_system_lock *lock)
{
    uv_fs_t request;
    MON_FS(&request, close, lock->folder);
}

int mon_system_family_start(uv_loop_t *loop, mon_system_family *family,
                            const uv_process_options_t *options)
{
    return uv_spawn(loop, &family->leader, options);
}

// A detached child leads a process group.
void mon_system_family_kill(mon_system_family *family)
{
    uv_kill(-family->leader.pid, SIGKILL);
}
