#include "emit/manifest.h"

#include <stdlib.h>

#include "base/text.h"
#include "os/path.h"
#include "yaml/writer.h"

typedef enum { FIELD_TEXT, FIELD_NUMBER, FIELD_BOOLEAN, FIELD_DIRECTIONS, FIELD_HASH } field_type;

typedef struct {
    const char *key;
    field_type type;
    const char *text; // NULL for the directions, which the catalog holds, and for an unknown hash
} field;

enum { FIELD_COUNT = 15 };

typedef struct {
    field fields[FIELD_COUNT];
} manifest_entry;

// The shortest spelling without an exponent: YAML 1.1 reads 1e-05 as a string.
static const char *decimal(mon_arena *arena, double value)
{
    for (int places = 0;; places++) {
        const char *text = mon_text_format(arena, "%.*f", places, value);
        if (strtod(text, NULL) == value)
            return text;
    }
}

static const char *integer(mon_arena *arena, int value)
{
    return mon_text_format(arena, "%d", value);
}

// It can take a system call, so all assets share the way to their sheets.
static const char *from_manifest(mon_arena *arena, const mon_catalog *catalog, const char *path)
{
    const char *folder = mon_path_folder(arena, catalog->output.manifest);
    return mon_text_valid_utf8(arena, mon_path_relative(arena, folder, path));
}

static manifest_entry entry_for(mon_arena *arena, const mon_catalog *catalog, const char *sheets,
                                const mon_asset *asset, const mon_hash *pixel_hash)
{
    const char *hash = pixel_hash ? mon_text_copy(arena, mon_hash_to_hex(*pixel_hash).text) : NULL;
    return (manifest_entry){{
        {"id", FIELD_TEXT, asset->id},
        {"group", FIELD_TEXT, "enemy"},
        {"kind", FIELD_TEXT, asset->species->name},
        {"animation", FIELD_TEXT, asset->clip->name},
        {"sheet", FIELD_TEXT, mon_path_join(arena, sheets, mon_path_name(asset->sheet_path))},
        {"layout", FIELD_TEXT, mon_layout_names[catalog->output.layout]},
        {"frame_width", FIELD_NUMBER, integer(arena, catalog->geometry.cell.width)},
        {"frame_height", FIELD_NUMBER, integer(arena, catalog->geometry.cell.height)},
        {"pivot_x", FIELD_NUMBER, integer(arena, catalog->geometry.pivot.x)},
        {"pivot_y", FIELD_NUMBER, integer(arena, catalog->geometry.pivot.y)},
        {"directions", FIELD_DIRECTIONS, NULL},
        {"frames", FIELD_NUMBER, integer(arena, asset->timeline.frames)},
        {"fps", FIELD_NUMBER, decimal(arena, asset->timeline.fps)},
        {"loop", FIELD_BOOLEAN, asset->timeline.loop ? "true" : "false"},
        {"pixel_hash", FIELD_HASH, hash},
    }};
}

static void write_field(mon_yaml_writer *writer, const field *item, const mon_rose *rose)
{
    mon_yaml_write_text(writer, item->key);
    switch (item->type) {
    case FIELD_TEXT:
        mon_yaml_write_text(writer, item->text);
        break;
    case FIELD_HASH:
        mon_yaml_write_quoted(writer, item->text);
        break;
    case FIELD_NUMBER:
    case FIELD_BOOLEAN:
        mon_yaml_write_literal(writer, item->text);
        break;
    case FIELD_DIRECTIONS:
        mon_yaml_begin_list(writer, MON_YAML_ONE_LINE);
        for (int slot = 0; slot < rose->count; slot++)
            mon_yaml_write_text(writer, mon_direction_names[rose->order[slot]]);
        mon_yaml_end_list(writer);
        break;
    }
}

static void write_exports(mon_arena *arena, mon_yaml_writer *writer, const mon_catalog *catalog,
                          mon_exported_files exported)
{
    mon_yaml_write_text(writer, "exports");
    mon_yaml_begin_list(writer, MON_YAML_ITEM_PER_LINE);
    for (size_t i = 0; i < exported.count; i++) {
        mon_yaml_begin_mapping(writer);
        mon_yaml_write_text(writer, "file");
        mon_yaml_write_text(writer, from_manifest(arena, catalog, exported.files[i].path));
        mon_yaml_write_text(writer, "hash");
        mon_yaml_write_quoted(writer, mon_hash_to_hex(exported.files[i].hash).text);
        mon_yaml_end_mapping(writer);
    }
    mon_yaml_end_list(writer);
}

void mon_manifest_write(const mon_catalog *catalog, const mon_hash *pixel_hashes,
                        mon_exported_files exported, bool names_catalog, mon_buffer *yaml)
{
    mon_arena arena = {0};
    const char *sheets = from_manifest(&arena, catalog, catalog->output.sheets);
    mon_yaml_writer *writer =
        mon_yaml_writer_new(yaml, MON_BANNER ": change the catalog and run `monster-assets sync`.");
    mon_yaml_begin_mapping(writer);
    mon_yaml_write_text(writer, "version");
    mon_yaml_write_literal(writer, integer(&arena, MON_MANIFEST_VERSION));
    if (names_catalog) {
        const char *path = mon_path_join(&arena, catalog->folder, mon_path_name(catalog->path));
        mon_yaml_write_text(writer, "catalog");
        mon_yaml_write_text(writer, from_manifest(&arena, catalog, path));
    }
    mon_yaml_write_text(writer, "assets");
    mon_yaml_begin_list(writer, MON_YAML_ITEM_PER_LINE);
    for (size_t i = 0; i < catalog->asset_count; i++) {
        const manifest_entry entry =
            entry_for(&arena, catalog, sheets, &catalog->assets[i], &pixel_hashes[i]);
        mon_yaml_begin_mapping(writer);
        for (size_t f = 0; f < FIELD_COUNT; f++)
            write_field(writer, &entry.fields[f], &catalog->geometry.directions);
        mon_yaml_end_mapping(writer);
    }
    mon_yaml_end_list(writer);
    if (exported.count)
        write_exports(&arena, writer, catalog, exported);
    mon_yaml_end_mapping(writer);
    mon_yaml_writer_finish(writer);
    mon_arena_free(&arena);
}

static bool holds_directions(const mon_yaml *node, const mon_rose *rose)
{
    if (node->type != MON_YAML_LIST || node->count != (size_t)rose->count)
        return false;
    for (int slot = 0; slot < rose->count; slot++) {
        if (!mon_text_equal(node->values[slot]->text, mon_direction_names[rose->order[slot]]))
            return false;
    }
    return true;
}

static bool holds_number(const char *text, const char *wanted)
{
    char *end = NULL;
    return strtod(text, &end) == strtod(wanted, NULL) && end != text && !*end;
}

static bool holds_field(const mon_yaml *node, const field *item, const mon_rose *rose)
{
    if (item->type == FIELD_DIRECTIONS)
        return holds_directions(node, rose);
    if (node->type != MON_YAML_SCALAR)
        return false;
    if (item->type == FIELD_NUMBER)
        return holds_number(node->text, item->text);
    if (item->type == FIELD_TEXT)
        return mon_text_equal(node->text, item->text);
    return mon_text_equal_nocase(node->text, item->text);
}

static const char *show_briefly(const mon_yaml *node)
{
    static const char *const stand_ins[] = {
        [MON_YAML_NULL] = "null", [MON_YAML_LIST] = "[...]", [MON_YAML_MAPPING] = "{...}"};
    return node->type == MON_YAML_SCALAR ? node->text : stand_ins[node->type];
}

static const char *show_node(mon_arena *arena, const mon_yaml *node)
{
    if (node->type != MON_YAML_LIST)
        return show_briefly(node);
    const char **items = MON_NEW(arena, const char *, node->count);
    for (size_t i = 0; i < node->count; i++)
        items[i] = show_briefly(node->values[i]);
    return mon_text_format(arena, "[%s]", mon_text_join(arena, items, node->count, ", "));
}

static const char *show_field(mon_arena *arena, const field *item, const mon_rose *rose)
{
    if (item->type != FIELD_DIRECTIONS)
        return item->text;
    return mon_text_format(arena, "[%s]", mon_rose_text(arena, rose, ", "));
}

size_t mon_manifest_compare(mon_arena *arena, const mon_catalog *catalog, const mon_asset *asset,
                            const mon_hash *pixel_hash, const mon_yaml *entry,
                            mon_manifest_difference **differences)
{
    const mon_rose *rose = &catalog->geometry.directions;
    const manifest_entry wanted = entry_for(
        arena, catalog, from_manifest(arena, catalog, catalog->output.sheets), asset, pixel_hash);
    size_t count = 0;
    *differences = NULL;
    for (size_t f = 0; f < FIELD_COUNT; f++) {
        const field *item = &wanted.fields[f];
        if (item->type == FIELD_HASH && !pixel_hash)
            continue;
        const mon_yaml *node = mon_yaml_get(entry, item->key);
        if (node && holds_field(node, item, rose))
            continue;
        mon_manifest_difference *difference = MON_PUSH(arena, *differences, count);
        difference->key = item->key;
        difference->found = node ? show_node(arena, node) : NULL;
        difference->wanted = show_field(arena, item, rose);
        difference->mark = node ? node->mark : entry->mark;
    }
    return count;
}
