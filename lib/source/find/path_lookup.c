#include "source/find/path_lookup.h"

#include "source/find/search.h"

// Leaves `rest` with the parts that lead nowhere, from the last folder that exists.
static bool skip_existing(mon_arena *arena, mon_folder_index *folders, mon_path_template *rest,
                          mon_error *error)
{
    mon_path_template start = *rest;
    for (; start.count > 0; start.count--) {
        mon_matches matches;
        if (!mon_source_search(arena, folders, &start, &matches, error))
            return false;
        if (matches.count > 1 && start.count == rest->count)
            return MON_FAIL(error, MON_ERROR_SOURCE, matches.items[0].path,
                            "this and %s both match one path in the catalog",
                            matches.items[1].path) ||
                   MON_HINT(error, "delete or rename one of them");
        if (matches.count > 0) {
            *rest = (mon_path_template){matches.items[0].path, rest->parts + start.count,
                                        rest->count - start.count};
            break;
        }
    }
    return true;
}

bool mon_path_lookup(mon_arena *arena, const mon_path_template *path, const char **found,
                     mon_error *error)
{
    mon_folder_index *folders = mon_folder_index_new();
    mon_path_template rest = *path;
    bool ok = skip_existing(arena, folders, &rest, error);
    mon_folder_index_free(folders);
    *found = mon_path_template_spell(arena, &rest, MON_NO_PATH_VALUES);
    return ok;
}

bool mon_path_lookup_plain(mon_arena *arena, const char *folder, const char *path,
                           const char **found, mon_error *error)
{
    mon_path_template plain = mon_path_template_plain(arena, folder, path);
    return mon_path_lookup(arena, &plain, found, error);
}
