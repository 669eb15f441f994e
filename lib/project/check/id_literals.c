#include "project/check/id_literals.h"

#include <stdint.h>
#include <string.h>

#include "base/name_table.h"
#include "base/text.h"
#include "emit/manifest.h"
#include "os/path.h"
#include "project/check/c_literals.h"
#include "project/check/code_files.h"
#include "source/find/path_lookup.h"
#include "validate/rule.h"

// A path that the catalog gives, and the assets that it is given for.
typedef struct {
    mon_rule_path written;
    mon_name_table assets; // by ID
} code_root;

typedef struct {
    mon_arena *arena; // of what is found
    mon_arena scratch;
    const mon_catalog *catalog;
    const char *header; // with its links resolved
    code_root **roots;
    size_t root_count;
    mon_name_table places; // already found, since roots may overlap
    mon_id_literals *found;
} search;

static void gather_roots(search *s, mon_selection selection)
{
    mon_name_table known = {0};
    for (size_t i = 0; i < selection.count; i++) {
        const mon_rule_setting *setting = &selection.assets[i].rules[MON_RULE_STRING_ID];
        for (size_t p = 0; setting->severity != MON_OFF && p < setting->path_count; p++) {
            const void **slot = mon_name_table_at(&s->scratch, &known, setting->paths[p].text);
            code_root *root = (code_root *)*slot;
            if (!root) {
                *slot = root = MON_NEW(&s->scratch, code_root, 1);
                root->written = setting->paths[p];
                *MON_PUSH(&s->scratch, s->roots, s->root_count) = root;
            }
            *mon_name_table_at(&s->scratch, &root->assets, selection.assets[i].id) =
                &selection.assets[i];
        }
    }
}

// A run with another --out leaves a header in another place, which its first line gives away.
static bool is_generated_header(const search *s, const char *real_path, const mon_buffer *code)
{
    return mon_text_equal(real_path, s->header) ||
           mon_text_starts_nocase(code->data, "// " MON_BANNER);
}

static void record(search *s, const char *real_path, mon_id_literal literal)
{
    const char *key =
        mon_text_format(&s->scratch, "%d:%d:%s", literal.mark.line, literal.mark.column, real_path);
    const void **seen = mon_name_table_at(&s->scratch, &s->places, key);
    if (*seen)
        return;
    *seen = key;
    literal.file = mon_text_copy(s->arena, literal.file);
    *MON_PUSH(s->arena, s->found->items, s->found->count) = literal;
}

static void search_code(search *s, const code_root *root, const char *path, const mon_buffer *code)
{
    const char *real_path = mon_path_resolve(&s->scratch, path);
    if (is_generated_header(s, real_path, code))
        return;
    mon_text_cursor at = mon_text_cursor_start(mon_buffer_bytes(code));
    mon_c_literal literal;
    while (mon_c_literal_next(&at, &literal)) {
        const mon_asset *asset = mon_name_table_get(&root->assets, literal.text);
        if (asset)
            record(s, real_path, (mon_id_literal){asset, path, literal.mark});
    }
}

static bool search_root(search *s, code_root *root, mon_error *error)
{
    const char *path = mon_path_join(&s->scratch, s->catalog->folder, root->written.text);
    if (!mon_path_lookup_plain(&s->scratch, s->catalog->folder, path, &path, error))
        return false;
    if (mon_file_type_of(path) == MON_FILE_NONE) {
        mon_error_set(
            error, MON_ERROR_MISSING, s->catalog->path, root->written.mark,
            "the rule `string-id` is set to search '%s', but there is no such file or folder",
            path);
        return MON_HINT(error, "`paths` are relative to the catalog, and take no wildcards");
    }
    mon_listing files;
    mon_buffer code = {0};
    bool ok = mon_code_files(&s->scratch, path, NULL, NULL, &files, error);
    for (size_t i = 0; ok && i < files.count; i++) {
        code.size = 0;
        ok = mon_file_read(files.names[i], INT32_MAX - 1, &code, error);
        if (ok)
            search_code(s, root, files.names[i], &code);
    }
    mon_buffer_free(&code);
    return ok;
}

bool mon_id_literals_find(mon_arena *arena, const mon_catalog *catalog, mon_selection selection,
                          mon_id_literals *found, mon_error *error)
{
    *found = (mon_id_literals){0};
    search s = {.arena = arena, .catalog = catalog, .found = found};
    s.header = mon_path_resolve(&s.scratch, catalog->output.header);
    gather_roots(&s, selection);
    bool ok = true;
    for (size_t i = 0; ok && i < s.root_count; i++)
        ok = search_root(&s, s.roots[i], error);
    mon_arena_free(&s.scratch);
    return ok;
}
