#include "pack/name_match.h"

#include <string.h>

#define LONGEST_DIRECTION (sizeof "south_west" - 1)

typedef struct {
    const char *digits; // NULL when unset
    size_t length;
} number;

// Passed by value, so that backing out of a wrong guess undoes it.
typedef struct {
    const mon_piece *piece;
    const char *text;
    mon_direction direction;
    number direction_index;
    number frame;
} position;

typedef struct {
    const mon_piece *end;
    position result;
} matcher;

// The first name whose start compares with `prefix` as `order` or more.
static size_t first_from(mon_listing listing, const char *prefix, int order)
{
    size_t length = strlen(prefix);
    size_t low = 0;
    size_t high = listing.count;
    while (low < high) {
        size_t middle = low + (high - low) / 2;
        if (strncmp(listing.names[middle], prefix, length) < order)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

mon_listing mon_name_candidates(const mon_path_part *part, mon_listing listing)
{
    if (listing.count == 0 || part->pieces[0].type != MON_PIECE_TEXT)
        return listing;
    size_t first = first_from(listing, part->pieces[0].text, 0);
    size_t end = first_from(listing, part->pieces[0].text, 1);
    return (mon_listing){listing.names + first, end - first};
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

// Longest first, so that "south_west" is not taken for "south" and something else.
static bool match_direction(matcher *match, position at)
{
    mon_direction known = at.direction;
    for (size_t length = MON_MIN(strlen(at.text), LONGEST_DIRECTION); length > 0; length--) {
        at.direction = mon_direction_parse(at.text, length);
        if (at.direction != MON_DIRECTION_NONE &&
            (known == MON_DIRECTION_NONE || known == at.direction) &&
            match_after(match, at, length))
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
    size_t length = strlen(at.piece->text);
    return strncmp(at.text, at.piece->text, length) == 0 && match_after(match, at, length);
}

// Turns most names away cheaply where the asset's name comes last, as in {frame}_{kind}.png.
static bool ends_alike(const mon_path_part *part, const char *name)
{
    mon_piece last = part->pieces[part->count - 1];
    if (last.type != MON_PIECE_TEXT)
        return true;
    size_t length = strlen(name);
    size_t suffix = strlen(last.text);
    return length >= suffix && strcmp(name + length - suffix, last.text) == 0;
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
    if (!ends_alike(part, name))
        return false;
    matcher match = {.end = part->pieces + part->count};
    position start = {part->pieces, name, values->direction, number_of(values->direction_index),
                      number_of(values->frame)};
    if (!match_rest(&match, start))
        return false;
    values->direction = match.result.direction;
    values->direction_index = digits_of(arena, match.result.direction_index);
    values->frame = digits_of(arena, match.result.frame);
    return true;
}
