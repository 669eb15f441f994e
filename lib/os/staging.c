#include "os/staging.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/memory.h"
#include "base/text.h"
#include "os/file.h"
#include "os/path.h"
#include "os/request.h"
#include "os/system.h"
#include "os/threads.h"

#define TEMPORARY_PREFIX ".monster-assets-"
#define TEMPORARY_SUFFIX ".tmp"

typedef struct {
    const char *path;      // as the caller gave it, for messages
    const char *target;    // where `path` leads, if it is a symbolic link
    const char *temporary; // NULL for a file to be removed
    const char *earlier;   // a second name for what the commit replaces or removes, if anything
} staged_file;

struct mon_staging {
    mon_mutex *mutex; // guards the rest
    mon_arena arena;
    staged_file *files;
    size_t file_count;
    size_t done_count;
    const char **new_folders; // each after its parent
    size_t new_folder_count;
    unsigned next_number;
};

static bool fail_to_write(const char *path, const char *action, int code, mon_error *error)
{
    mon_error_set(error, MON_ERROR_WRITE, path, (mon_mark){0}, "cannot %s: %s", action,
                  code == UV_EBUSY ? "another program is using it" : uv_strerror(code));
    if (code == UV_EBUSY)
        return MON_HINT(error, "close the file in that program, and run the command again");
    if (code == UV_ENOSPC)
        return MON_HINT(error, "free some space on the disk");
    if (code == UV_EACCES || code == UV_EPERM || code == UV_EROFS)
        return MON_HINT(error, "make the folder writable, or send the output elsewhere");
    return false;
}

static bool fail_blocked(const char *path, const char *cause, mon_error *error)
{
    mon_error_set(error, MON_ERROR_WRITE, path, (mon_mark){0}, "cannot write the file: %s", cause);
    return MON_HINT(error, "move or rename what is in the way, or send the output elsewhere");
}

static bool make_folder(mon_staging *staging, const char *folder, const char *path,
                        mon_error *error)
{
    mon_arena *arena = &staging->arena;
    uv_fs_t request;
    int result = MON_FS(&request, mkdir, folder, 0777);
    if (result == 0) {
        *MON_PUSH(arena, staging->new_folders, staging->new_folder_count) = folder;
        return true;
    }
    // Another process may have made it in the meantime.
    if (mon_file_type_of(folder) == MON_FILE_FOLDER)
        return true;
    if (result == UV_EEXIST)
        return fail_blocked(path, mon_text_format(arena, "%s is not a folder", folder), error);
    return fail_to_write(path, mon_text_format(arena, "make the folder %s", folder), result, error);
}

static bool make_folders(mon_staging *staging, const staged_file *file, mon_error *error)
{
    mon_arena *arena = &staging->arena;
    const char **missing = NULL;
    size_t count = 0;
    const char *folder = mon_path_folder(arena, file->target);
    while (mon_file_type_of(folder) != MON_FILE_FOLDER) {
        *MON_PUSH(arena, missing, count) = folder;
        if (mon_path_name(folder) == folder || !*mon_path_name(folder))
            break;
        folder = mon_path_folder(arena, folder);
    }
    while (count > 0) {
        if (!make_folder(staging, missing[--count], file->path, error))
            return false;
    }
    return true;
}

static bool check_name(mon_staging *staging, const staged_file *file, mon_error *error)
{
    const char *fault = mon_system_path_fault(&staging->arena, file->target);
    return !fault ||
           MON_FAIL(error, MON_ERROR_WRITE, file->path, "cannot write the file: %s", fault) ||
           MON_HINT(error, "choose another name");
}

// Gives the permissions of the file to be replaced in `mode`, or 0 if there is none.
static bool check_target(const staged_file *file, int *mode, mon_error *error)
{
    *mode = 0;
    uv_fs_t request;
    int result = MON_FS(&request, stat, file->target);
    if (result < 0)
        return result == UV_ENOENT || fail_to_write(file->path, "write the file", result, error);
    if ((request.statbuf.st_mode & S_IFMT) == S_IFDIR)
        return fail_blocked(file->path, "a folder has its name", error);
    if ((request.statbuf.st_mode & S_IFMT) != S_IFREG)
        return fail_blocked(file->path, "a pipe or a device has its name", error);

    // A rename ignores the file's own permissions, but version control that locks files relies on
    // them. The bits are tested too because access() lets root through.
    *mode = (int)(request.statbuf.st_mode & 0777);
    if ((*mode & 0222) == 0 || MON_FS(&request, access, file->target, W_OK) < 0) {
        mon_error_set(error, MON_ERROR_WRITE, file->path, (mon_mark){0},
                      "cannot write the file: it is read-only");
        return MON_HINT(error, "make it writable, or check it out of version control for editing");
    }
    return true;
}

// The name leaves out that of `neighbour`, which may already be as long as a name can be.
static const char *name_beside(mon_staging *staging, const char *neighbour)
{
    mon_arena *arena = &staging->arena;
    return mon_path_join(arena, mon_path_folder(arena, neighbour),
                         mon_text_format(arena, TEMPORARY_PREFIX "%ld-%u" TEMPORARY_SUFFIX,
                                         (long)uv_os_getpid(), staging->next_number++));
}

static uv_file open_temporary(mon_staging *staging, staged_file *file)
{
    uv_file opened = UV_EEXIST;
    while (opened == UV_EEXIST) {
        file->temporary = name_beside(staging, file->target);
        uv_fs_t request;
        opened = MON_FS(&request, open, file->temporary,
                        UV_FS_O_WRONLY | UV_FS_O_CREAT | UV_FS_O_EXCL, 0666);
    }
    return opened;
}

// Returns the open temporary file, or a negative number with `error` filled. Needs the mutex.
static uv_file begin_file(mon_staging *staging, const char *path, staged_file *file,
                          mon_error *error)
{
    file->path = mon_text_copy(&staging->arena, path);
    // Renaming onto a link would replace the link.
    file->target = mon_path_link_target(&staging->arena, path)
                       ? mon_path_follow(&staging->arena, path)
                       : file->path;
    int mode = 0;
    if (!check_name(staging, file, error) || !make_folders(staging, file, error) ||
        !check_target(file, &mode, error))
        return -1;
    uv_file opened = open_temporary(staging, file);
    if (opened < 0) {
        fail_to_write(path, "write the file", opened, error);
    } else if (mode != 0) {
        // This fails on disks that have no permissions to keep, such as FAT.
        uv_fs_t request;
        MON_FS(&request, fchmod, opened, mode);
    }
    return opened;
}

static int write_and_close(uv_file file, mon_bytes bytes)
{
    uv_fs_t request;
    int result = 0;
    for (size_t done = 0; done < bytes.size; done += (size_t)result) {
        uv_buf_t rest = uv_buf_init((char *)bytes.data + done,
                                    (unsigned)MON_MIN(bytes.size - done, MON_MAX_TRANSFER));
        result = MON_FS(&request, write, file, &rest, 1, -1);
        if (result < 0)
            break;
    }
    // A network disk may not say that it is full until the close.
    int closed = MON_FS(&request, close, file);
    return result < 0 ? result : closed;
}

mon_staging *mon_staging_new(void)
{
    mon_staging *staging = mon_alloc(1, sizeof *staging);
    staging->mutex = mon_mutex_new();
    return staging;
}

bool mon_staging_write(mon_staging *staging, const char *path, mon_bytes bytes, mon_error *error)
{
    staged_file file = {0};
    mon_mutex_lock(staging->mutex);
    uv_file opened = begin_file(staging, path, &file, error);
    mon_mutex_unlock(staging->mutex);
    if (opened < 0)
        return false;

    int result = write_and_close(opened, bytes);
    if (result < 0) {
        mon_file_remove(file.temporary);
        return fail_to_write(path, "write the file", result, error);
    }
    mon_mutex_lock(staging->mutex);
    *MON_PUSH(&staging->arena, staging->files, staging->file_count) = file;
    mon_mutex_unlock(staging->mutex);
    return true;
}

void mon_staging_remove(mon_staging *staging, const char *path)
{
    mon_mutex_lock(staging->mutex);
    const char *copy = mon_text_copy(&staging->arena, path);
    *MON_PUSH(&staging->arena, staging->files, staging->file_count) =
        (staged_file){.path = copy, .target = copy};
    mon_mutex_unlock(staging->mutex);
}

// A hard link takes no room and keeps the file's times, but FAT and many shared folders have none.
static int duplicate(const char *from, const char *to)
{
    uv_fs_t request;
    int result = MON_FS(&request, link, from, to);
    if (result < 0 && result != UV_ENOENT && result != UV_EEXIST)
        result = MON_FS(&request, copyfile, from, to, UV_FS_COPYFILE_EXCL);
    return result;
}

// The file keeps its own name too, so that a kill never finds it missing.
static bool keep_earlier(mon_staging *staging, staged_file *file, const char *neighbour,
                         mon_error *error)
{
    const char *name = NULL;
    int result = UV_EEXIST;
    while (result == UV_EEXIST) {
        name = name_beside(staging, neighbour);
        result = duplicate(file->target, name);
    }
    file->earlier = result == 0 ? name : NULL;
    return result == 0 || result == UV_ENOENT ||
           fail_to_write(file->path, "write a backup copy of the file", result, error);
}

static bool prepare(mon_staging *staging, mon_error *error)
{
    for (size_t i = 0; i < staging->file_count; i++) {
        staged_file *file = &staging->files[i];
        const staged_file *last = &staging->files[staging->file_count - 1];
        int mode = 0;
        // A folder made for one output may have taken the name of an earlier one.
        if (file->temporary && !check_target(file, &mode, error))
            return false;
        int result = mon_system_await_file(file->target);
        if (result < 0)
            return fail_to_write(file->path,
                                 file->temporary ? "replace the file" : "remove the file", result,
                                 error);
        // No later run sweeps a folder that the outputs have left, so nothing is kept there.
        const char *neighbour = file->temporary ? file->target : last->target;
        // The last step is never undone.
        if (file != last && !keep_earlier(staging, file, neighbour, error))
            return false;
    }
    return true;
}

static bool take_step(const staged_file *file, mon_error *error)
{
    if (file->temporary) {
        int result = mon_system_replace_file(file->temporary, file->target);
        return result == 0 || fail_to_write(file->path, "put the file in place", result, error);
    }
    int result = mon_system_remove_file(file->target);
    return result == 0 || result == UV_ENOENT ||
           fail_to_write(file->path, "remove the file", result, error);
}

static bool undo_step(const staged_file *file)
{
    if (!file->temporary)
        return !file->earlier || duplicate(file->earlier, file->target) == 0;
    return (file->earlier ? mon_system_replace_file(file->earlier, file->target)
                          : mon_system_remove_file(file->target)) == 0;
}

bool mon_staging_commit(mon_staging *staging, mon_error *error)
{
    bool committed = prepare(staging, error);
    while (committed && staging->done_count < staging->file_count) {
        committed = take_step(&staging->files[staging->done_count], error);
        staging->done_count += committed;
    }
    for (size_t i = staging->done_count; !committed && i > 0; i--)
        if (!undo_step(&staging->files[i - 1]))
            (void)MON_HINT(error, "some outputs could not be put back as they were; once the disk "
                                  "works, run the command again");
    for (size_t i = 0; i < staging->file_count; i++)
        if (staging->files[i].earlier)
            mon_file_remove(staging->files[i].earlier);
    return committed;
}

void mon_staging_free(mon_staging *staging)
{
    if (!staging)
        return;
    for (size_t i = staging->done_count; i < staging->file_count; i++)
        if (staging->files[i].temporary)
            mon_file_remove(staging->files[i].temporary);
    uv_fs_t request;
    // A folder that holds a committed file is not empty, so it stays.
    for (size_t i = staging->new_folder_count; i > 0; i--)
        MON_FS(&request, rmdir, staging->new_folders[i - 1]);
    mon_arena_free(&staging->arena);
    mon_mutex_free(staging->mutex);
    free(staging);
}

// In a container, every run may get the same number as the last.
static bool is_abandoned(const char *name)
{
    if (!mon_text_starts_nocase(name, TEMPORARY_PREFIX) ||
        !mon_text_ends_nocase(name, TEMPORARY_SUFFIX))
        return false;
    long owner = strtol(name + strlen(TEMPORARY_PREFIX), NULL, 10);
    return owner > 0 && owner <= INT_MAX &&
           (owner == uv_os_getpid() || uv_kill((int)owner, 0) == UV_ESRCH);
}

void mon_staging_sweep(const char *folder)
{
    mon_arena scratch = {0};
    mon_listing listing;
    mon_error ignored;
    if (mon_folder_list(&scratch, folder, &listing, &ignored))
        for (size_t i = 0; i < listing.count; i++)
            if (is_abandoned(listing.names[i]))
                mon_file_remove(mon_path_join(&scratch, folder, listing.names[i]));
    mon_arena_free(&scratch);
}

bool mon_file_write(const char *path, mon_bytes bytes, mon_error *error)
{
    mon_staging *staging = mon_staging_new();
    bool written =
        mon_staging_write(staging, path, bytes, error) && mon_staging_commit(staging, error);
    mon_staging_free(staging);
    return written;
}
