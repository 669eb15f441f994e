#include "os/file.h"

#include <inttypes.h>
#include <string.h>

#include "base/text.h"
#include "os/request.h"

enum { SMALL_FILE_SIZE = 16384 };

static mon_file_type type_of_mode(uint64_t mode)
{
    switch (mode & S_IFMT) {
    case S_IFREG:
        return MON_FILE_REGULAR;
    case S_IFDIR:
        return MON_FILE_FOLDER;
    default:
        return MON_FILE_OTHER;
    }
}

mon_file_type mon_file_type_of(const char *path)
{
    uv_fs_t request;
    return MON_FS(&request, stat, path) < 0 ? MON_FILE_NONE : type_of_mode(request.statbuf.st_mode);
}

// `noun` is "file" or "folder".
static bool fail_to_read(const char *path, const char *noun, int code, mon_error *error)
{
    if (code == UV_ENOENT || code == UV_ENOTDIR)
        return MON_FAIL(error, MON_ERROR_MISSING, path, "no such %s", noun);
    mon_error_set(error, MON_ERROR_READ, path, (mon_mark){0}, "cannot read the %s: %s", noun,
                  uv_strerror(code));
    if (code == UV_EACCES)
        return MON_HINT(error, "check the permissions of the %s and the folders above it", noun);
    return false;
}

static bool fail_too_large(const char *path, uint64_t size, size_t max_size, mon_error *error)
{
    const size_t mebibyte = (size_t)1 << 20;
    bool in_mebibytes = max_size > 0 && max_size % mebibyte == 0;
    return MON_FAIL(error, MON_ERROR_LIMIT, path,
                    "the file has %" PRIu64 " bytes, and the limit is %zu %s", size,
                    in_mebibytes ? max_size / mebibyte : max_size, in_mebibytes ? "MiB" : "bytes");
}

// Stops at `size` without asking whether more follows, which saves a call for each file.
static int read_up_to(uv_file file, size_t size, mon_buffer *contents)
{
    char *start = mon_buffer_reserve(contents, size);
    size_t done = 0;
    int result = 1;
    while (done < size && result > 0) {
        uv_fs_t request;
        uv_buf_t rest = uv_buf_init(start + done, (unsigned)MON_MIN(size - done, MON_MAX_TRANSFER));
        result = MON_FS(&request, read, file, &rest, 1, -1);
        done += (size_t)MON_MAX(result, 0);
    }
    start[done] = '\0';
    contents->size += done;
    return result;
}

static bool read_open_file(uv_file file, const char *path, size_t max_size, mon_file_vet *vet,
                           mon_buffer *contents, mon_error *error)
{
    // Most files are frames, and for those asking the size first would cost a fifth of the time.
    // Only a regular file can be read at an offset and then end.
    uv_fs_t request;
    char small[SMALL_FILE_SIZE];
    uv_buf_t whole = uv_buf_init(small, sizeof small);
    int result = MON_FS(&request, read, file, &whole, 1, 0);
    if (result > 0 && result < SMALL_FILE_SIZE && (size_t)result <= max_size) {
        mon_buffer_append(contents, small, (size_t)result);
        return true;
    }
    if (result == SMALL_FILE_SIZE && vet && !vet((mon_bytes){small, sizeof small}, path, error))
        return false;
    result = MON_FS(&request, fstat, file);
    if (result < 0)
        return fail_to_read(path, "file", result, error);
    mon_file_type type = type_of_mode(request.statbuf.st_mode);
    if (type != MON_FILE_REGULAR)
        return MON_FAIL(error, MON_ERROR_READ, path, "this is %s, not a file",
                        type == MON_FILE_FOLDER ? "a folder" : "a pipe or a device");
    if (request.statbuf.st_size > max_size)
        return fail_too_large(path, request.statbuf.st_size, max_size, error);
    result = read_up_to(file, (size_t)request.statbuf.st_size, contents);
    return result >= 0 || fail_to_read(path, "file", result, error);
}

bool mon_file_read(const char *path, size_t max_size, mon_buffer *contents, mon_error *error)
{
    return mon_file_read_vetted(path, max_size, NULL, contents, error);
}

bool mon_file_read_vetted(const char *path, size_t max_size, mon_file_vet *vet,
                          mon_buffer *contents, mon_error *error)
{
    uv_fs_t request;
    // Without NONBLOCK, opening a pipe waits for a writer.
    uv_file file = MON_FS(&request, open, path, UV_FS_O_RDONLY | UV_FS_O_NONBLOCK, 0);
    if (file < 0)
        return fail_to_read(path, "file", file, error);
    bool ok = read_open_file(file, path, max_size, vet, contents, error);
    MON_FS(&request, close, file);
    return ok;
}

size_t mon_file_peek(const char *path, void *start, size_t *size)
{
    uv_fs_t request;
    uv_buf_t room = uv_buf_init(start, (unsigned)*size);
    *size = 0;
    uv_file file = MON_FS(&request, open, path, UV_FS_O_RDONLY | UV_FS_O_NONBLOCK, 0);
    if (file < 0)
        return 0;
    int count = MON_FS(&request, read, file, &room, 1, 0);
    *size = (size_t)MON_MAX(count, 0);
    size_t whole = MON_FS(&request, fstat, file) < 0 ? 0 : (size_t)request.statbuf.st_size;
    MON_FS(&request, close, file);
    return whole;
}

// Fresh memory for the whole file would cost more than reading it does.
mon_hash mon_file_hash(const char *path)
{
    uv_fs_t request;
    uv_file file = MON_FS(&request, open, path, UV_FS_O_RDONLY | UV_FS_O_NONBLOCK, 0);
    if (file < 0)
        return 0;
    char piece[4 * SMALL_FILE_SIZE];
    uv_buf_t room = uv_buf_init(piece, sizeof piece);
    mon_hasher *hasher = mon_hasher_new();
    int count = MON_FS(&request, fstat, file) == 0 &&
                        type_of_mode(request.statbuf.st_mode) == MON_FILE_REGULAR
                    ? 1
                    : -1;
    for (uint64_t left = count > 0 ? request.statbuf.st_size : 0; left && count > 0;) {
        count = MON_FS(&request, read, file, &room, 1, -1);
        size_t size = (size_t)MON_MIN((uint64_t)MON_MAX(count, 0), left);
        mon_hasher_add(hasher, piece, size);
        left -= size;
    }
    MON_FS(&request, close, file);
    mon_hash hash = mon_hasher_end(hasher);
    return count < 0 ? 0 : hash;
}

bool mon_file_holds(const char *path, mon_bytes bytes)
{
    mon_buffer contents = {0};
    mon_error ignored;
    bool same = mon_file_read(path, bytes.size, &contents, &ignored) &&
                contents.size == bytes.size &&
                (bytes.size == 0 || memcmp(contents.data, bytes.data, bytes.size) == 0);
    mon_buffer_free(&contents);
    return same;
}

void mon_file_remove(const char *path)
{
    uv_fs_t request;
    MON_FS(&request, unlink, path);
}

bool mon_folder_list(mon_arena *arena, const char *path, mon_listing *listing, mon_error *error)
{
    *listing = (mon_listing){0};
    uv_fs_t request;
    int count = uv_fs_scandir(NULL, &request, path, 0, NULL);
    if (count < 0)
        return fail_to_read(path, "folder", mon_request_end(&request, count), error);

    listing->names = MON_NEW(arena, const char *, (size_t)count);
    uv_dirent_t entry;
    listing->lacks_links = true;
    while (uv_fs_scandir_next(&request, &entry) == 0) {
        listing->names[listing->count++] = mon_text_copy(arena, entry.name);
        listing->lacks_links &= entry.type == UV_DIRENT_FILE || entry.type == UV_DIRENT_DIR;
    }
    uv_fs_req_cleanup(&request);
    mon_text_sort(listing->names, listing->count);
    return true;
}
