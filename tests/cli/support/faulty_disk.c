// Preloaded into the binary, this numbers the calls that change the disk, and spoils the one that
// FAULT_AT names. What a kill leaves behind depends only on which of those calls came before it, so
// choosing a call at random stands for any moment, on a machine of any speed.
//
// FAULT is "kill", "error" (that call fails), "broken" (so do all later ones), or "full" (from then
// on, whatever needs room fails). With NO_LINKS, the disk has no hard links. Each call's name is
// appended to the file FAULT_LOG.
#undef _FILE_OFFSET_BITS
#undef _FORTIFY_SOURCE
#define _GNU_SOURCE // NOLINT: for syscall() and open64()

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdarg.h>
#include <stdatomic.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <unistd.h>

static atomic_long calls;

static bool fault_is(const char *name)
{
    const char *fault = getenv("FAULT");
    return fault && strcmp(fault, name) == 0;
}

static bool fails(const char *line, bool needs_room)
{
    long log = syscall(SYS_openat, AT_FDCWD, getenv("FAULT_LOG"), O_WRONLY | O_APPEND);
    syscall(SYS_write, log, line, strlen(line));
    syscall(SYS_close, log);

    const char *at = getenv("FAULT_AT");
    long since = at ? calls++ - strtol(at, NULL, 10) : -1;
    if (since >= 0 && fault_is("kill"))
        raise(SIGKILL);
    errno = fault_is("full") ? ENOSPC : EIO;
    return fault_is("error") ? since == 0 : since >= 0 && (needs_room || fault_is("broken"));
}

// NOLINTBEGIN(readability-inconsistent-declaration-parameter-name): libc's names are reserved
int open64(const char *path, int flags, ...)
{
    va_list rest;
    va_start(rest, flags);
    int mode = flags & O_CREAT ? va_arg(rest, int) : 0;
    va_end(rest);
    return flags & O_CREAT && fails("create\n", true) ? -1 : openat(AT_FDCWD, path, flags, mode);
}

// Writes are cut in two, so that a fault can leave half a file.
ssize_t write(int file, const void *bytes, size_t size)
{
    struct stat status;
    if (file > STDERR_FILENO && fstat(file, &status) == 0 && S_ISREG(status.st_mode)) {
        if (fails("write\n", true))
            return -1;
        size -= status.st_size ? 0 : size / 2;
    }
    return syscall(SYS_write, file, bytes, size);
}

int mkdir(const char *path, mode_t mode)
{
    return access(path, F_OK) != 0 && fails("mkdir\n", true) ? -1 : mkdirat(AT_FDCWD, path, mode);
}

int link(const char *from, const char *to)
{
    if (getenv("NO_LINKS")) {
        errno = EPERM;
        return -1;
    }
    return fails("link\n", true) ? -1 : linkat(AT_FDCWD, from, AT_FDCWD, to, 0);
}

int rename(const char *from, const char *to)
{
    return fails("rename\n", access(to, F_OK) != 0) ? -1 : renameat(AT_FDCWD, from, AT_FDCWD, to);
}

int unlink(const char *path)
{
    return fails("unlink\n", false) ? -1 : unlinkat(AT_FDCWD, path, 0);
}
// NOLINTEND(readability-inconsistent-declaration-parameter-name)
