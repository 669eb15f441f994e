#include "emit/manifest.h"

#include <float.h>
#include <stdlib.h>

#include "base/text.h"
#include "catalog/read/timing.h"
#include "os/path.h"
#include "yaml/writer.h"

#define HASH_KEY "pixel_hash"

// It can take a system call, so all assets share the way to their sheets.
static const char *from_manifest(mon_arena *arena, const mon_catalog *catalog, const char *path)
{
    const char *folder = mon_path_folder(arena, catalog->output.manifest);
    return mon_text_valid_utf8(arena, mon_path_relative(arena, folder, path));
}

// Adds all of the asset's fields but its hash and its passes.
static void describe(mon_arena *arena, cJSON *entry, const char *sheets, const mon_asset *asset)
{
    const mon_geometry *geometry = &asset->geometry;
    mon_json_add_text(entry, "id", asset->id);
    mon_json_add_text(entry, "group", "enemy");
    mon_json_add_text(entry, "kind", asset->species->name);
    mon_json_add_text(entry, "animation", asset->clip->name);
    mon_json_add_text(entry, "sheet",
                      mon_path_join(arena, sheets, mon_path_name(asset->sheet_path)));
    mon_json_add_text(entry, "layout", mon_layout_names[asset->layout]);
    if (asset->layout == MON_LAYOUT_WRAP)
        mon_json_add_number(entry, "columns", mon_sheet_columns(mon_asset_shape(asset)));
    mon_json_add_number(entry, "frame_width", geometry->cell.width);
    mon_json_add_number(entry, "frame_height", geometry->cell.height);
    mon_json_add_number(entry, "pivot_x", geometry->pivot.x);
    mon_json_add_number(entry, "pivot_y", geometry->pivot.y);
    mon_yaml_styled(mon_rose_add_json(entry, "directions", &geometry->directions),
                    MON_YAML_ONE_LINE);
    mon_json_add_number(entry, "frames", asset->timeline.frames);
    // Not mon_json_add_number, whose 6 decimals would keep too little of a slow clip's.
    mon_allocated(cJSON_AddNumberToObject(entry, "fps", asset->timeline.fps));
    mon_json_add_bool(entry, "loop", asset->timeline.loop);
    if (asset->timeline.durations_ms)
        mon_yaml_styled(mon_timeline_add_durations(&asset->timeline, entry, "durations_ms"),
                        MON_YAML_ONE_LINE);
    if (asset->timeline.event_count)
        mon_yaml_styled(mon_timeline_add_events(&asset->timeline, entry, "events"),
                        MON_YAML_ONE_LINE);
    if (asset->open.frame_area && asset->frame_area.width) {
        mon_json_add_number(entry, "source_x", asset->frame_area.x);
        mon_json_add_number(entry, "source_y", asset->frame_area.y);
        mon_json_add_number(entry, "source_width", asset->frame_area.width);
        mon_json_add_number(entry, "source_height", asset->frame_area.height);
    }
}

static bool recall_cell(const mon_field *entry, mon_geometry *geometry)
{
    *geometry = (mon_geometry){.pivot = {-1, -1}, .directions = geometry->directions};
    return mon_field_extent(entry, "frame_width", MON_MAX_CELL_SIDE, &geometry->cell.width) &&
           mon_field_extent(entry, "frame_height", MON_MAX_CELL_SIDE, &geometry->cell.height) &&
           mon_field_int(entry, "pivot_x", 0, geometry->cell.width, &geometry->pivot.x) &&
           mon_field_int(entry, "pivot_y", 0, geometry->cell.height, &geometry->pivot.y) &&
           geometry->cell.width && geometry->cell.height && geometry->pivot.x >= 0 &&
           geometry->pivot.y >= 0;
}

static bool recall_area(const mon_field *entry, mon_rect *area)
{
    const int most = 2 * MON_MAX_FRAME_SIDE;
    return mon_field_int(entry, "source_x", -most, most, &area->x) &&
           mon_field_int(entry, "source_y", -most, most, &area->y) &&
           mon_field_extent(entry, "source_width", most, &area->width) &&
           mon_field_extent(entry, "source_height", most, &area->height);
}

bool mon_manifest_read_timing(const mon_field *entry, mon_timeline *timeline)
{
    int count = timeline->frames;
    return mon_field_number(entry, "fps", FLT_MIN, FLT_MAX, &timeline->fps) &&
           mon_field_durations(entry, FLT_MIN, FLT_MAX, &timeline->durations_ms, &count) &&
           (count == timeline->frames ||
            MON_FIELD_FAIL(entry, "", "has %d frames but %d durations", timeline->frames, count));
}

bool mon_manifest_recall(mon_arena *arena, const mon_yaml *node, mon_asset *asset)
{
    mon_error unsound;
    const mon_field entry = {.arena = arena, .error = &unsound, .node = node};
    mon_timeline *timeline = &asset->timeline;
    return mon_field_count(&entry) > 0 &&
           (!asset->open.cell || recall_cell(&entry, &asset->geometry)) &&
           (!asset->open.frames ||
            (mon_field_require(&entry, "frames", "") &&
             mon_field_extent(&entry, "frames", MON_MAX_FRAMES, &timeline->frames))) &&
           (!asset->open.fps || mon_manifest_read_timing(&entry, timeline)) &&
           (!asset->open.frame_area || recall_area(&entry, &asset->frame_area)) &&
           mon_asset_check_size(asset, NULL, &unsound) &&
           mon_asset_check_timing(asset, NULL, &unsound);
}

static void add_hash(cJSON *entry, const char *key, mon_hash hash)
{
    mon_yaml_styled(mon_json_add_text(entry, key, mon_hash_to_hex(hash).text), MON_YAML_QUOTED);
}

static void add_pixels(mon_arena *arena, cJSON *entry, const char *sheets, const mon_asset *asset,
                       const mon_pixel_hashes *hashes)
{
    cJSON *passes = NULL;
    for (int pass = 0; pass < MON_PASS_COUNT; pass++) {
        cJSON *item = entry;
        if (asset->passes[pass]) {
            passes = passes ? passes : mon_json_add_object(entry, "passes");
            item = mon_json_add_object(passes, mon_pass_names[pass]);
            const char *name = mon_path_name(mon_asset_in_pass(arena, asset, pass).sheet_path);
            mon_json_add_text(item, "sheet", mon_path_join(arena, sheets, name));
        }
        if (mon_asset_has_pass(asset, pass) && hashes->of_pass[pass])
            add_hash(item, HASH_KEY, hashes->of_pass[pass]);
    }
}

void mon_manifest_write(const mon_catalog *catalog, const mon_pixel_hashes *pixel_hashes,
                        mon_exported_files exported, bool names_catalog, mon_buffer *yaml)
{
    mon_arena arena = {0};
    const char *sheets = from_manifest(&arena, catalog, catalog->output.sheets);
    cJSON *manifest = mon_json_new();
    mon_json_add_number(manifest, "version", MON_MANIFEST_VERSION);
    if (names_catalog) {
        const char *path = mon_path_join(&arena, catalog->folder, mon_path_name(catalog->path));
        mon_json_add_text(manifest, "catalog", from_manifest(&arena, catalog, path));
    }
    mon_buffer_puts(yaml, "# " MON_BANNER ": change the catalog and run `monster-assets sync`.\n");
    mon_json_add_text(manifest, "assets", NULL);
    mon_yaml_finish(manifest, 0, yaml);
    // One at a time, since a tree of thousands of entries is slow to allocate and to free.
    for (size_t i = 0; i < catalog->asset_count; i++) {
        cJSON *list = mon_allocated(cJSON_CreateArray());
        cJSON *entry = mon_json_add_object(list, NULL);
        describe(&arena, entry, sheets, &catalog->assets[i]);
        add_pixels(&arena, entry, sheets, &catalog->assets[i], &pixel_hashes[i]);
        mon_yaml_finish(list, 0, yaml);
    }
    manifest = mon_json_new();
    cJSON *exports = exported.count ? mon_json_add_array(manifest, "exports") : NULL;
    for (size_t i = 0; i < exported.count; i++) {
        cJSON *entry = mon_json_add_object(exports, NULL);
        mon_json_add_text(entry, "file", from_manifest(&arena, catalog, exported.files[i].path));
        add_hash(entry, "hash", exported.files[i].hash);
    }
    mon_yaml_finish(manifest, 0, yaml);
    mon_arena_free(&arena);
}

static bool holds(const mon_yaml *node, const cJSON *wanted)
{
    char *end = NULL;
    if (cJSON_IsArray(wanted)) {
        size_t count = 0;
        for (const cJSON *item = wanted->child; item; item = item->next)
            if (count == node->count || !holds(node->values[count++], item))
                return false;
        return node->type == MON_YAML_LIST && count == node->count;
    }
    if (node->type != MON_YAML_SCALAR)
        return false;
    if (cJSON_IsNumber(wanted))
        return strtod(node->text, &end) == wanted->valuedouble && end != node->text && !*end;
    if (cJSON_IsBool(wanted))
        return mon_text_equal_nocase(node->text, cJSON_IsTrue(wanted) ? "true" : "false");
    if (wanted->string && mon_text_equal(wanted->string, HASH_KEY))
        return mon_text_equal_nocase(node->text, wanted->valuestring);
    return mon_text_equal(node->text, wanted->valuestring);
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

typedef struct {
    mon_arena *arena;
    mon_manifest_difference *items;
    size_t count;
} difference_list;

static void compare(difference_list *list, const char *prefix, const mon_yaml *entry,
                    const cJSON *wanted)
{
    mon_arena *arena = list->arena;
    for (const cJSON *field = wanted->child; field; field = field->next) {
        const mon_yaml *node = mon_yaml_get(entry, field->string);
        if (node && cJSON_IsObject(field))
            compare(list, mon_text_format(arena, "%s%s.", prefix, field->string), node, field);
        else if (!node || !holds(node, field))
            *MON_PUSH(arena, list->items, list->count) = (mon_manifest_difference){
                .key = mon_text_format(arena, "%s%s", prefix, field->string),
                .found = node ? show_node(arena, node) : NULL,
                .wanted = mon_yaml_line(arena, field, MON_YAML_VERBATIM),
                .mark = node ? node->mark : entry->mark,
            };
    }
}

size_t mon_manifest_compare(mon_arena *arena, const mon_catalog *catalog, const mon_asset *asset,
                            const mon_pixel_hashes *hashes, const mon_yaml *entry,
                            mon_manifest_difference **differences)
{
    cJSON *wanted = mon_json_new();
    const char *sheets = from_manifest(arena, catalog, catalog->output.sheets);
    describe(arena, wanted, sheets, asset);
    add_pixels(arena, wanted, sheets, asset, hashes);
    difference_list list = {.arena = arena};
    compare(&list, "", entry, wanted);
    cJSON_Delete(wanted);
    *differences = list.items;
    return list.count;
}
