#include "source/find/name_match.h"

#include <stdlib.h>
#include <string.h>

#include "base/sort.h"
#include "base/text.h"
#include "os/file_name.h"

typedef struct {
    const char *digits; // NULL when unset
    size_t length;
} number;

// Passed by value, so that backing out of a wrong guess undoes it.
typedef struct {
    const mon_path_piece *piece;
    const char *text;
    mon_direction direction;
    number direction_index;
    number frame;
    mon_direction_spelling spelling;
} position;

typedef struct {
    const mon_path_piece *end;
    position result;
} matcher;

static const char *key_of(mon_arena *arena, const char *folded)
{
    if (!strpbrk(folded, (const char[]){'-', ' ', MON_ANY_GAP, 0}))
        return folded;
    char *key = mon_text_copy(arena, folded);
    for (char *at = key; *at; at++)
        if (*at == MON_ANY_GAP || strchr(MON_WORD_GAPS, *at))
            *at = '_';
    return key;
}

static int compare_entries(const void *left, const void *right)
{
    const mon_entry *a = left;
    const mon_entry *b = right;
    int order = strcmp(a->key, b->key);
    if (order == 0)
        order = strcmp(a->folded, b->folded);
    return order != 0 ? order : strcmp(a->name, b->name);
}

mon_entries mon_entries_of(mon_arena *arena, mon_listing listing)
{
    mon_entry *items = MON_NEW(arena, mon_entry, listing.count);
    size_t count = 0;
    bool in_order = true;
    for (size_t i = 0; i < listing.count; i++) {
        if (mon_file_name_is_litter(listing.names[i]))
            continue;
        const char *folded = mon_file_name_fold(arena, listing.names[i]);
        items[count] = (mon_entry){listing.names[i], folded, key_of(arena, folded), i, 0};
        in_order =
            in_order && (count == 0 || compare_entries(&items[count - 1], &items[count]) < 0);
        count++;
    }
    if (!in_order)
        mon_stable_sort(items, count, sizeof *items, compare_entries);
    for (size_t i = 0; i < count; i++)
        items[i].rank = i;
    return (mon_entries){items, count, listing.lacks_links};
}

// The first entry whose key's start compares with `prefix` as `order` or more.
static size_t first_from(mon_entries entries, const char *prefix, int order)
{
    size_t length = strlen(prefix);
    size_t low = 0;
    size_t high = entries.count;
    while (low < high) {
        size_t middle = low + (high - low) / 2;
        if (strncmp(entries.items[middle].key, prefix, length) < order)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

mon_entries mon_entries_starting(mon_arena *arena, mon_entries entries, const char *folded)
{
    if (entries.count == 0)
        return entries;
    const char *prefix = key_of(arena, folded);
    size_t first = first_from(entries, prefix, 0);
    return (mon_entries){entries.items + first, first_from(entries, prefix, 1) - first,
                         entries.lacks_links};
}

static bool starts_with(const char *text, const char *piece)
{
    for (; *piece; text++, piece++)
        if (*text != *piece && !(*piece == MON_ANY_GAP && *text && strchr(MON_WORD_GAPS, *text)))
            return false;
    return true;
}

static number read_number(const char *digits, size_t length)
{
    for (; length > 1 && *digits == '0'; length--)
        digits++;
    return (number){digits, length};
}

// Each level of the recursion takes at least one byte of a file's name.
static bool match_rest(matcher *match, position at);

static bool match_after(matcher *match, position at, size_t length)
{
    at.piece++;
    at.text += length;
    return match_rest(match, at);
}

static bool match_as(matcher *match, position at, size_t length, mon_direction direction,
                     mon_direction_spelling spelling)
{
    bool agrees = at.direction == MON_DIRECTION_NONE || at.direction == direction;
    at.direction = direction;
    at.spelling = spelling;
    return agrees && match_after(match, at, length);
}

// The length of `alias` at the start of `text`, or 0. A number may have any padding.
static size_t alias_length(const char *text, const char *alias)
{
    size_t length = strlen(alias);
    if (strspn(alias, MON_DIGITS) < length)
        return strncmp(text, alias, length) == 0 ? length : 0;
    number wanted = read_number(alias, length);
    size_t zeros = strspn(text, "0");
    if (wanted.digits[0] == '0')
        return zeros;
    return strncmp(text + zeros, wanted.digits, wanted.length) == 0 ? zeros + wanted.length : 0;
}

// Where the asset's name comes after the direction, every other asset's files get this far. It is
// much cheaper to turn them away by the text that must follow than to parse a direction first.
static bool may_end_after(const matcher *match, position at, size_t length)
{
    const mon_path_piece *next = at.piece + 1;
    return next == match->end || next->type != MON_PIECE_TEXT ||
           starts_with(at.text + length, next->folded);
}

// Longest first, so that "south_west" is not taken for "south" and something else.
static bool match_direction(matcher *match, position at)
{
    const mon_aliases *aliases = at.piece->aliases;
    size_t longest = MON_MIN(strlen(at.text), MON_LONGEST_DIRECTION);
    for (size_t i = 0; aliases && i < aliases->count; i++) {
        size_t length = alias_length(at.text, aliases->items[i].folded);
        if (length && match_as(match, at, length, aliases->items[i].shows, MON_BY_ALIAS))
            return true;
    }
    for (size_t length = longest; length > 0; length--) {
        if (!may_end_after(match, at, length))
            continue;
        mon_direction by_compass = mon_direction_parse(at.text, length);
        bool is_compass = by_compass != MON_DIRECTION_NONE;
        mon_direction label = is_compass ? by_compass : mon_direction_parse_screen(at.text, length);
        if (label != MON_DIRECTION_NONE &&
            match_as(match, at, length, aliases ? aliases->compass[label] : label,
                     is_compass ? MON_BY_COMPASS : MON_BY_SCREEN))
            return true;
    }
    return false;
}

// A number that was seen before has one reading, however it is padded here. So only two pieces
// ever try several lengths, and no pattern makes the search exponential.
static bool match_known_number(matcher *match, position at, number known)
{
    size_t zeros = strspn(at.text, "0");
    if (known.digits[0] == '0')
        return zeros > 0 && match_after(match, at, zeros);
    return strncmp(at.text + zeros, known.digits, known.length) == 0 &&
           match_after(match, at, zeros + known.length);
}

// Where two numbers touch, the direction's takes as few digits as it can and the frame's as many.
static bool match_number(matcher *match, position at)
{
    bool is_frame = at.piece->type == MON_PIECE_FRAME;
    number *value = is_frame ? &at.frame : &at.direction_index;
    if (value->digits)
        return match_known_number(match, at, *value);
    size_t run = strspn(at.text, MON_DIGITS);
    for (size_t i = 0; i < run; i++) {
        size_t length = is_frame ? run - i : i + 1;
        *value = read_number(at.text, length);
        if (match_after(match, at, length))
            return true;
    }
    return false;
}

static bool match_rest(matcher *match, position at)
{
    if (at.piece == match->end) {
        match->result = at;
        return *at.text == '\0';
    }
    if (at.piece->type == MON_PIECE_DIRECTION)
        return match_direction(match, at);
    if (at.piece->type != MON_PIECE_TEXT)
        return match_number(match, at);
    return starts_with(at.text, at.piece->folded) &&
           match_after(match, at, strlen(at.piece->folded));
}

// Turns most names away cheaply where the asset's name comes last, as in {frame}_{kind}.png.
static bool ends_alike(const mon_path_part *part, const char *name)
{
    mon_path_piece last = part->pieces[part->count - 1];
    if (last.type != MON_PIECE_TEXT)
        return true;
    size_t length = strlen(name);
    size_t suffix = strlen(last.folded);
    return length >= suffix && starts_with(name + length - suffix, last.folded);
}

static number number_of(const char *digits)
{
    return (number){digits, digits ? strlen(digits) : 0};
}

static const char *digits_of(mon_arena *arena, number value)
{
    return value.digits ? mon_arena_copy(arena, value.digits, value.length) : NULL;
}

bool mon_name_match(mon_arena *arena, const mon_path_part *part, const char *name,
                    mon_path_values *values)
{
    return !mon_file_name_is_litter(name) &&
           mon_name_match_folded(arena, part, mon_file_name_fold(arena, name), values);
}

bool mon_name_match_folded(mon_arena *arena, const mon_path_part *part, const char *folded,
                           mon_path_values *values)
{
    if (!ends_alike(part, folded))
        return false;
    matcher match = {.end = part->pieces + part->count};
    position start = {part->pieces,
                      folded,
                      values->direction,
                      number_of(values->direction_index),
                      number_of(values->frame),
                      values->spelling};
    if (!match_rest(&match, start))
        return false;
    values->direction = match.result.direction;
    values->spelling = match.result.spelling;
    values->direction_index = digits_of(arena, match.result.direction_index);
    values->frame = digits_of(arena, match.result.frame);
    return true;
}
