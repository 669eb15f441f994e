// Viewers, indexers and virus scanners hold files open, mostly for a moment. Unless they have said
// that it may be deleted, such a file can be neither replaced nor removed.
#include "os/system.h"

#include "base/text.h"
#include "os/request.h"
#include "os/windows/wide.h"

// The pauses double, and come to two seconds.
enum { LONGEST_PAUSE_MS = 1024 };

static bool waited(unsigned *pause_ms)
{
    if (*pause_ms > LONGEST_PAUSE_MS)
        return false;
    uv_sleep(*pause_ms);
    *pause_ms *= 2;
    return true;
}

static bool is_held(const char *path)
{
    mon_arena scratch = {0};
    HANDLE file = CreateFileW(mon_wide(&scratch, path), DELETE,
                              FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE, NULL,
                              OPEN_EXISTING, FILE_FLAG_OPEN_REPARSE_POINT, NULL);
    bool held = file == INVALID_HANDLE_VALUE && GetLastError() == ERROR_SHARING_VIOLATION;
    if (file != INVALID_HANDLE_VALUE)
        CloseHandle(file);
    mon_arena_free(&scratch);
    return held;
}

int mon_system_await_file(const char *path)
{
    for (unsigned pause_ms = 1; is_held(path);)
        if (!waited(&pause_ms))
            return UV_EBUSY;
    return 0;
}

// A file that is open can be renamed but not replaced. Its holder goes on reading the old contents,
// which vanish when it lets go. The spare name is one that mon_staging_sweep() knows.
static int replace_open_file(const char *from, const char *to)
{
    mon_arena scratch = {0};
    const char *aside = mon_text_format(&scratch, "%s.tmp", from);
    uv_fs_t request;
    int result = MON_FS(&request, rename, to, aside);
    if (result == 0) {
        result = MON_FS(&request, rename, from, to);
        if (result == 0)
            MON_FS(&request, unlink, aside);
        else
            MON_FS(&request, rename, aside, to);
    }
    mon_arena_free(&scratch);
    return result;
}

int mon_system_replace_file(const char *from, const char *to)
{
    unsigned pause_ms = 1;
    int result = 0;
    do {
        uv_fs_t request;
        result = MON_FS(&request, rename, from, to);
        if (result == UV_EPERM && MON_FS(&request, stat, to) == 0 &&
            (request.statbuf.st_mode & S_IFMT) == S_IFREG)
            result = replace_open_file(from, to);
    } while (result == UV_EBUSY && waited(&pause_ms));
    return result;
}

int mon_system_remove_file(const char *path)
{
    uv_fs_t request;
    int result = mon_system_await_file(path);
    return result < 0 ? result : MON_FS(&request, unlink, path);
}

// A batch file would have cmd.exe read the arguments as commands.
bool mon_system_can_run(const char *path)
{
    return mon_text_ends_nocase(path, ".exe");
}
