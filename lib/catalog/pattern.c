#include "catalog/pattern.h"

#include <string.h>

#include "base/text.h"

static const char *const placeholders[] = {
    [MON_PIECE_TEXT] = "",
    [MON_PIECE_KIND] = "{kind}",
    [MON_PIECE_CLIP] = "{clip}",
    [MON_PIECE_DIRECTION] = "{direction}",
    [MON_PIECE_DIRECTION_INDEX] = "{direction_index}",
    [MON_PIECE_FRAME] = "{frame}",
};

static mon_piece_type placeholder_type(const char *word)
{
    for (size_t type = MON_PIECE_KIND; type < MON_COUNT_OF(placeholders); type++)
        if (mon_text_equal(word, placeholders[type]))
            return (mon_piece_type)type;
    return MON_PIECE_TEXT;
}

static bool hint_at_placeholder(mon_arena *arena, const char *word, mon_error *error)
{
    const char *const *known = placeholders + MON_PIECE_KIND;
    size_t count = MON_COUNT_OF(placeholders) - MON_PIECE_KIND;
    if (mon_text_starts_nocase(word, "{frame:"))
        return MON_HINT(error, "write {frame}: it matches any number, padded or not");
    const char *nearest = mon_text_nearest(word, known, count);
    if (nearest)
        return MON_HINT(error, "did you mean %s?", nearest);
    return MON_HINT(error, "the placeholders are %s", mon_text_join(arena, known, count, ", "));
}

// The length of the text or placeholder that `rest` starts with, or 0 at a brace with no partner.
static size_t piece_length(const char *rest)
{
    if (*rest != '{')
        return strcspn(rest, "{}");
    size_t end = 1 + strcspn(rest + 1, "{}");
    return rest[end] == '}' ? end + 1 : 0;
}

bool mon_pattern_parse(mon_arena *arena, const char *text, const char *file, mon_mark mark,
                       mon_pattern *pattern, mon_error *error)
{
    *pattern = (mon_pattern){.text = mon_text_copy(arena, text), .mark = mark};
    if (!*text || mon_text_ends_nocase(text, "/")) {
        mon_error_set(error, MON_ERROR_CATALOG, file, mark, "the path '%s' names no file",
                      mon_text_printable(arena, text));
        return MON_HINT(error, "end it with the image's name, as in \"art/{kind}/{clip}.png\"");
    }

    mon_piece *pieces = NULL;
    for (const char *rest = text; *rest;) {
        size_t length = piece_length(rest);
        if (length == 0) {
            mon_error_set(error, MON_ERROR_CATALOG, file, mark, "unmatched '%c' in '%s'", *rest,
                          mon_text_printable(arena, text));
            return MON_HINT(error, "braces go around a placeholder, as in {kind}");
        }
        const char *word = mon_arena_copy(arena, rest, length);
        mon_piece_type type = placeholder_type(word);
        if (*word == '{' && type == MON_PIECE_TEXT) {
            mon_error_set(error, MON_ERROR_CATALOG, file, mark, "unknown placeholder %s in '%s'",
                          mon_text_printable(arena, word), mon_text_printable(arena, text));
            return hint_at_placeholder(arena, word, error);
        }
        *MON_PUSH(arena, pieces, pattern->piece_count) = (mon_piece){type, word};
        pattern->has_direction |= type == MON_PIECE_DIRECTION || type == MON_PIECE_DIRECTION_INDEX;
        pattern->names_direction |= type == MON_PIECE_DIRECTION;
        pattern->has_frame |= type == MON_PIECE_FRAME;
        rest += length;
    }
    pattern->pieces = pieces;
    return true;
}
