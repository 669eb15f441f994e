#include "validate/accepted/file.h"

#include <stdlib.h>
#include <string.h>

#include "base/hash.h"
#include "base/sort.h"
#include "base/text.h"
#include "os/file.h"
#include "os/path.h"
#include "yaml/fields.h"
#include "yaml/text_cursor.h"
#include "yaml/writer.h"

#define BOM "\xEF\xBB\xBF"
#define SIGNATURE "# Findings that `monster-assets accept` has recorded."
#define BANNER                                                                                     \
    SIGNATURE " Commit this file with the art.\n"                                                  \
              "# You may edit a reason or delete an entry. `accept` does not keep comments.\n"
#define EXAMPLE "{asset: imp_walk, rule: floor-line, pixels: \"0123456789abcdef\", reason: \"...\"}"
#define RESTORE                                                                                    \
    "restore the file from version control, or delete it and run `monster-assets accept`"

const char *mon_accepted_path(mon_arena *arena, const mon_catalog *catalog)
{
    return mon_path_join(arena, catalog->folder, MON_ACCEPTED_NAME);
}

static bool read_text(const mon_field *entry, const char *key, const char **text)
{
    mon_field field = mon_field_get(entry, key);
    *text = mon_field_text(entry, key);
    return !mon_field_is_set(&field) || field.node->type == MON_YAML_SCALAR ||
           mon_field_reject(&field, "text", "put it in double quotes");
}

static bool read_hash(const mon_field *entry, const char *key, const char **text)
{
    if (!mon_field_require(entry, key, "\"0123456789abcdef\"") || !read_text(entry, key, text))
        return false;
    mon_field field = mon_field_get(entry, key);
    size_t digits = strspn(*text, "0123456789abcdef");
    return (digits == sizeof(mon_hash_hex) - 1 && !(*text)[digits]) ||
           mon_field_reject(&field, "16 hex digits in lower case",
                            "delete the entry, and run `monster-assets accept`");
}

static bool read_entry(const mon_field *field, mon_accepted_entry *entry)
{
    entry->twin_pixels = "";
    return mon_field_keys(
               field, EXAMPLE,
               MON_WORDS("asset", "rule", "check", "twin", "pixels", "twin_pixels", "reason")) &&
           mon_field_require(field, "asset", "imp_walk") &&
           mon_field_require(field, "rule", "floor-line") &&
           (!mon_field_has(field, "twin_pixels") ||
            mon_field_require(field, "twin", "ogre_walk")) &&
           read_text(field, "asset", &entry->asset) && read_text(field, "rule", &entry->rule) &&
           read_text(field, "check", &entry->check) && read_text(field, "twin", &entry->twin) &&
           read_text(field, "reason", &entry->reason) &&
           read_hash(field, "pixels", &entry->pixels) &&
           (!*entry->twin || read_hash(field, "twin_pixels", &entry->twin_pixels));
}

static bool read_catalogs(const mon_field *catalogs, mon_accepted_file *file)
{
    if (!mon_field_mapping(catalogs, "{catalog.yaml: [" EXAMPLE "]}"))
        return false;
    for (size_t i = 0; i < mon_field_count(catalogs); i++) {
        mon_field list = mon_field_entry(catalogs, i);
        if (!mon_field_list(&list))
            return false;
        for (size_t k = 0; k < mon_field_length(&list); k++) {
            mon_field item = mon_field_item(&list, k);
            mon_accepted_entry *entry = MON_PUSH(list.arena, file->entries, file->count);
            entry->catalog = list.key;
            if (!read_entry(&item, entry))
                return false;
        }
    }
    return true;
}

// 0 if it is no whole number.
static long version_of(const mon_yaml *root)
{
    const mon_yaml *version = mon_yaml_get(root, "version");
    char *end = NULL;
    long number = version ? strtol(version->text, &end, 10) : 0;
    return number && !*end ? number : 0;
}

static bool read_top(const mon_field *top, mon_accepted_file *file)
{
    mon_field version = mon_field_get(top, "version");
    mon_field catalogs = mon_field_get(top, "catalogs");
    if (version_of(top->node) > MON_ACCEPTED_VERSION)
        return MON_FIELD_FAIL(&version, "upgrade monster-assets",
                              "is %ld, and this program reads version %d", version_of(top->node),
                              MON_ACCEPTED_VERSION);
    if (!version.node || !catalogs.node)
        return MON_FIELD_FAIL(top, RESTORE, "needs '%s'", version.node ? "catalogs" : "version");
    return (version_of(top->node) == MON_ACCEPTED_VERSION ||
            mon_field_reject(&version, "1", RESTORE)) &&
           mon_field_keys(top, "", MON_WORDS("version", "catalogs")) &&
           read_catalogs(&catalogs, file);
}

static bool is_blank(mon_text_cursor at)
{
    int unit = ' ';
    while (unit == ' ' || unit == '\t' || unit == '\r' || unit == '\n')
        unit = mon_text_cursor_take(&at);
    return unit < 0;
}

// A project may have had a file of this name for another purpose, and must go on working.
static bool is_foreign(mon_text_cursor start, const mon_yaml *root)
{
    return !mon_text_cursor_find_line(start, SIGNATURE) && !mon_yaml_get(root, "catalogs") &&
           version_of(root) <= MON_ACCEPTED_VERSION;
}

bool mon_accepted_parse(mon_arena *arena, mon_bytes bytes, const char *path,
                        mon_accepted_file *file, mon_error *error)
{
    *file = (mon_accepted_file){.has_bom = mon_bytes_start_with(bytes, BOM),
                                .has_crlf = bytes.size && memchr(bytes.data, '\r', bytes.size)};
    if (is_blank(mon_text_cursor_start(bytes)))
        return true;
    const mon_yaml *root = NULL;
    if (!mon_yaml_parse(arena, bytes, path, &root, error))
        return false;
    file->foreign = is_foreign(mon_text_cursor_start(bytes), root);
    mon_field top = {.arena = arena,
                     .file = path,
                     .error = error,
                     .key = "the file",
                     .mark = root->mark,
                     .node = root};
    if (file->foreign || read_top(&top, file))
        return true;
    error->kind = MON_ERROR_SYNTAX; // fields blame the catalog
    return false;
}

bool mon_accepted_load(mon_arena *arena, const char *path, mon_accepted_file *file,
                       mon_error *error)
{
    mon_buffer text = {0};
    bool loaded = (mon_file_read(path, MON_YAML_MAX_SIZE, &text, error) ||
                   error->kind == MON_ERROR_MISSING) &&
                  mon_accepted_parse(arena, mon_buffer_bytes(&text), path, file, error);
    mon_buffer_free(&text);
    return loaded;
}

static int compare_entries(const void *left, const void *right)
{
    const mon_accepted_entry *a = left;
    const mon_accepted_entry *b = right;
    const char *const pairs[][2] = {{a->catalog, b->catalog},
                                    {a->asset, b->asset},
                                    {a->rule, b->rule},
                                    {a->check, b->check},
                                    {a->twin, b->twin},
                                    {a->pixels, b->pixels},
                                    {a->twin_pixels, b->twin_pixels},
                                    {a->reason, b->reason}};
    int order = 0;
    for (size_t i = 0; !order && i < MON_COUNT_OF(pairs); i++)
        order = strcmp(pairs[i][0], pairs[i][1]);
    return order;
}

static void add_entry(mon_arena *arena, cJSON *list, const mon_accepted_entry *entry)
{
    cJSON *item = mon_yaml_styled(mon_json_add_object(list, NULL), MON_YAML_ONE_LINE);
    mon_json_add_text(item, "asset", entry->asset);
    mon_json_add_text(item, "rule", entry->rule);
    if (*entry->check)
        mon_json_add_text(item, "check", entry->check);
    if (*entry->twin)
        mon_json_add_text(item, "twin", entry->twin);
    mon_yaml_styled(mon_json_add_text(item, "pixels", entry->pixels), MON_YAML_QUOTED);
    if (*entry->twin)
        mon_yaml_styled(mon_json_add_text(item, "twin_pixels", entry->twin_pixels),
                        MON_YAML_QUOTED);
    // Even an empty one is written, so that people find the quotes that a comma will need.
    mon_yaml_styled(mon_json_add_text(item, "reason", mon_yaml_typed(arena, entry->reason)),
                    MON_YAML_VERBATIM);
}

void mon_accepted_write(mon_accepted_file *file, mon_buffer *yaml)
{
    if (file->count)
        mon_stable_sort(file->entries, file->count, sizeof *file->entries, compare_entries);
    mon_arena scratch = {0};
    cJSON *document = mon_json_new();
    mon_json_add_number(document, "version", MON_ACCEPTED_VERSION);
    cJSON *catalogs = mon_json_add_object(document, "catalogs");
    cJSON *list = NULL;
    for (size_t i = 0; i < file->count; i++) {
        const mon_accepted_entry *entry = &file->entries[i];
        if (i == 0 || !mon_text_equal(entry->catalog, entry[-1].catalog))
            list = mon_json_add_array(catalogs, entry->catalog);
        add_entry(&scratch, list, entry);
    }
    mon_buffer text = {0};
    mon_buffer_printf(&text, "%s" BANNER, file->has_bom ? BOM : "");
    mon_yaml_finish(document, 0, &text);
    for (const char *line = text.data; *line; line += strcspn(line, "\n") + 1) {
        mon_buffer_append(yaml, line, strcspn(line, "\n"));
        mon_buffer_puts(yaml, file->has_crlf ? "\r\n" : "\n");
    }
    mon_buffer_free(&text);
    mon_arena_free(&scratch);
}
