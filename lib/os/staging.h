// Writes a set of outputs together or not at all. Each goes to a temporary file beside its target,
// and only a commit renames them into place, so a failed job leaves earlier outputs untouched.
// It replaces whatever it is told to, so a user's files are written through project/gate/gate.h.
#ifndef MON_OS_STAGING_H
#define MON_OS_STAGING_H

#include <stdbool.h>

#include "base/buffer.h"
#include "base/error.h"

typedef struct mon_staging mon_staging;

mon_staging *mon_staging_new(void);

// Makes the folders that `path` needs. Whatever would stop the rename, such as a folder or a
// read-only file in the way, fails here with MON_ERROR_WRITE. Any thread may call it.
bool mon_staging_write(mon_staging *staging, const char *path, mon_bytes bytes, mon_error *error);

// The file is deleted by the commit.
void mon_staging_remove(mon_staging *staging, const char *path);

// Renames and deletes the files in the order in which they were staged. If a step fails, those
// before it are undone. Call it once.
bool mon_staging_commit(mon_staging *staging, mon_error *error);

// Removes the temporary files and new folders of whatever was not committed.
void mon_staging_free(mon_staging *staging);

// Deletes the temporary files that killed runs left in a folder. Call it before staging there.
void mon_staging_sweep(const char *folder);

// Stages and commits one file.
bool mon_file_write(const char *path, mon_bytes bytes, mon_error *error);

#endif
