#include "project/watch.h"

#include <string.h>

#include "base/path.h"
#include "base/text.h"
#include "pack/folder_index.h"
#include "pack/name_match.h"
#include "project/catalog_places.h"
#include "project/code_files.h"
#include "project/render_state.h"
#include "validate/rule.h"

#define MAX_LINKS 40 // in one path, as in Linux

// Why a name in a folder matters. A failed build may make a folder and remove it again, so a folder
// that is awaited counts only once it is there to stay.
static const char needed, awaited;

typedef struct {
    const struct mon_watch_round *round;
    const char *path; // free of links
    mon_name_table names;
    mon_path_part *patterns;
    size_t pattern_count;
    bool holds_code;
} folder;

struct mon_watch_round {
    mon_name_table folders;
    mon_folder_index *listings; // while the sources are walked
    const char *header;         // the one output that looks like code
};

static bool matches_a_pattern(mon_arena *scratch, const folder *in, const char *name)
{
    for (size_t i = 0; i < in->pattern_count; i++) {
        mon_path_values any = MON_NO_PATH_VALUES;
        if (mon_name_match(scratch, &in->patterns[i], name, &any))
            return true;
    }
    return false;
}

static bool may_be_code(mon_arena *scratch, const folder *in, const char *path)
{
    if (!in->holds_code || mon_path_name(path)[0] == '.')
        return false;
    return mon_file_type_of(path) == MON_FILE_FOLDER ||
           (mon_has_code_extension(path) &&
            !mon_text_equal(mon_path_resolve(scratch, path), in->round->header));
}

static bool matters(void *context, const char *name)
{
    const folder *in = context;
    mon_arena scratch = {0};
    const char *path = mon_path_join(&scratch, in->path, name);
    const void *reason = mon_name_table_get(&in->names, name);
    bool found = reason == &needed ||
                 (reason == &awaited && (mon_file_type_of(path) != MON_FILE_NONE ||
                                         mon_path_link_target(&scratch, path))) ||
                 matches_a_pattern(&scratch, in, name) || may_be_code(&scratch, in, path);
    mon_arena_free(&scratch);
    return found;
}

static folder *watch_folder(mon_watch *watch, const char *path)
{
    const void **slot = mon_name_table_at(&watch->arena, &watch->round->folders, path);
    if (!*slot) {
        folder *added = MON_NEW(&watch->arena, folder, 1);
        *added = (folder){.round = watch->round, .path = path};
        *slot = added;
        mon_watcher_add(watch->watcher, path, matters, added);
    }
    return (folder *)*slot;
}

// Walks `path` from the folder `at` as the system would, and watches each name on the way, since
// any of them can be renamed or pointed elsewhere. Returns where it leads, or NULL if nowhere.
static const char *follow(mon_watch *watch, const char *at, const char *path, bool to_file)
{
    mon_arena *arena = &watch->arena;
    for (int links = 0; *path && links <= MAX_LINKS;) {
        size_t length = strcspn(path, "/");
        const char *name = length ? mon_arena_copy(arena, path, length) : "/";
        path += length + strspn(path + length, "/");
        const char *next = mon_path_join(arena, at, name);
        if (!length || mon_text_equal(name, ".") || mon_text_equal(name, "..")) {
            at = next;
            continue;
        }
        const void **reason = mon_name_table_at(arena, &watch_folder(watch, at)->names, name);
        const char *target = mon_path_link_target(arena, next);
        bool exists = target || mon_file_type_of(next) != MON_FILE_NONE;
        if (*reason != &needed)
            *reason = exists || (to_file && !*path) ? &needed : &awaited;
        if (!exists)
            return NULL;
        if (target) {
            path = mon_text_format(arena, "%s/%s", target, path);
            links++;
        } else {
            at = next;
        }
    }
    return *path ? NULL : at;
}

void mon_watch_file(mon_watch *watch, const char *path)
{
    follow(watch, ".", path, true);
}

static void watch_source(mon_watch *watch, const char *at, const mon_path_part *part,
                         const mon_path_part *end)
{
    if (!at || part == end)
        return;
    bool is_last = part + 1 == end;
    const char *literal = mon_path_part_literal(part);
    if (literal) {
        watch_source(watch, follow(watch, at, literal, is_last), part + 1, end);
        return;
    }
    folder *in = watch_folder(watch, at);
    *MON_PUSH(&watch->arena, in->patterns, in->pattern_count) = *part;
    mon_listing listing;
    mon_error left_to_the_build;
    if (!mon_folder_index_list(watch->round->listings, at, &listing, &left_to_the_build))
        return;
    listing = mon_name_candidates(part, listing);
    for (size_t i = 0; i < listing.count; i++) {
        mon_path_values any = MON_NO_PATH_VALUES;
        if (mon_name_match(&watch->arena, part, listing.names[i], &any))
            watch_source(watch, follow(watch, at, listing.names[i], is_last), part + 1, end);
    }
}

static void watch_code_folder(void *context, const char *path)
{
    const char *real = follow(context, ".", path, false);
    if (real)
        watch_folder(context, real)->holds_code = true;
}

static void watch_code_root(mon_watch *watch, const char *root)
{
    mon_arena scratch = {0};
    mon_listing files;
    mon_error left_to_the_build;
    mon_watch_file(watch, root);
    mon_code_files_visit(&scratch, root, watch_code_folder, watch, &files, &left_to_the_build);
    for (size_t i = 0; i < files.count; i++)
        if (mon_path_link_target(&scratch, files.names[i]))
            mon_watch_file(watch, files.names[i]);
    mon_arena_free(&scratch);
}

static void watch_code(mon_watch *watch, const mon_catalog *catalog)
{
    mon_name_table roots = {0};
    for (size_t i = 0; i < catalog->asset_count; i++) {
        const mon_rule_setting *rule = &catalog->assets[i].rules[MON_RULE_STRING_ID];
        for (size_t p = 0; rule->severity != MON_OFF && p < rule->path_count; p++) {
            const void **seen = mon_name_table_at(&watch->arena, &roots, rule->paths[p].text);
            if (!*seen)
                watch_code_root(watch,
                                mon_path_join(&watch->arena, catalog->folder, rule->paths[p].text));
            *seen = rule;
        }
    }
}

static void watch_models(mon_watch *watch, const mon_catalog *catalog)
{
    mon_arena scratch = {0};
    for (size_t i = 0; i < catalog->species_count; i++) {
        if (catalog->species[i].model.path) {
            mon_watch_file(watch, catalog->species[i].model.path);
            mon_watch_file(watch, mon_path_join(&scratch, catalog->folder, MON_LOCK_NAME));
        }
    }
    mon_render_state state;
    mon_error left_to_the_build;
    bool loaded = mon_render_state_load(&scratch, catalog, &state, &left_to_the_build);
    for (size_t i = 0; loaded && i < catalog->asset_count; i++) {
        const mon_lock_entry *entry = mon_render_entry(&state, &catalog->assets[i]);
        for (size_t n = 0; entry && n < entry->inputs.count; n++)
            mon_watch_file(watch,
                           mon_path_join(&scratch, catalog->folder, entry->inputs.items[n].key));
    }
    mon_arena_free(&scratch);
}

void mon_watch_inputs(mon_watch *watch, const mon_catalog *catalog)
{
    watch->round->header = mon_path_resolve(&watch->arena, catalog->output.header);
    watch->round->listings = mon_folder_index_new();
    for (size_t i = 0; i < catalog->asset_count; i++) {
        mon_path_template path = mon_path_template_of(&watch->arena, catalog, &catalog->assets[i]);
        watch_source(watch, follow(watch, ".", path.folder, false), path.parts,
                     path.parts + path.count);
    }
    mon_folder_index_free(watch->round->listings);
    watch_models(watch, catalog);
    watch_code(watch, catalog);
}

void mon_watch_catalog(mon_watch *watch, const char *catalog_path)
{
    mon_watcher_clear(watch->watcher);
    mon_arena_free(&watch->arena);
    watch->round = MON_NEW(&watch->arena, struct mon_watch_round, 1);
    if (catalog_path) {
        mon_watch_file(watch, catalog_path);
        return;
    }
    mon_listing places = mon_catalog_places(&watch->arena);
    for (size_t i = 0; i < places.count; i++) {
        mon_watch_file(watch, places.names[i]);
        if (mon_file_type_of(places.names[i]) == MON_FILE_REGULAR)
            break;
    }
}

void mon_watch_close(mon_watch *watch)
{
    mon_watcher_free(watch->watcher);
    mon_arena_free(&watch->arena);
}
