// From one description to all the files of its atlas.
#include <ctype.h>
#include <string.h>

#include "base/name_table.h"
#include "base/text.h"
#include "os/path.h"
#include "source/find/search.h"
#include "source/readers/atlas_json/steps.h"

#define MAX_PAGES 4096
// Of all descriptions together, and of one. A frame takes about 400 bytes and 40 nodes.
#define MAX_SIZE ((size_t)128 << 20)
#define MAX_NODES 8000000

typedef struct {
    mon_arena *arena;
    mon_arena scratch;
    mon_atlas_json *atlas;
    mon_error *error;
    mon_folder_index *folders;
    mon_name_table described; // the files in `descriptions`, with links resolved
    size_t size;              // of those read so far
    const mon_atlas_json_file **files;
    size_t file_count;
} loader;

// `found` is NULL if nothing matches `path` in any letter case.
static bool look_up(loader *l, const char *folder, const char *path, const char **found)
{
    mon_path_template plain =
        mon_path_template_plain(&l->scratch, folder, mon_path_join(&l->scratch, folder, path));
    mon_matches matches;
    bool ok = mon_source_search(&l->scratch, l->folders, &plain, &matches, l->error);
    *found = ok && matches.count > 0 ? mon_text_copy(l->arena, matches.items[0].path) : NULL;
    return ok;
}

// The file that `field` names, from the folder of its description. Aseprite has written the path
// that it saved to, on the artist's machine or from the folder where it ran. Only the name counts
// in a path that is absolute or leads nowhere.
static bool find_named_file(loader *l, const mon_field *field, const char **found)
{
    char *path = mon_text_copy(&l->scratch, field->node->text);
    for (char *at = strchr(path, '\\'); at; at = strchr(at, '\\'))
        *at = '/';
    const char *name = strrchr(path, '/') ? strrchr(path, '/') + 1 : path;
    if (!mon_field_is_set(field) || !name[strspn(name, ".")] || strlen(path) > MON_MAX_PATH_LENGTH)
        return mon_field_reject(field, "the name of a file", "");
    bool is_absolute = *path == '/' || (isalpha((unsigned char)*path) && path[1] == ':');
    const char *meant = is_absolute ? name : path;
    const char *folder = mon_path_folder(&l->scratch, field->file);
    if (!look_up(l, folder, meant, found) || (!*found && !look_up(l, folder, name, found)))
        return false;
    if (!*found)
        *found = mon_path_join(l->arena, folder, meant);
    return true;
}

static const char *extension_of(const char *path)
{
    const char *dot = strrchr(mon_path_name(path), '.');
    return dot ? dot : "";
}

// Looks for `path` with `ending` in place of its extension.
static bool find_sibling(loader *l, const char *path, const char *ending, const char **written,
                         const char **found)
{
    int stem_length = (int)(strlen(path) - strlen(extension_of(path)));
    *written = mon_text_format(l->arena, "%.*s%s", stem_length, path, ending);
    return look_up(l, mon_path_folder(&l->scratch, path), mon_path_name(*written), found);
}

static bool add_file(loader *l, mon_listing *files, const char *path)
{
    if (files->count == MAX_PAGES)
        return MON_FAIL(l->error, MON_ERROR_LIMIT, l->atlas->descriptions.names[0],
                        "the atlas is past the limit of %d pages", MAX_PAGES);
    *MON_PUSH(l->arena, files->names, files->count) = path;
    return true;
}

// Pages name each other, so one that is listed already is skipped.
static bool add_description(loader *l, const char *path)
{
    const void **known =
        mon_name_table_at(&l->scratch, &l->described, mon_path_resolve(&l->scratch, path));
    if (*known)
        return true;
    *known = path;
    return add_file(l, &l->atlas->descriptions, path);
}

static bool add_image(loader *l, const mon_field *meta)
{
    mon_field image = mon_field_get(meta, "image");
    const char *written = NULL;
    const char *found = NULL;
    bool ok = mon_field_is_set(&image) ? find_named_file(l, &image, &found)
                                       : find_sibling(l, meta->file, ".png", &written, &found);
    return ok && add_file(l, &l->atlas->images, found ? found : written);
}

static bool check_alpha(const mon_field *meta)
{
    bool premultiplied = false;
    if (!mon_field_bool(meta, "premultipliedAlpha", &premultiplied))
        return false;
    mon_field flag = mon_field_get(meta, "premultipliedAlpha");
    return !premultiplied ||
           MON_FIELD_FAIL(&flag,
                          "export it again with straight alpha: turn off Premultiply alpha in "
                          "TexturePacker, or 'premultiply' in a catalog's export",
                          "is true, so the colours of translucent pixels are lost");
}

// `owner` has the page's `frames`, and `meta` its `image`.
static bool read_page(loader *l, const mon_field *owner, const mon_field *meta)
{
    mon_field frames = mon_field_get(owner, "frames");
    return add_image(l, meta) && mon_atlas_json_read_frames(l->arena, &frames, l->atlas);
}

static bool read_pages(loader *l, const mon_field *root, const mon_field *meta)
{
    mon_field textures = mon_field_get(root, "textures");
    if (mon_field_has(root, "frames"))
        return read_page(l, root, meta);
    if (mon_field_length(&textures) == 0)
        return MON_FAIL(l->error, MON_ERROR_SOURCE, root->file,
                        "this is not a texture atlas: it has neither 'frames' nor 'textures'") ||
               MON_HINT(l->error, "export it as JSON (Hash) or JSON (Array)");
    for (size_t i = 0; i < mon_field_length(&textures); i++) {
        mon_field page = mon_field_item(&textures, i);
        if (!mon_field_require(&page, "frames", "[]") || !read_page(l, &page, &page))
            return false;
    }
    return true;
}

static bool is_ours(const mon_atlas_json_file *file)
{
    return mon_text_equal(mon_field_text(&file->meta, "app"), "monster-assets");
}

static bool add_related_pages(loader *l, const mon_atlas_json_file *file)
{
    mon_field list = mon_field_get(&file->meta, "related_multi_packs");
    for (size_t i = 0; i < mon_field_length(&list); i++) {
        mon_field item = mon_field_item(&list, i);
        const char *path = NULL;
        if (!find_named_file(l, &item, &path) || !add_description(l, path))
            return false;
    }
    return mon_field_list(&list);
}

// Our `aseprite` export names no further pages. They lie beside it, as STEM-1.json and so on.
static bool add_numbered_pages(loader *l, const char *path)
{
    for (size_t page = 1;; page++) {
        const char *ending = mon_text_format(&l->scratch, "-%zu%s", page, extension_of(path));
        const char *written = NULL;
        const char *found = NULL;
        if (!find_sibling(l, path, ending, &written, &found))
            return false;
        if (!found)
            return true;
        if (!add_description(l, found))
            return false;
    }
}

static bool parse(loader *l, const char *path, mon_atlas_json_file *file)
{
    file->root = (mon_field){.arena = &l->scratch, .file = path, .error = l->error};
    mon_buffer text = {0};
    bool ok = mon_file_read(path, MAX_SIZE, &text, l->error);
    l->size += text.size;
    if (ok && l->size > MAX_SIZE)
        ok = MON_FAIL(l->error, MON_ERROR_LIMIT, path,
                      "the atlas is past the limit of %zu MiB of JSON", MAX_SIZE >> 20);
    ok = ok && mon_yaml_parse_json(&l->scratch, mon_buffer_bytes(&text), path, MAX_NODES,
                                   &file->root.node, l->error);
    if (ok) {
        mon_buffer_drop_carriage_returns(&text);
        l->atlas->hash = mon_hash_more(l->atlas->hash, text.data, text.size);
    }
    mon_buffer_free(&text);
    file->meta = mon_field_get(&file->root, "meta");
    return ok && mon_field_mapping(&file->meta, "{\"image\": \"atlas.png\"}");
}

static bool read_file(loader *l, mon_atlas_json_file *file)
{
    *MON_PUSH(&l->scratch, l->files, l->file_count) = file;
    file->first = l->atlas->frame_count;
    if (!read_pages(l, &file->root, &file->meta))
        return false;
    file->count = l->atlas->frame_count - file->first;
    return add_related_pages(l, file) && check_alpha(&file->meta) &&
           mon_atlas_json_read_slices(file, l->atlas);
}

static bool read_files(loader *l, const char *path)
{
    const mon_listing *descriptions = &l->atlas->descriptions;
    bool is_numbered = false;
    for (size_t i = 0; i < descriptions->count; i++) {
        mon_atlas_json_file *file = MON_NEW(&l->scratch, mon_atlas_json_file, 1);
        if (!parse(l, descriptions->names[i], file))
            return false;
        if (i == 0)
            is_numbered = is_ours(file) && mon_field_has(&file->meta, "frameTags");
        // Another tool's file may have the name that a page would.
        if (is_numbered && !is_ours(file))
            break;
        if (!read_file(l, file) || (i == 0 && is_numbered && !add_numbered_pages(l, path)))
            return false;
    }
    if (l->atlas->frame_count == 0)
        return MON_FAIL(l->error, MON_ERROR_SOURCE, path, "the atlas has no frames");
    return mon_atlas_json_read_tags(l->arena, l->files, l->file_count, l->atlas);
}

bool mon_atlas_json_load(mon_arena *arena, const char *path, mon_atlas_json *atlas,
                         mon_error *error)
{
    *atlas = (mon_atlas_json){0};
    loader l = {.arena = arena, .atlas = atlas, .error = error, .folders = mon_folder_index_new()};
    bool ok = add_description(&l, mon_text_copy(arena, path)) && read_files(&l, path);
    // The mon_field functions report every fault as a catalog's.
    if (!ok && error->kind == MON_ERROR_CATALOG)
        error->kind = MON_ERROR_SOURCE;
    mon_folder_index_free(l.folders);
    mon_arena_free(&l.scratch);
    return ok;
}
