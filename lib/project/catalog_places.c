#include "project/catalog_places.h"

#include "base/text.h"
#include "catalog/catalog.h"
#include "os/path.h"

mon_listing mon_catalog_places(mon_arena *arena, const char *start)
{
    static const char *const names[] = {MON_CATALOG_NAME, "catalog/" MON_CATALOG_NAME};
    mon_listing places = {0};
    const char *folder = mon_path_absolute(arena, start);
    for (;;) {
        for (size_t i = 0; i < MON_COUNT_OF(names); i++)
            *MON_PUSH(arena, places.names, places.count) =
                mon_path_relative(arena, ".", mon_path_join(arena, folder, names[i]));
        const char *parent = mon_path_folder(arena, folder);
        // If the current folder is gone, its path stays relative and has no top.
        if (mon_text_equal(parent, folder) || !mon_path_is_absolute(folder))
            return places;
        folder = parent;
    }
}

const char *mon_catalog_above(mon_arena *arena, const char *start)
{
    mon_listing places = mon_catalog_places(arena, start);
    for (size_t i = 0; i < places.count; i++)
        if (mon_file_type_of(places.names[i]) == MON_FILE_REGULAR)
            return places.names[i];
    return NULL;
}
