#include "adopt/source_keys.h"

#include "adopt/words.h"
#include "base/text.h"
#include "catalog/catalog.h"
#include "os/path.h"
#include "yaml/writer.h"

const char *const mon_source_key_names[MON_KEY_COUNT] = {
    "cell",   "pivot",     "directions", "frames", "path",    "tag",
    "name",   "layers",    "region",     "layout", "columns", "frame_size",
    "origin", "color_key", "directions", "mirror", "order"};

// How many words from `at` the placeholder for `name` would match.
static size_t words_matched(mon_arena *arena, mon_words words, size_t at, const char *name)
{
    for (size_t end = at + 1; end <= words.count; end++)
        if (mon_words_compare(mon_words_text(arena, mon_words_slice(words, at, end)), name) == 0)
            return end - at;
    return 0;
}

// A name that the catalog spells otherwise stays as it is, and so gives a path of its own.
static const char *pattern_of(mon_arena *arena, const mon_art_series *series)
{
    mon_words words = mon_words_of_path(arena, series->form);
    const char *pattern = "";
    const char *rest = series->form;
    for (size_t at = 0; at < words.count;) {
        size_t kind = words_matched(arena, words, at, series->kind);
        size_t clip = words_matched(arena, words, at, series->clip);
        size_t length = MON_MAX(kind, clip);
        if (length) {
            pattern =
                mon_text_format(arena, "%s%.*s%s", pattern, (int)(words.items[at].start - rest),
                                rest, kind >= clip ? "{kind}" : "{clip}");
            rest = words.items[at + length - 1].end;
        }
        at += MON_MAX(length, 1);
    }
    return mon_text_format(arena, "%s%s", pattern, rest);
}

const char *mon_rose_yaml(mon_arena *arena, const mon_rose *rose)
{
    return mon_text_format(arena, "[%s]", mon_rose_text(arena, rose, ", "));
}

static const char *size_yaml(mon_arena *arena, mon_size size)
{
    return mon_text_format(arena, "{width: %d, height: %d}", size.width, size.height);
}

static const char *point_yaml(mon_arena *arena, mon_point point)
{
    return mon_text_format(arena, "{x: %d, y: %d}", point.x, point.y);
}

static const char *labels_yaml(const mon_inventory *art, mon_arena *arena)
{
    const char *pairs[MON_DIRECTION_COUNT];
    size_t count = 0;
    for (mon_direction d = 0; d < MON_DIRECTION_COUNT; d++)
        if (art->labels[d])
            pairs[count++] =
                mon_text_format(arena, "%s: %s", art->labels[d], mon_direction_names[d]);
    return count ? mon_text_format(arena, "{%s}", mon_text_join(arena, pairs, count, ", "))
                 : MON_KEY_UNSET;
}

static const char *layers_yaml(mon_arena *arena, const mon_art_file *file)
{
    cJSON *names = mon_allocated(cJSON_CreateStringArray(file->layers, (int)file->layer_count));
    const char *yaml = mon_yaml_line(arena, names, 0);
    cJSON_Delete(names);
    return yaml;
}

static void set_location_keys(const mon_inventory *art, mon_arena *arena,
                              const mon_art_series *series, const char **values)
{
    const char *path = pattern_of(arena, series);
    const char *part_key = series->files->part_key;
    if (part_key) {
        size_t length = mon_container_length(path);
        values[mon_text_equal(part_key, "tag") ? MON_KEY_TAG : MON_KEY_NAME] =
            mon_yaml_typed(arena, path + length + 1);
        path = mon_arena_copy(arena, path, length);
    }
    values[MON_KEY_PATH] = mon_yaml_typed(arena, mon_path_join(arena, art->relative_folder, path));
    if (series->files->layer_count)
        values[MON_KEY_LAYERS] = layers_yaml(arena, series->files);
    mon_rect region = series->region;
    if (region.width)
        values[MON_KEY_REGION] = mon_text_format(arena, "{x: %d, y: %d, width: %d, height: %d}",
                                                 region.x, region.y, region.width, region.height);
}

static void set_framing_keys(const mon_inventory *art, mon_arena *arena,
                             const mon_art_series *series, const char **values)
{
    bool is_image = art->format == MON_SOURCE_IMAGE;
    // Any other layout follows from the image's size.
    if (series->by_columns)
        values[MON_KEY_LAYOUT] = MON_GRID_COLUMNS_NAME;
    if (series->columns)
        values[MON_KEY_COLUMNS] = mon_text_format(arena, "%d", series->columns);
    if (series->has_own_origins) {
        values[MON_KEY_ORIGIN] = is_image ? "file" : MON_KEY_UNSET;
    } else if (!is_image || !mon_size_equal(series->frame_size, series->cell) ||
               series->origin.x != series->pivot.x || series->origin.y != series->pivot.y) {
        values[MON_KEY_FRAME_SIZE] =
            is_image ? size_yaml(arena, series->frame_size) : MON_KEY_UNSET;
        values[MON_KEY_ORIGIN] = point_yaml(arena, series->origin);
    }
    if (series->has_color_key)
        values[MON_KEY_COLOR_KEY] =
            mon_yaml_typed(arena, mon_colour_text(arena, series->color_key));
}

mon_source_keys mon_source_keys_of(const mon_inventory *art, mon_arena *arena,
                                   const mon_art_series *series)
{
    mon_source_keys keys;
    const char **values = keys.values;
    for (int key = 0; key < MON_KEY_COUNT; key++)
        values[key] = MON_KEY_UNSET;
    values[MON_KEY_CELL] = series->cell.width ? size_yaml(arena, series->cell) : MON_KEY_AUTO;
    if (series->cell.width)
        values[MON_KEY_PIVOT] = point_yaml(arena, series->pivot);
    values[MON_KEY_DIRECTIONS] = mon_rose_yaml(arena, &series->directions);
    values[MON_KEY_FRAMES] =
        series->frames ? mon_text_format(arena, "%d", series->frames) : MON_KEY_AUTO;
    set_location_keys(art, arena, series, values);
    set_framing_keys(art, arena, series, values);
    const char *order = mon_rose_yaml(arena, &series->order);
    if (strstr(series->form, "{direction}"))
        values[MON_KEY_LABELS] = labels_yaml(art, arena);
    else if (series->order.count && !mon_text_equal(order, values[MON_KEY_DIRECTIONS]))
        values[MON_KEY_LABELS] = order;
    if (series->mirror)
        values[MON_KEY_MIRROR] = "true";
    if (series->ping_pong)
        values[MON_KEY_ORDER] = "ping-pong";
    return keys;
}
