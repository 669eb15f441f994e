#include "adopt/source_keys.h"

#include <string.h>

#include "adopt/words.h"
#include "base/buffer.h"
#include "base/text.h"
#include "catalog/catalog.h"
#include "os/path.h"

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

// YAML takes the last three for the end of a line.
static const char *quoted(mon_arena *arena, const char *text)
{
    static const char *const escapes[][2] = {
        {"\"", "\\\""}, {"\\", "\\\\"}, {"\xc2\x85", "\\N"}, {"\u2028", "\\L"}, {"\u2029", "\\P"}};
    mon_buffer yaml = {0};
    while (*text) {
        size_t i = 0;
        while (i < MON_COUNT_OF(escapes) && !mon_text_starts_nocase(text, escapes[i][0]))
            i++;
        if (i < MON_COUNT_OF(escapes)) {
            mon_buffer_puts(&yaml, escapes[i][1]);
            text += strlen(escapes[i][0]);
        } else {
            mon_buffer_append(&yaml, text++, 1);
        }
    }
    const char *scalar = mon_text_format(arena, "\"%s\"", yaml.data);
    mon_buffer_free(&yaml);
    return scalar;
}

mon_source_keys mon_source_keys_of(const mon_inventory *art, const mon_art_series *series,
                                   const char *folder)
{
    mon_arena *arena = art->arena;
    mon_source_keys keys;
    for (int key = 0; key < MON_KEY_COUNT; key++)
        keys.values[key] = MON_KEY_UNSET;
    keys.values[MON_KEY_PATH] =
        quoted(arena, mon_path_join(arena, folder, pattern_of(arena, series)));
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
