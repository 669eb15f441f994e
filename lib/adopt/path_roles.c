// Finds the numbers that are the direction and the frame in each path. A number's role is guessed
// from the files whose paths differ in that number alone, its siblings. Among them a frame or a
// direction counts up, and the 247 of droid_247 does not.
#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "adopt/clip_words.h"
#include "adopt/gutters.h"
#include "adopt/steps.h"
#include "base/sort.h"
#include "base/text.h"
#include "os/path.h"

// How many numbers are looked at, from the end of a path. Any before them are parts of names.
#define NUMBERS 3
#define NONE (-1)
// If more than this share of the files lack a direction, the number is taken for a frame's.
#define RAGGED_SHARE 0.3

typedef struct {
    const char *key; // the file's form, without this number
    long long value;
} path_number;

// What one place in the paths holds, over all the files.
typedef struct {
    int place;
    bool counts;
    bool degrees;
    bool constant;       // no file has a sibling
    int apparent_count;  // how many directions it would number; 0 if it cannot be that
    int direction_count; // the same, but 0 if --directions gives another number
    size_t complete;     // files whose siblings have every one of those
    mon_word sample;
    const mon_art_file *sample_file;
} number_column;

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

// Whether the numbers cover at least half a circle, in steps of 45 or 60 degrees, or of a part of
// 45.
static bool are_degrees(const path_number *run, size_t count)
{
    size_t eighths = 0;
    size_t sixths = 0;
    for (size_t i = 0; i < count; i++) {
        eighths += run[i].value % 45 == 0;
        sixths += run[i].value % 60 == run[0].value && run[0].value % 30 == 0;
    }
    long long last = run[count - 1].value;
    return count >= 3 && last <= 360 && last - run[0].value >= 180 &&
           (eighths == count || (count == 6 && sixths == count) ||
            (eighths == MON_DIRECTION_COUNT && count <= 32));
}

// `run` is one set of siblings, in order. A clip may have one frame, or lack a few.
static void tally_run(tally *files, const path_number *run, size_t count, int given_directions)
{
    long long span = run[count - 1].value - run[0].value;
    bool from_start = run[0].value <= 1;
    files->degrees += are_degrees(run, count) ? count : 0;
    if (span / 2 < (long long)count && (count > 1 || from_start))
        files->counting += count;
    if (from_start && span == (long long)count - 1 && count >= 4 && count <= MON_DIRECTION_COUNT &&
        ((int)count == given_directions || mon_adopt_usual_directions((int)count).count))
        files->complete_sets[count] += count;
    files->longest = MON_MAX(files->longest, count);
}

// Whether the number is the whole name of a file or a folder.
static bool stands_alone(const char *form, mon_word number)
{
    return (number.start == form || number.start[-1] == '/') &&
           (*number.end == '/' || number.end == strrchr(form, '.'));
}

// Frames may be numbered on from one folder to the next, so that no file has siblings in the other
// folders. The folders themselves are compared then.
static bool has_degree_folders(const mon_inventory *art, mon_arena *scratch, int place)
{
    bool seen[361] = {0};
    size_t named = 0;
    for (const mon_art_file *file = art->files; file < art->files + art->file_count; file++) {
        mon_word number;
        if (!file->form || !find_number(scratch, file->form, place, &number) ||
            *number.end != '/' || !stands_alone(file->form, number))
            continue;
        long long angle = strtoll(number.start, NULL, 10);
        if (angle >= (long long)MON_COUNT_OF(seen))
            return false;
        seen[angle] = true;
        named++;
    }
    path_number *angles = NULL;
    size_t count = 0;
    for (size_t angle = 0; angle < MON_COUNT_OF(seen); angle++)
        if (seen[angle])
            MON_PUSH(scratch, angles, count)->value = (long long)angle;
    return count && 2 * named > art->file_count && are_degrees(angles, count);
}

static number_column read_column(const mon_inventory *art, mon_arena *scratch, int place)
{
    number_column column = {.place = place};
    path_number *seen = MON_NEW(scratch, path_number, art->file_count);
    size_t count = 0;
    size_t total = 0;
    size_t alone = 0;
    for (const mon_art_file *file = art->files; file < art->files + art->file_count; file++) {
        mon_word number;
        total += file->form != NULL;
        if (!file->form || !find_number(scratch, file->form, place, &number))
            continue;
        const char *key = mon_word_replace(scratch, file->form, number, "#");
        seen[count++] = (path_number){mon_text_format(scratch, "%d%s", file->direction, key),
                                      strtoll(number.start, NULL, 10)};
        alone += *number.end == '.' && stands_alone(file->form, number);
        column.sample = number;
        column.sample_file = file;
    }
    mon_stable_sort(seen, count, sizeof *seen, compare_path_numbers);
    tally files = {0};
    for (size_t start = 0, end = 0; start < count; start = end) {
        while (end < count && mon_words_compare(seen[start].key, seen[end].key) == 0)
            end++;
        tally_run(&files, seen + start, end - start, art->options->directions.count);
    }
    // In walk/sw/0015.png the number can only be a frame's, however it counts.
    column.counts = 2 * files.counting > total || (art->names_directions && 2 * alone > total);
    column.degrees = 2 * files.degrees > total || has_degree_folders(art, scratch, place);
    column.constant = files.longest == 1;
    column.complete = files.longest <= MON_DIRECTION_COUNT ? files.complete_sets[files.longest] : 0;
    int wanted = art->options->directions.count;
    if ((double)column.complete >= (1 - RAGGED_SHARE) * (double)total)
        column.apparent_count = (int)files.longest;
    if (!wanted || wanted == column.apparent_count)
        column.direction_count = column.apparent_count;
    return column;
}

// Assumes the commonest convention, 0 for east and counterclockwise. mon_adopt_orient() corrects
// that from the pixels.
static void take_degrees(mon_inventory *art, int place)
{
    art->names_directions = art->in_degrees = true;
    long long least_error[MON_DIRECTION_COUNT] = {0};
    for (int pass = 0; pass < 2; pass++) {
        for (mon_art_file *file = art->files; file < art->files + art->file_count; file++) {
            mon_word number;
            bool found = find_number(art->arena, file->form, place, &number);
            long long angle = found ? strtoll(number.start, NULL, 10) : 0;
            if (!found || angle > 360) {
                if (pass)
                    mon_adopt_lacks_direction(art, file);
                continue;
            }
            long long steps = (angle + 22) / 45;
            mon_direction direction = mon_direction_turn(MON_E, (int)-steps);
            long long off = llabs(angle - 45 * steps);
            if (!art->labels[direction] || off < least_error[direction]) {
                art->labels[direction] = mon_text_format(art->arena, "%lld", angle);
                least_error[direction] = off;
            }
            if (pass && off > least_error[direction]) {
                mon_inventory_ignore_file(art, file, "it lies between two of the 8 directions");
            } else if (pass) {
                file->direction = direction;
                file->form = mon_word_replace(art->arena, file->form, number, "{direction}");
            }
        }
    }
}

static bool refuse_to_guess(const mon_inventory *art, const number_column *first,
                            const number_column *last, mon_error *error)
{
    const char *form = first->sample_file->form;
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
              "the first number in each name is assumed to count 8 directions, and the second to "
              "count frames; if it is the other way round, give --directions %d",
              last->direction_count);
    return first;
}

// Whether a file holds several frames, so that the number in its name cannot be a frame number.
static bool holds_strip(const mon_inventory *art, const number_column *column)
{
    if (art->format != MON_SOURCE_IMAGE)
        return column->sample_file->frame_count > 1;
    mon_image image;
    mon_error left_for_later;
    if (!mon_inventory_load(art, column->sample_file, &image, &left_for_later))
        return false;
    mon_size size = {image.width, image.height};
    mon_size cell = art->options->cell;
    mon_gutters gutters = mon_gutters_new(size);
    mon_gutters_add(&gutters, &image, mon_catalog_defaults.alpha_threshold);
    mon_size cells = mon_gutters_count(&gutters);
    mon_gutters_free(&gutters);
    mon_image_free(&image);
    if (cells.width * cells.height >= 4)
        return true;
    if (cell.width)
        return (size.width == cell.width) != (size.height == cell.height) ||
               (column->constant && size.width > cell.width && size.width % cell.width == 0 &&
                size.height % cell.height == 0);
    return mon_size_is_long(size);
}

static bool is_wide(const mon_inventory *art, const mon_art_file *file)
{
    mon_size size = mon_inventory_size(art, file);
    return size.width > size.height && mon_size_is_long(size);
}

// Numbers in the names of tags, as in attack2, are not frame numbers.
static bool holds_clips(const mon_inventory *art)
{
    for (size_t i = 0; i < art->file_count; i++)
        if (art->files[i].frame_count > 1)
            return true;
    return false;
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
                // A clip of one frame needs no number.
                if (!art->names_directions)
                    mon_inventory_ignore_file(art, file, "it is not numbered as the others are");
                break;
            }
            bool is_frame = place == frame_place;
            *(is_frame ? &file->frame : &file->direction_index) = strtoll(number.start, NULL, 10);
            file->form = mon_word_replace(art->arena, file->form, number,
                                          is_frame ? "{frame}" : "{direction_index}");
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
    if (!art->names_directions && first && !direction)
        art->apparent_directions =
            first->apparent_count ? first->apparent_count : last->apparent_count;
    if (first && direction == last && art->options->lists_directions && first->apparent_count &&
        !first->direction_count)
        MON_DOUBT(
            art, "pattern",
            "--directions lists %d directions, so the second number in each name is assumed to "
            "be the direction; if the first number is the direction, list all %d",
            last->apparent_count, first->apparent_count);
    const number_column *frame = direction == last ? first : last;
    // Strips called Attack1.png and Attack2.png are two clips.
    bool may_be_name = frame && (frame->constant || (!art->names_directions && !direction &&
                                                     is_wide(art, frame->sample_file)));
    if (frame && (holds_clips(art) || (may_be_name && holds_strip(art, frame))))
        frame = NULL;
    blank_numbers(art, direction ? direction->place : NONE, frame ? frame->place : NONE);
    return true;
}

static void read_columns(const mon_inventory *art, number_column columns[NUMBERS])
{
    for (int place = 0; place < NUMBERS; place++) {
        mon_arena scratch = {0};
        columns[place] = read_column(art, &scratch, place);
        mon_arena_free(&scratch);
    }
}

// As in POSSA1.png or POSSA2A8.png: four characters, then a frame's letter and a rotation.
static bool is_lump(const char *name, char frame)
{
    size_t length = strcspn(name, ".");
    return (length == 6 || length == 8) && tolower((unsigned char)name[4]) == frame &&
           isdigit((unsigned char)name[5]);
}

// Doom's names would pass for a species to each letter, with its rotations as frames.
static bool check_no_lumps(const mon_inventory *art, mon_error *error)
{
    for (size_t i = 1; i < art->file_count; i++) {
        const char *before = mon_path_name(art->files[i - 1].path);
        const char *name = mon_path_name(art->files[i].path);
        if (!is_lump(before, 'a') || !is_lump(name, 'b') || strncmp(before, name, 4) != 0)
            continue;
        mon_error_set(error, MON_ERROR_USAGE,
                      mon_inventory_path(art, art->arena, art->files[i].path), (mon_mark){0},
                      "the files are named like Doom's sprite lumps: the names do not say which "
                      "clip a frame belongs to, and a catalog cannot count frames by letter");
        return MON_HINT(error,
                        "copy them to names such as zombie/walk_sw_0.png; rotations 1 to 8 are s, "
                        "sw, w, nw, n, ne, e, se, and a file such as A2A8 needs only the sw copy");
    }
    return true;
}

bool mon_adopt_assign_roles(mon_inventory *art, mon_error *error)
{
    if (!art->names_directions && !check_no_lumps(art, error))
        return false;
    number_column columns[NUMBERS];
    read_columns(art, columns);
    for (int place = 0; place < NUMBERS && !art->names_directions; place++) {
        if (columns[place].degrees) {
            take_degrees(art, place);
            read_columns(art, columns);
        }
    }
    const number_column *counters[NUMBERS] = {0};
    size_t count = 0;
    for (int place = 0; place < NUMBERS; place++)
        if (columns[place].counts)
            counters[count++] = &columns[place];
    return assign_numbers(art, counters[1], counters[0], error);
}
