#include "project/check/code_files.h"

#include "base/name_table.h"
#include "base/text.h"
#include "os/file_name.h"
#include "os/path.h"

typedef struct {
    mon_arena *arena;
    mon_name_table seen; // folders, with their links resolved
    mon_listing pending; // a stack
    mon_folder_visitor *visit;
    void *context;
} walk;

bool mon_has_code_extension(const char *path)
{
    static const char *const extensions[] = {".c",   ".h",   ".cc",  ".hh",   ".cpp", ".hpp",
                                             ".cxx", ".hxx", ".c++", ".h++",  ".inl", ".inc",
                                             ".ipp", ".tpp", ".ixx", ".cppm", ".m",   ".mm"};
    for (size_t i = 0; i < MON_COUNT_OF(extensions); i++)
        if (mon_text_ends_nocase(path, extensions[i]))
            return true;
    return false;
}

static bool leads_upward(mon_arena *arena, const char *folder)
{
    const char *parent = mon_path_resolve(arena, mon_path_folder(arena, folder));
    const char *way = mon_path_relative(arena, parent, mon_path_resolve(arena, folder));
    return mon_text_equal(mon_path_name(way), "..");
}

static bool enter(walk *w, const char *folder, mon_error *error)
{
    const void **seen = mon_name_table_at(w->arena, &w->seen, mon_path_resolve(w->arena, folder));
    if (*seen)
        return true;
    *seen = folder;
    if (w->visit)
        w->visit(w->context, folder);
    mon_listing listing;
    if (!mon_folder_list(w->arena, folder, &listing, error))
        return false;
    for (size_t i = listing.count; i-- > 0;)
        if (listing.names[i][0] != '.' && !mon_file_name_is_litter(listing.names[i]))
            *MON_PUSH(w->arena, w->pending.names, w->pending.count) =
                mon_path_join(w->arena, folder, listing.names[i]);
    return true;
}

bool mon_code_files(mon_arena *arena, const char *root, mon_folder_visitor *visit, void *context,
                    mon_listing *paths, mon_error *error)
{
    *paths = (mon_listing){0};
    if (mon_file_type_of(root) != MON_FILE_FOLDER) {
        *MON_PUSH(arena, paths->names, paths->count) = root;
        return true;
    }
    walk w = {.arena = arena, .visit = visit, .context = context};
    bool ok = enter(&w, root, error);
    while (ok && w.pending.count > 0) {
        const char *path = w.pending.names[--w.pending.count];
        mon_file_type type = mon_file_type_of(path);
        if (type == MON_FILE_REGULAR && mon_has_code_extension(path))
            *MON_PUSH(arena, paths->names, paths->count) = path;
        else if (type == MON_FILE_FOLDER && !leads_upward(arena, path))
            ok = enter(&w, path, error);
    }
    return ok;
}
