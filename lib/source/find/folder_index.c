#include "source/find/folder_index.h"

#include <stdlib.h>

#include "base/name_table.h"
#include "base/text.h"
#include "os/threads.h"

struct mon_folder_index {
    mon_mutex *mutex;
    mon_arena arena;
    mon_name_table folders; // of mon_entries, by path
    mon_file_name_index *names;
};

mon_folder_index *mon_folder_index_new(void)
{
    mon_folder_index *index = mon_alloc(1, sizeof *index);
    index->mutex = mon_mutex_new();
    index->names = mon_file_name_index_new();
    return index;
}

void mon_folder_index_free(mon_folder_index *index)
{
    if (!index)
        return;
    mon_file_name_index_free(index->names);
    mon_mutex_free(index->mutex);
    mon_arena_free(&index->arena);
    free(index);
}

mon_file_name_index *mon_folder_index_names(mon_folder_index *index)
{
    return index->names;
}

static const mon_entries *add_folder(mon_folder_index *index, const char *path, mon_error *error)
{
    mon_arena *arena = &index->arena;
    mon_listing listing = {0};
    if (!mon_folder_list(arena, path, &listing, error) && error->kind != MON_ERROR_MISSING)
        return NULL;
    mon_entries *entries = MON_NEW(arena, mon_entries, 1);
    *entries = mon_entries_of(arena, listing);
    return *mon_name_table_at(arena, &index->folders, mon_text_copy(arena, path)) = entries;
}

bool mon_folder_index_list(mon_folder_index *index, const char *path, mon_entries *entries,
                           mon_error *error)
{
    // The lock is held while listing, because the other threads most likely want the same folder.
    mon_mutex_lock(index->mutex);
    const mon_entries *found = mon_name_table_get(&index->folders, path);
    found = found ? found : add_folder(index, path, error);
    mon_mutex_unlock(index->mutex);
    if (found)
        *entries = *found;
    return found != NULL;
}
