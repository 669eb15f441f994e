// Lists each folder once a job. Without it, one folder that holds the frames of every asset would
// be read once for each of them. Threads share it.
#ifndef MON_SOURCE_FIND_FOLDER_INDEX_H
#define MON_SOURCE_FIND_FOLDER_INDEX_H

#include <stdbool.h>

#include "base/error.h"
#include "source/find/name_index.h"

typedef struct mon_folder_index mon_folder_index;

mon_folder_index *mon_folder_index_new(void);
void mon_folder_index_free(mon_folder_index *index);

// A folder that does not exist is empty. `entries` lives as long as `index`.
bool mon_folder_index_list(mon_folder_index *index, const char *path, mon_entries *entries,
                           mon_error *error);

// For these folders' entries, and for any others that live as long.
mon_file_name_index *mon_folder_index_names(mon_folder_index *index);

#endif
