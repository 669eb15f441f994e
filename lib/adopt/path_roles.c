// Finds the direction and the frame number in each path. A number's role is guessed from the files
// whose paths differ in that number alone, its siblings. Among them a frame or a direction counts
// up, and the 247 of droid_247 does not.
#include <stdlib.h>
#include <string.h>

#include "adopt/clip_words.h"
#include "adopt/steps.h"
#include "base/text.h"

// How many numbers are looked at, from the end of a path. Any before them are parts of names.
#define NUMBERS 3
#define NONE (-1)
// If more than this share of the files lack a direction, the number is taken for a frame's.
#define RAGGED_SHARE 0.3

typedef struct {
    const char *key; // the file's form, without this number
    long value;
} path_number;

// What one place in the paths holds, over all the files.
typedef struct {
    int place;
    bool counts;
    bool degrees;
    int direction_count; // how many directions it would number; 0 if it cannot be that
    size_t complete;     // files whose siblings have every one of those
    mon_word sample;
    const char *sample_form;
} number_column;

static const char *replace(mon_arena *arena, const char *text, mon_word word, const char *with)
{
    return mon_text_format(arena, "%.*s%s%s", (int)(word.start - text), text, with, word.end);
}

// The direction that ends with the word before `end`, which may start a word earlier: South West.
static mon_direction direction_before(mon_words words, size_t end, mon_word *span)
{
    for (size_t length = MON_MIN(end, 2); length > 0; length--) {
        *span = (mon_word){words.items[end - length].start, words.items[end - 1].end, false};
        mon_direction direction =
            mon_direction_parse(span->start, (size_t)(span->end - span->start));
        if (direction != MON_DIRECTION_NONE)
            return direction;
    }
    return MON_DIRECTION_NONE;
}

// The last direction counts. A folder may repeat it, but north_guard is a name.
static mon_art_file with_direction(mon_arena *arena, mon_art_file file)
{
    mon_words words = mon_words_of_path(arena, file.path);
    for (size_t end = words.count; end > 0; end--) {
        mon_word span;
        mon_direction direction = direction_before(words, end, &span);
        bool first = file.direction == MON_DIRECTION_NONE;
        if (direction == MON_DIRECTION_NONE ||
            !(first || (direction == file.direction && *span.end == '/')))
            continue;
        file.form = mon_text_format(arena, "%.*s{direction}%s", (int)(span.start - file.path),
                                    file.path, file.form + (span.end - file.path));
        file.direction = direction;
        end -= span.start != words.items[end - 1].start;
    }
    return file;
}

static void find_named_directions(mon_inventory *art)
{
    mon_art_file *read = MON_NEW(art->arena, mon_art_file, art->file_count);
    size_t named = 0;
    unsigned seen = 0;
    for (size_t i = 0; i < art->file_count; i++) {
        read[i] = with_direction(art->arena, art->files[i]);
        if (read[i].direction != MON_DIRECTION_NONE) {
            named++;
            seen |= 1U << (unsigned)read[i].direction;
        }
    }
    bool several = (seen & (seen - 1)) != 0;
    art->names_directions = several ? 2 * named > art->file_count
                                    : named == art->file_count && !art->options->cell.width;
    for (size_t i = 0; i < art->file_count && art->names_directions; i++) {
        art->files[i] = read[i];
        if (read[i].direction == MON_DIRECTION_NONE)
            mon_inventory_ignore_file(art, &art->files[i], "its path names no direction");
    }
}

// In goblin2/walk, a number that follows a word and comes before the clip is part of the species.
static bool is_in_species(mon_words words, size_t at)
{
    if (at == 0 || words.items[at].start[-1] == '/')
        return false;
    for (size_t i = at + 1; i < words.count; i++)
        if (mon_is_clip_word(words.items[i]))
            return true;
    return false;
}

static bool find_number(mon_arena *arena, const char *form, int place, mon_word *number)
{
    mon_words words = mon_words_of_path(arena, form);
    for (size_t i = words.count; i-- > 0;) {
        if (words.items[i].is_number && place-- == 0) {
            *number = words.items[i];
            return !is_in_species(words, i);
        }
    }
    return false;
}

static int compare_path_numbers(const void *left, const void *right)
{
    const path_number *a = left;
    const path_number *b = right;
    int order = mon_words_compare(a->key, b->key);
    return order ? order : (a->value > b->value) - (a->value < b->value);
}

typedef struct {
    size_t counting, degrees;
    size_t complete_sets[MON_DIRECTION_COUNT + 1];
    size_t longest;
} tally;

// `run` is one set of siblings, in order. A clip may have one frame, or lack a few.
static void tally_run(tally *files, const path_number *run, size_t count)
{
    long span = run[count - 1].value - run[0].value;
    bool from_start = run[0].value <= 1;
    bool degrees = count >= 4;
    for (size_t i = 0; i < count; i++)
        degrees &= run[i].value % 45 == 0 && run[i].value <= 360;
    files->degrees += degrees ? count : 0;
    if (span / 2 < (long)count && (count > 1 || from_start))
        files->counting += count;
    if (from_start && span == (long)count - 1 && count >= 4 && count <= MON_DIRECTION_COUNT &&
        mon_adopt_usual_directions((int)count).count)
        files->complete_sets[count] += count;
    files->longest = MON_MAX(files->longest, count);
}

static number_column read_column(const mon_inventory *art, mon_arena *scratch, int place)
{
    number_column column = {.place = place};
    path_number *seen = MON_NEW(scratch, path_number, art->file_count);
    size_t count = 0;
    size_t total = 0;
    for (const mon_art_file *file = art->files; file < art->files + art->file_count; file++) {
        mon_word number;
        total += file->form != NULL;
        if (!file->form || !find_number(scratch, file->form, place, &number))
            continue;
        const char *key = replace(scratch, file->form, number, "#");
        seen[count++] = (path_number){mon_text_format(scratch, "%d%s", file->direction, key),
                                      strtol(number.start, NULL, 10)};
        column.sample = number;
        column.sample_form = file->form;
    }
    qsort(seen, count, sizeof *seen, compare_path_numbers);
    tally files = {0};
    for (size_t start = 0, end = 0; start < count; start = end) {
        while (end < count && mon_words_compare(seen[start].key, seen[end].key) == 0)
            end++;
        tally_run(&files, seen + start, end - start);
    }
    column.counts = 2 * files.counting > total;
    column.degrees = 2 * files.degrees > total;
    column.complete = files.longest <= MON_DIRECTION_COUNT ? files.complete_sets[files.longest] : 0;
    int wanted = art->options->directions.count;
    if ((double)column.complete >= (1 - RAGGED_SHARE) * (double)total &&
        (!wanted || wanted == (int)files.longest))
        column.direction_count = (int)files.longest;
    return column;
}

static bool refuse_degrees(const mon_inventory *art, const number_column *column, mon_error *error)
{
    mon_error_set(error, MON_ERROR_SOURCE, mon_inventory_path(art, art->arena, column->sample_form),
                  (mon_mark){0}, "the directions are in degrees, which a source path cannot match");
    return MON_HINT(error, "name them by the compass (s, sw, w, ...), or number them 0 to 7");
}

static bool refuse_to_guess(const mon_inventory *art, const number_column *first,
                            const number_column *last, mon_error *error)
{
    const char *form = first->sample_form;
    const char *readings[2];
    static const char *const roles[] = {"{direction_index}", "{frame}"};
    mon_word later = first->sample;
    find_number(art->arena, form, last->place, &later);
    for (int i = 0; i < 2; i++)
        readings[i] = mon_text_format(art->arena, "%s%.*s%s", roles[i],
                                      (int)(later.start - first->sample.end), first->sample.end,
                                      roles[1 - i]);
    mon_error_set(error, MON_ERROR_USAGE, mon_inventory_path(art, art->arena, form), (mon_mark){0},
                  "either number could be the direction, and the other the frame");
    return MON_HINT(error,
                    "say which with --pattern: a path with {kind}, {clip} and either %s or %s",
                    readings[0], readings[1]);
}

// Of two numbers that could both be the direction, the one that is; NULL if nothing tells.
static const number_column *likelier_direction(mon_inventory *art, const number_column *first,
                                               const number_column *last)
{
    if (first->complete != last->complete)
        return first->complete > last->complete ? first : last;
    if (strchr(first->sample.end, '/'))
        return first;
    ptrdiff_t first_digits = first->sample.end - first->sample.start;
    ptrdiff_t last_digits = last->sample.end - last->sample.start;
    if (first_digits != last_digits)
        return first_digits < last_digits ? first : last;
    if (first->direction_count != MON_DIRECTION_COUNT ||
        last->direction_count == MON_DIRECTION_COUNT)
        return NULL;
    MON_DOUBT(art, "pattern",
              "the first number is taken for 8 directions, and the second for frames; "
              "if it is the other way round, give --directions %d",
              last->direction_count);
    return first;
}

// Whether a file is far longer than a frame, so that its one number is no frame's.
static bool holds_strip(const mon_inventory *art, const number_column *column)
{
    mon_image image;
    mon_error left_for_later;
    if (!mon_inventory_load(art, column->sample_form, &image, &left_for_later))
        return false;
    mon_size size = {image.width, image.height};
    mon_size cell = art->options->cell;
    mon_image_free(&image);
    if (cell.width)
        return (size.width == cell.width) != (size.height == cell.height);
    return mon_size_is_long(size);
}

static void blank_numbers(mon_inventory *art, int direction_place, int frame_place)
{
    art->numbers_directions = direction_place != NONE;
    art->numbers_frames = frame_place != NONE;
    for (mon_art_file *file = art->files; file < art->files + art->file_count; file++) {
        // From the start of the path, so that the places of the rest stay as they are.
        for (int place = NUMBERS - 1; place >= 0 && file->form; place--) {
            mon_word number;
            if (place != direction_place && place != frame_place)
                continue;
            if (!find_number(art->arena, file->form, place, &number)) {
                mon_inventory_ignore_file(art, file, "it is not numbered as the others are");
                break;
            }
            bool is_frame = place == frame_place;
            *(is_frame ? &file->frame : &file->direction_index) = strtol(number.start, NULL, 10);
            file->form =
                replace(art->arena, file->form, number, is_frame ? "{frame}" : "{direction_index}");
        }
    }
}

// `last` and `first` are the last two numbers that count up. Either may be NULL.
static bool assign_numbers(mon_inventory *art, const number_column *first,
                           const number_column *last, mon_error *error)
{
    const number_column *direction = NULL;
    if (!art->names_directions && first && first->direction_count && last->direction_count) {
        direction = likelier_direction(art, first, last);
        if (!direction)
            return refuse_to_guess(art, first, last, error);
    } else if (!art->names_directions && first && first->direction_count) {
        direction = first;
    } else if (!art->names_directions && last && last->direction_count) {
        direction = first || holds_strip(art, last) ? last : NULL;
    }
    const number_column *frame = direction == last ? first : last;
    blank_numbers(art, direction ? direction->place : NONE, frame ? frame->place : NONE);
    return true;
}

bool mon_adopt_assign_roles(mon_inventory *art, mon_error *error)
{
    find_named_directions(art);
    number_column columns[NUMBERS];
    const number_column *counters[NUMBERS] = {0};
    size_t count = 0;
    for (int place = 0; place < NUMBERS; place++) {
        mon_arena scratch = {0};
        columns[place] = read_column(art, &scratch, place);
        mon_arena_free(&scratch);
        if (columns[place].degrees && !art->names_directions)
            return refuse_degrees(art, &columns[place], error);
        if (columns[place].counts)
            counters[count++] = &columns[place];
    }
    return assign_numbers(art, counters[1], counters[0], error);
}
