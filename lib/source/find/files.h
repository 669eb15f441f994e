// Finds the files that hold an asset's art, and which direction and frame each one is.
#ifndef MON_SOURCE_FIND_FILES_H
#define MON_SOURCE_FIND_FILES_H

#include <stdbool.h>
#include <stddef.h>

#include "base/buffer.h"
#include "base/error.h"
#include "base/memory.h"
#include "catalog/catalog.h"
#include "source/store.h"

#define MON_ALL_FRAMES (-1)

typedef struct mon_source_file {
    const char *path;
    mon_direction direction; // that it really shows, or MON_DIRECTION_NONE if it holds them all
    int frame;               // from 0, or MON_ALL_FRAMES
    const mon_entry *member; // the tag or named frame inside the file, or NULL for all of it
    // From mon_source_read().
    mon_bytes contents;
    mon_hash hash;
    const mon_source_document *document; // NULL for an image that is the asset's alone
    // For a pass, from mon_source_load(): the same file of the colour, whose origins it takes.
    const struct mon_source_file *color;
} mon_source_file;

static inline const mon_source_file *mon_file_with_origins(const mon_source_file *file)
{
    return file->color ? file->color : file;
}

// In the source's own order: by direction, then by frame as played.
typedef struct {
    mon_source_file *files;
    size_t count;
} mon_source_files;

// Fails unless the files found are exactly those that the catalog calls for. `error` may be NULL,
// which skips the search of the folder for a similar name.
bool mon_source_find(mon_arena *arena, mon_source_store *store, const mon_catalog *catalog,
                     const mon_asset *asset, mon_source_files *found, mon_error *error);

// Reads each file's contents into `arena`, or into the store if other assets may need them too.
bool mon_source_read(mon_arena *arena, mon_source_store *store, const mon_asset *asset,
                     mon_source_files *found, mon_error *error);

// Of the files' contents and their parts in the clip, but not of their names.
mon_hash mon_source_hash(const mon_source_files *read);

// The file to open for a direction and frame. Either may be unset, which gives the first match.
// For a reflection, it is the partner's file.
const mon_source_file *mon_source_file_of(const mon_source_files *found, mon_direction direction,
                                          int frame);

#endif
