#include "adopt/steps.h"
#include "adopt/words.h"
#include "base/text.h"
#include "catalog/read/location.h"
#include "image/decode.h"
#include "os/file.h"
#include "os/path.h"

#define MAX_ENTRIES 1000000

static const char other_pictures[] = "portrait portraits icon icons preview previews thumbnail "
                                     "thumbnails screenshot screenshots tileset tilesets "
                                     "menu logo ";

// A folder that is being listed, and so those that it lies in.
typedef struct visit {
    const char *relative;
    const char *resolved;
    const struct visit *parent;
} visit;

static bool is_other_picture(mon_arena *arena, const char *relative)
{
    mon_words words = mon_words_of_path(arena, relative);
    for (size_t i = 0; i < words.count; i++)
        if (mon_word_is_among(words.items[i], other_pictures))
            return true;
    return false;
}

static void add_file(mon_inventory *art, const char *relative)
{
    mon_art_file file = {.path = relative,
                         .form = relative,
                         .direction = MON_DIRECTION_NONE,
                         .format = mon_source_format_of(relative)};
    // A rig is a program, which is not to be run just for lying in the folder.
    if (mon_has_model_extension(relative) && !mon_text_ends_nocase(relative, ".py") &&
        mon_inventory_can_spell(art->arena, relative))
        *MON_PUSH(art->arena, art->models, art->model_count) = relative;
    else if (file.format == MON_SOURCE_IMAGE && !mon_has_image_extension(relative))
        mon_inventory_skip(art, relative, "not an image");
    else if (!mon_inventory_can_spell(art->arena, relative))
        mon_inventory_ignore_file(art, &file,
                                  "its path has a brace, a backslash or an unprintable character");
    else if (!art->options->pattern && is_other_picture(art->arena, relative))
        mon_inventory_skip(art, relative, "its name suggests that it is not a sprite");
    else
        *MON_PUSH(art->arena, art->files, art->file_count) = file;
}

// A link to a folder above the art leads back into it too.
static bool leads_back(mon_arena *arena, const visit *folder)
{
    for (const visit *above = folder->parent; above; above = above->parent) {
        const char *way = mon_path_relative(arena, folder->resolved, above->resolved);
        if (!mon_path_leads_out(way))
            return true;
    }
    return false;
}

static const char *reason_to_skip(mon_arena *arena, const visit *folder)
{
    const char *name = mon_path_name(folder->relative);
    if (!folder->parent)
        return NULL;
    if (mon_text_equal(name, "generated") || mon_text_equal(name, "manifests"))
        return "the output of an earlier build";
    if (mon_text_equal(name, "__MACOSX"))
        return "an archive's leftovers";
    return leads_back(arena, folder) ? "a link that loops" : NULL;
}

static bool walk(mon_inventory *art, const char *relative, const visit *parent, size_t *entries,
                 mon_error *error)
{
    mon_arena *arena = art->arena;
    const char *path = mon_inventory_path(art, arena, relative);
    visit folder = {relative, mon_path_resolve(arena, path), parent};
    const char *reason = reason_to_skip(arena, &folder);
    if (reason) {
        mon_inventory_skip(art, relative, reason);
        return true;
    }
    mon_listing listing;
    if (!mon_folder_list(arena, path, &listing, error))
        return false;
    *entries += listing.count + 1;
    if (*entries > MAX_ENTRIES) {
        mon_error_set(error, MON_ERROR_LIMIT, art->options->art_folder, (mon_mark){0},
                      "the folder holds more than %d files", MAX_ENTRIES);
        return MON_HINT(error, "give --from the folder that holds only the art");
    }
    for (size_t i = 0; i < listing.count; i++) {
        if (listing.names[i][0] == '.')
            continue;
        const char *entry = mon_path_join(arena, relative, listing.names[i]);
        mon_file_type type = mon_file_type_of(mon_inventory_path(art, arena, entry));
        if (type == MON_FILE_REGULAR)
            add_file(art, entry);
        else if (type != MON_FILE_FOLDER)
            mon_inventory_skip(art, entry, "neither a file nor a folder");
        else if (!walk(art, entry, &folder, entries, error))
            return false;
    }
    return true;
}

bool mon_adopt_walk(mon_inventory *art, mon_error *error)
{
    const char *from = art->options->art_folder;
    if (mon_file_type_of(from) == MON_FILE_REGULAR)
        return MON_FAIL(error, MON_ERROR_MISSING, from,
                        "this is a file, but --from takes a folder") ||
               MON_HINT(error, "give the folder that holds it: --from %s",
                        mon_path_folder(art->arena, from));
    size_t entries = 0;
    return walk(art, ".", NULL, &entries, error);
}
