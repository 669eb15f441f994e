// Reading files and folders, from any thread. Outputs are written through os/staging.h.
#ifndef MON_OS_FILE_H
#define MON_OS_FILE_H

#include <stdbool.h>
#include <stddef.h>

#include "base/buffer.h"
#include "base/error.h"
#include "base/hash.h"
#include "base/memory.h"

typedef enum { MON_FILE_NONE, MON_FILE_REGULAR, MON_FILE_FOLDER, MON_FILE_OTHER } mon_file_type;

// Follows symbolic links.
mon_file_type mon_file_type_of(const char *path);

// Appends the file to `contents`. Fails with MON_ERROR_MISSING, with MON_ERROR_LIMIT before
// reading more than `max_size` bytes, or with MON_ERROR_READ, as for a folder, a pipe or a device.
bool mon_file_read(const char *path, size_t max_size, mon_buffer *contents, mon_error *error);

// Judges a file of 16 KiB or more by its first 16 KiB. Filling `error` and returning false spares
// reading the rest.
typedef bool mon_file_vet(mon_bytes start, const char *path, mon_error *error);
bool mon_file_read_vetted(const char *path, size_t max_size, mon_file_vet *vet,
                          mon_buffer *contents, mon_error *error);

// Reads the first `*size` bytes, or as many as there are, and returns the size of the whole file.
// Both are 0 if it cannot be read.
size_t mon_file_peek(const char *path, void *start, size_t *size);

// mon_hash_bytes() of the file, or 0 if it cannot be read.
mon_hash mon_file_hash(const char *path);

// Whether the file can be read and holds exactly these bytes.
bool mon_file_holds(const char *path, mon_bytes bytes);

// Whether it can or not; there is nothing to do about a file that stays.
void mon_file_remove(const char *path);

typedef struct {
    const char **names; // in strcmp() order, whatever order the system gives
    size_t count;
    bool lacks_links; // it is known that none of them is a symbolic link
} mon_listing;

// Fails with MON_ERROR_MISSING if `path` is not a folder, or with MON_ERROR_READ.
bool mon_folder_list(mon_arena *arena, const char *path, mon_listing *listing, mon_error *error);

#endif
