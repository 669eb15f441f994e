#include "project/watch.h"

#include <string.h>

#include "base/text.h"
#include "catalog/identity.h"
#include "os/file_name.h"
#include "os/path.h"
#include "project/catalog_places.h"
#include "project/check/code_files.h"
#include "render/state.h"
#include "source/find/folder_index.h"
#include "source/find/name_match.h"
#include "source/find/path_lookup.h"
#include "source/find/search.h"
#include "source/readers/atlas_json.h"
#include "validate/accepted/file.h"
#include "validate/rule.h"

#define MAX_LINKS 40 // in one path, as in Linux

// Why a name in a folder matters. A failed build may make a folder and remove it again, so a folder
// that is awaited counts only once it is there to stay.
static const char needed, awaited;

typedef struct {
    mon_path_part part;
    bool is_last;
} pattern;

typedef struct {
    const struct mon_watch_round *round;
    const char *path;     // free of links
    mon_name_table names; // folded, since a system may report a name in another case
    pattern *patterns;
    size_t pattern_count;
    bool holds_code;
} folder;

struct mon_watch_round {
    mon_name_table folders;
    mon_folder_index *listings; // while the inputs are walked
    const char *header;         // the one output that looks like code
};

static bool is_there(mon_arena *scratch, const char *path)
{
    return mon_file_type_of(path) != MON_FILE_NONE || mon_path_link_target(scratch, path);
}

// A folder that matches is awaited; those that were there at the start are needed by name.
static bool matches_a_pattern(mon_arena *scratch, const folder *in, const char *path)
{
    const char *folded = mon_file_name_fold(scratch, mon_path_name(path));
    for (size_t i = 0; i < in->pattern_count; i++) {
        mon_path_values any = MON_NO_PATH_VALUES;
        if (mon_name_match_folded(scratch, &in->patterns[i].part, folded, &any) &&
            (in->patterns[i].is_last || is_there(scratch, path)))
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
    const void *reason = mon_name_table_get(&in->names, mon_file_name_fold(&scratch, name));
    bool found = reason == &needed || (reason == &awaited && is_there(&scratch, path)) ||
                 (!mon_file_name_is_litter(name) &&
                  (matches_a_pattern(&scratch, in, path) || may_be_code(&scratch, in, path)));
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
        size_t root = mon_path_root_length(path);
        size_t length = root ? root : strcspn(path, "/");
        const char *name = mon_arena_copy(arena, path, length);
        path += length + strspn(path + length, "/");
        const char *next = mon_path_join(arena, at, name);
        if (root || mon_text_equal(name, ".") || mon_text_equal(name, "..")) {
            at = next;
            continue;
        }
        const void **reason = mon_name_table_at(arena, &watch_folder(watch, at)->names,
                                                mon_file_name_fold(arena, name));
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
    folder *in = watch_folder(watch, at);
    *MON_PUSH(&watch->arena, in->patterns, in->pattern_count) = (pattern){*part, is_last};
    mon_entries entries;
    mon_error left_to_the_build;
    if (mon_path_part_is_dots(part) ||
        !mon_folder_index_list(watch->round->listings, at, &entries, &left_to_the_build)) {
        const char *literal = mon_path_part_literal(part);
        if (literal)
            watch_source(watch, follow(watch, at, literal, is_last), part + 1, end);
        return;
    }
    entries = mon_name_candidates(&watch->arena, mon_folder_index_names(watch->round->listings),
                                  part, entries);
    for (size_t i = 0; i < entries.count; i++) {
        mon_path_values any = MON_NO_PATH_VALUES;
        if (mon_name_match_folded(&watch->arena, part, entries.items[i].folded, &any))
            watch_source(watch, follow(watch, at, entries.items[i].name, is_last), part + 1, end);
    }
}

static void watch_template(mon_watch *watch, mon_path_template path)
{
    watch_source(watch, follow(watch, ".", path.folder, false), path.parts,
                 path.parts + path.count);
}

static void watch_in_any_case(mon_watch *watch, const mon_catalog *catalog, const char *path)
{
    watch_template(watch, mon_path_template_plain(&watch->arena, catalog->folder, path));
}

// The images and further pages that each atlas leads to.
static void watch_atlases(mon_watch *watch, const mon_catalog *catalog, mon_path_template path,
                          mon_name_table *seen)
{
    mon_matches matches = {0};
    mon_error left_to_the_build;
    mon_source_search(&watch->arena, watch->round->listings, &path, &matches, &left_to_the_build);
    for (size_t i = 0; i < matches.count; i++) {
        const void **known = mon_name_table_at(&watch->arena, seen, matches.items[i].path);
        if (*known)
            continue;
        *known = catalog;
        mon_arena scratch = {0};
        mon_atlas_json atlas;
        mon_atlas_json_load(&scratch, matches.items[i].path, &atlas, &left_to_the_build);
        for (size_t k = 0; k < atlas.descriptions.count; k++)
            watch_in_any_case(watch, catalog, atlas.descriptions.names[k]);
        for (size_t k = 0; k < atlas.images.count; k++)
            watch_in_any_case(watch, catalog, atlas.images.names[k]);
        mon_arena_free(&scratch);
    }
}

static void watch_art(mon_watch *watch, const mon_catalog *catalog)
{
    mon_name_table atlases = {0};
    for (size_t i = 0; i < catalog->asset_count; i++) {
        for (int pass = 0; pass < MON_PASS_COUNT; pass++) {
            if (!mon_asset_has_pass(&catalog->assets[i], pass))
                continue;
            mon_asset asset = mon_asset_in_pass(&watch->arena, &catalog->assets[i], pass);
            mon_path_template path = mon_path_template_of(&watch->arena, catalog, &asset);
            watch_template(watch, path);
            if (asset.source.format == MON_SOURCE_ATLAS)
                watch_atlases(watch, catalog, path, &atlases);
        }
    }
}

static void watch_code_folder(void *context, const char *path)
{
    const char *real = follow(context, ".", path, false);
    if (real)
        watch_folder(context, real)->holds_code = true;
}

static void watch_code_root(mon_watch *watch, const mon_catalog *catalog, const char *written)
{
    mon_arena scratch = {0};
    mon_listing files;
    mon_error left_to_the_build;
    const char *root = mon_path_join(&scratch, catalog->folder, written);
    watch_in_any_case(watch, catalog, root);
    mon_path_lookup_plain(&scratch, catalog->folder, root, &root, &left_to_the_build);
    mon_code_files(&scratch, root, watch_code_folder, watch, &files, &left_to_the_build);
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
                watch_code_root(watch, catalog, rule->paths[p].text);
            *seen = rule;
        }
    }
}

static void watch_models(mon_watch *watch, const mon_catalog *catalog)
{
    mon_arena scratch = {0};
    for (size_t i = 0; i < catalog->species_count; i++) {
        if (catalog->species[i].model.path) {
            watch_in_any_case(watch, catalog, catalog->species[i].model.path);
            mon_watch_file(watch, mon_path_join(&scratch, catalog->folder, MON_LOCK_NAME));
        }
    }
    for (size_t i = 0; i < catalog->asset_count; i++)
        if (catalog->assets[i].action.path)
            watch_in_any_case(watch, catalog, catalog->assets[i].action.path);
    mon_render_state state;
    mon_error left_to_the_build;
    bool loaded = mon_render_state_load(&scratch, catalog, &state, &left_to_the_build);
    for (size_t i = 0; loaded && i < catalog->asset_count; i++) {
        const mon_lock_entry *entry = mon_render_entry(&state, &catalog->assets[i]);
        for (size_t n = 0; entry && n < entry->inputs.count; n++)
            watch_in_any_case(watch, catalog,
                              mon_path_join(&scratch, catalog->folder, entry->inputs.items[n].key));
    }
    mon_arena_free(&scratch);
}

static void watch_tokens(mon_watch *watch, const mon_catalog *catalog)
{
    for (size_t i = 0; i < catalog->species_count; i++) {
        const mon_identity *identity = catalog->species[i].identity;
        if (identity && identity->token_path)
            mon_watch_file(watch, identity->token_path);
    }
}

void mon_watch_inputs(mon_watch *watch, const mon_catalog *catalog)
{
    watch->round->header = mon_path_resolve(&watch->arena, catalog->output.header);
    watch->round->listings = mon_folder_index_new();
    watch_art(watch, catalog);
    watch_models(watch, catalog);
    watch_tokens(watch, catalog);
    mon_watch_file(watch, mon_accepted_path(&watch->arena, catalog));
    watch_code(watch, catalog);
    mon_folder_index_free(watch->round->listings);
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
    mon_listing places = mon_catalog_places(&watch->arena, ".");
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
