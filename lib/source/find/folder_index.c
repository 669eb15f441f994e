#include "source/find/folder_index.h"

#include <stdlib.h>
#include <string.h>

#include "base/hash.h"
#include "base/text.h"
#include "os/threads.h"

// A binary tree steered by the bits of the path's hash: balanced without ever being rebuilt.
typedef struct folder {
    struct folder *children[2];
    const char *path;
    mon_entries entries;
} folder;

struct mon_folder_index {
    mon_mutex *mutex;
    mon_arena arena;
    folder *root;
};

mon_folder_index *mon_folder_index_new(void)
{
    mon_folder_index *index = mon_alloc(1, sizeof *index);
    index->mutex = mon_mutex_new();
    return index;
}

void mon_folder_index_free(mon_folder_index *index)
{
    if (!index)
        return;
    mon_mutex_free(index->mutex);
    mon_arena_free(&index->arena);
    free(index);
}

static folder **link_to(mon_folder_index *index, const char *path)
{
    mon_hash hash = mon_hash_bytes(path, strlen(path));
    folder **link = &index->root;
    for (; *link && !mon_text_equal((*link)->path, path); hash >>= 1U)
        link = &(*link)->children[hash & 1U];
    return link;
}

static bool add_folder(mon_arena *arena, const char *path, folder **link, mon_error *error)
{
    mon_listing listing = {0};
    if (!mon_folder_list(arena, path, &listing, error) && error->kind != MON_ERROR_MISSING)
        return false;
    *link = MON_NEW(arena, folder, 1);
    **link =
        (folder){.path = mon_text_copy(arena, path), .entries = mon_entries_of(arena, listing)};
    return true;
}

bool mon_folder_index_list(mon_folder_index *index, const char *path, mon_entries *entries,
                           mon_error *error)
{
    // The lock is held while listing, because the other threads most likely want the same folder.
    mon_mutex_lock(index->mutex);
    folder **link = link_to(index, path);
    bool ok = *link || add_folder(&index->arena, path, link, error);
    if (ok)
        *entries = (*link)->entries;
    mon_mutex_unlock(index->mutex);
    return ok;
}
