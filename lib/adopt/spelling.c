// Names as the catalog wants them, [a-z][a-z0-9_]*, from names as artists write them.
#include <stdlib.h>
#include <string.h>
#include <utf8proc.h>

#include "adopt/clip_words.h"
#include "adopt/steps.h"
#include "base/buffer.h"
#include "base/sort.h"
#include "base/text.h"

// From U+0430, and their capitals from U+0410.
static const char *const cyrillic[] = {
    "a", "b", "v", "g", "d", "e",  "zh", "z",  "i",  "y",    "k", "l", "m", "n", "o",  "p",
    "r", "s", "t", "u", "f", "kh", "ts", "ch", "sh", "shch", "",  "y", "",  "e", "yu", "ya"};
// From U+00E0, and their capitals from U+00C0.
static const char latin[] = "aaaaaaaceeeeiiiidnooooo_ouuuuyts";

// A character with no spelling here is dropped.
static void append_letter(mon_buffer *name, uint32_t letter)
{
    if (letter < 0x80 && letter != '\'')
        mon_buffer_printf(name, "%c", utf8proc_tolower((utf8proc_int32_t)letter));
    else if (letter >= 0xC0 && letter <= 0xFF)
        mon_buffer_append(name, &latin[letter % 32], 1);
    else if (letter >= 0x410 && letter <= 0x44F)
        mon_buffer_puts(name, cyrillic[(letter - 0x410) % 32]);
    else if (letter == 0x401 || letter == 0x451)
        mon_buffer_puts(name, "e");
}

const char *mon_catalog_name(mon_arena *arena, const char *text, const char *noun)
{
    mon_buffer name = {0};
    mon_words words = mon_words_of(arena, text);
    for (const mon_word *word = words.items; word < words.items + words.count; word++) {
        bool touches = word > words.items && word[-1].end == word->start &&
                       (word->is_number || word[-1].is_number);
        if (name.size && !touches && name.data[name.size - 1] != '_')
            mon_buffer_puts(&name, "_");
        for (const char *at = word->start; at < word->end;) {
            uint32_t letter = 0;
            size_t length = mon_text_decode(at, &letter);
            if (length)
                append_letter(&name, letter);
            at += MON_MAX(length, 1);
        }
    }
    const char *spelled = mon_buffer_to_arena(arena, &name);
    if (*spelled >= 'a' && *spelled <= 'z')
        return spelled;
    return mon_text_format(arena, "%s%s%s", noun, *spelled ? "_" : "", spelled);
}

typedef struct {
    const char *text, *name;
} entry;

typedef struct {
    const char *noun;
    entry *entries;
    size_t count;
} name_list;

static bool is_taken(const name_list *known, const char *name)
{
    for (size_t i = 0; i < known->count; i++)
        if (mon_text_equal(known->entries[i].name, name))
            return true;
    return false;
}

static const char *name_for(mon_inventory *art, name_list *known, const char *text)
{
    for (size_t i = known->count; i-- > 0;)
        if (mon_words_compare(known->entries[i].text, text) == 0)
            return known->entries[i].name;
    const char *plain = mon_catalog_name(art->arena, text, known->noun);
    const char *name = plain;
    for (int number = 2; is_taken(known, name); number++)
        name = mon_text_format(art->arena, "%s_%d", plain, number);
    *MON_PUSH(art->arena, known->entries, known->count) = (entry){text, name};
    if (mon_words_compare(name, text) != 0)
        MON_CONCLUDE(art, "name", "%s is called %s", text, name);
    return name;
}

// Of two series for one asset, the fuller comes first, and then the PNG.
static int compare_series(const void *left, const void *right)
{
    const mon_art_series *a = left;
    const mon_art_series *b = right;
    int order = strcmp(a->kind, b->kind);
    order = order ? order : mon_clip_sense_of(a->clip).rank - mon_clip_sense_of(b->clip).rank;
    order = order ? order : strcmp(a->clip, b->clip);
    order = order ? order : (a->file_count < b->file_count) - (a->file_count > b->file_count);
    order = order ? order
                  : mon_text_ends_nocase(b->form, ".png") - mon_text_ends_nocase(a->form, ".png");
    return order ? order : strcmp(a->form, b->form);
}

void mon_adopt_spell_names(mon_inventory *art)
{
    name_list kinds = {.noun = "species"};
    name_list clips = {.noun = "clip"};
    for (mon_art_series *s = art->series; s < art->series + art->series_count; s++) {
        s->kind = name_for(art, &kinds, s->kind_text);
        s->clip = name_for(art, &clips, s->clip_text);
        s->grounded = mon_clip_sense_of(s->clip).grounded && !s->leaves_floor;
    }
    mon_stable_sort(art->series, art->series_count, sizeof *art->series, compare_series);
    for (mon_art_series *s = art->series + 1; s < art->series + art->series_count; s++)
        if (mon_text_equal(s->kind, s[-1].kind) && mon_text_equal(s->clip, s[-1].clip))
            mon_inventory_ignore_series(
                art, s,
                mon_text_format(art->arena, "other files already hold %s_%s", s->kind, s->clip));
    mon_inventory_compact(art);
}
