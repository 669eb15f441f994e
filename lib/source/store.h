// What a job has read of the source art. One sheet, Aseprite file or atlas may feed hundreds of
// assets, and is read and decoded once for them all. Threads share it.
#ifndef MON_SOURCE_STORE_H
#define MON_SOURCE_STORE_H

#include <stdbool.h>

#include "catalog/source_settings.h"
#include "image/aseprite/aseprite.h"
#include "source/find/folder_index.h"
#include "source/readers/atlas_json.h"

typedef struct {
    const char *path;
    mon_bytes contents;
    mon_hash hash;
} mon_stored_file;

// For a file that only one asset needs.
bool mon_stored_file_read(mon_arena *arena, const char *path, mon_stored_file *file,
                          mon_error *error);

// A file that assets share, parsed as far as it can be without its pixels.
typedef struct {
    mon_stored_file file; // an atlas has no contents here, and its hash covers all its files
    mon_aseprite aseprite;
    mon_atlas_json atlas;
    const mon_stored_file *pages; // of the atlas
    mon_entries tags, frame_names;
} mon_source_document;

typedef struct mon_source_store mon_source_store;

mon_source_store *mon_source_store_new(void);
void mon_source_store_free(mon_source_store *store);

mon_folder_index *mon_store_folders(mon_source_store *store);

// The result lives as long as the store. NULL after a failure.
const mon_source_document *mon_store_document(mon_source_store *store, const char *path,
                                              mon_source_format format, mon_error *error);

// Every file of the atlas at `path`, or as many as are known if it does not load.
const mon_listing *mon_store_atlas_files(mon_source_store *store, const char *path);

// How long an image stays once it is given back.
typedef enum {
    MON_STAY_BRIEFLY, // its one asset wants it once more, which is worth little memory
    MON_STAY_SHARED,  // while there is room
    MON_STAY_FOR_GOOD,
} mon_image_stay;

// The file's pixels, or NULL after a failure.
const mon_image *mon_store_borrow(mon_source_store *store, mon_stored_file file,
                                  mon_image_stay stay, mon_error *error);
void mon_store_give_back(mon_source_store *store, const mon_image *image);

#endif
