#include "adopt/source_keys.h"

#include "adopt/words.h"
#include "base/text.h"
#include "catalog/catalog.h"
#include "os/path.h"
#include "yaml/writer.h"

const char *const mon_source_key_names[MON_KEY_COUNT] = {"path", "layout", "frame_size", "origin",
                                                         "color_key"};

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

mon_source_keys mon_source_keys_of(const mon_inventory *art, const mon_art_series *series,
                                   const char *folder)
{
    mon_arena *arena = art->arena;
    mon_source_keys keys;
    for (int key = 0; key < MON_KEY_COUNT; key++)
        keys.values[key] = MON_KEY_UNSET;
    keys.values[MON_KEY_PATH] =
        mon_yaml_typed(arena, mon_path_join(arena, folder, pattern_of(arena, series)));
    // Any other layout follows from the image's size.
    if (series->by_columns)
        keys.values[MON_KEY_LAYOUT] = MON_GRID_COLUMNS_NAME;
    mon_size size = series->frame_size;
    if (!mon_size_equal(size, art->cell) || series->origin.x != art->pivot.x ||
        series->origin.y != art->pivot.y) {
        keys.values[MON_KEY_FRAME_SIZE] =
            mon_text_format(arena, "{width: %d, height: %d}", size.width, size.height);
        keys.values[MON_KEY_ORIGIN] =
            mon_text_format(arena, "{x: %d, y: %d}", series->origin.x, series->origin.y);
    }
    mon_rgba key = series->color_key;
    if (series->has_color_key)
        keys.values[MON_KEY_COLOR_KEY] =
            mon_text_format(arena, "\"#%02x%02x%02x\"", key.r, key.g, key.b);
    return keys;
}
