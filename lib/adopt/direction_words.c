// Finds the words that name a direction in each path: those of the compass or, if the art has none,
// those of the screen.
#include <stdlib.h>
#include <string.h>

#include "adopt/clip_words.h"
#include "adopt/steps.h"

// Art with one side view mostly has it facing right.
#define SIDE "side"

typedef mon_direction parser(const char *text, size_t length);

static mon_direction on_screen(const char *text, size_t length)
{
    return mon_word_is_among((mon_word){text, text + length, false}, SIDE " ")
               ? MON_E
               : mon_direction_parse_screen(text, length);
}

static bool is_angle(const char *text)
{
    return *text && !text[strspn(text, "0123456789")] && strtoll(text, NULL, 10) <= 360;
}

mon_direction mon_adopt_direction_of(const char *label)
{
    if (is_angle(label)) {
        int angle = (int)strtoll(label, NULL, 10);
        return angle % 45 ? MON_DIRECTION_NONE : mon_direction_turn(MON_E, -angle / 45);
    }
    mon_direction direction = mon_direction_parse(label, strlen(label));
    return direction != MON_DIRECTION_NONE ? direction : on_screen(label, strlen(label));
}

void mon_adopt_take_direction(mon_inventory *art, mon_art_file *file, const char *label)
{
    file->direction = mon_adopt_direction_of(label);
    art->in_degrees |= is_angle(label);
    art->labels[file->direction] =
        is_angle(label) ? mon_text_format(art->arena, "%lld", strtoll(label, NULL, 10))
                        : mon_text_copy(art->arena, label);
}

void mon_adopt_drop_plain_labels(mon_inventory *art)
{
    if (art->labels[MON_E] && mon_text_equal_nocase(art->labels[MON_E], SIDE))
        MON_DOUBT(
            art, "directions",
            "`" SIDE
            "` is assumed to face right; if it faces left, map it to `w` in `source.directions`");
    else if (!art->in_degrees)
        memset((void *)art->labels, 0, sizeof art->labels);
}

void mon_adopt_lacks_direction(mon_inventory *art, mon_art_file *file)
{
    if (!mon_clip_sense_of(file->path).known)
        mon_inventory_ignore_file(art, file, "its path names no direction");
}

// The direction that ends with the word before `end`, which may start a word earlier: South West.
static mon_direction direction_before(parser *parse, mon_words words, size_t end, mon_word *span)
{
    for (size_t length = MON_MIN(end, 2); length > 0; length--) {
        *span = (mon_word){words.items[end - length].start, words.items[end - 1].end, false};
        mon_direction direction = parse(span->start, (size_t)(span->end - span->start));
        if (direction != MON_DIRECTION_NONE)
            return direction;
    }
    return MON_DIRECTION_NONE;
}

typedef struct {
    const char *form;
    const char *label; // NULL if it names none
    mon_direction direction;
} reading;

// Uses the last direction in the path. An earlier one is replaced too only if it is the same and
// ends a folder's name, so north_guard stays a species.
static reading read_path(mon_arena *arena, parser *parse, const char *path)
{
    reading read = {path, NULL, MON_DIRECTION_NONE};
    mon_words words = mon_words_of_path(arena, path);
    for (size_t end = words.count; end > 0; end--) {
        mon_word span;
        mon_direction direction = direction_before(parse, words, end, &span);
        if (direction == MON_DIRECTION_NONE ||
            (read.label && (direction != read.direction || *span.end != '/')))
            continue;
        read.form = mon_text_format(arena, "%.*s{direction}%s", (int)(span.start - path), path,
                                    read.form + (span.end - path));
        read.label = mon_arena_copy(arena, span.start, (size_t)(span.end - span.start));
        read.direction = direction;
        end -= span.start != words.items[end - 1].start;
    }
    return read;
}

static void try_words(mon_inventory *art, parser *parse)
{
    reading *read = MON_NEW(art->arena, reading, art->file_count);
    size_t named = 0;
    size_t strays = 0;
    bool seen[MON_DIRECTION_COUNT] = {0};
    int directions = 0;
    for (size_t i = 0; i < art->file_count; i++) {
        read[i] = read_path(art->arena, parse, art->files[i].path);
        if (!read[i].label) {
            strays += !mon_clip_sense_of(art->files[i].path).known;
            continue;
        }
        named++;
        directions += !seen[read[i].direction];
        seen[read[i].direction] = true;
    }
    // Clips of one direction may have most of the files.
    art->names_directions = directions > 1
                                ? 2 * named > art->file_count || (directions > 2 && named > strays)
                                : named == art->file_count && !art->options->cell.width;
    for (size_t i = 0; i < art->file_count && art->names_directions; i++) {
        art->files[i].form = read[i].form;
        if (read[i].label)
            mon_adopt_take_direction(art, &art->files[i], read[i].label);
        else
            mon_adopt_lacks_direction(art, &art->files[i]);
    }
}

void mon_adopt_find_direction_words(mon_inventory *art)
{
    try_words(art, mon_direction_parse);
    if (!art->names_directions)
        try_words(art, on_screen);
    mon_adopt_drop_plain_labels(art);
}
