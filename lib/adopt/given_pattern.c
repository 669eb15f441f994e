// Reads the species, clip, direction and frame out of each path, by the pattern that the user gave.
// Finding sources does the reverse: it has the names, and looks for the files.
#include <stdlib.h>
#include <string.h>

#include "adopt/clip_words.h"
#include "adopt/steps.h"
#include "base/text.h"
#include "catalog/pattern.h"
#include "os/path.h"

#define ROLES (MON_PIECE_FRAME + 1)

typedef struct {
    mon_arena *scratch;
    const mon_pattern *pattern;
    bool wants_known_clip;
    const char *values[ROLES]; // by type of piece; NULL while unset
    const char **texts;        // by piece
} matcher;

static bool is_number(const char *text)
{
    return text[strspn(text, "0123456789")] == '\0';
}

static bool can_be(const matcher *match, mon_piece_type type, const char *text)
{
    const char *known = match->values[type];
    if (type == MON_PIECE_DIRECTION) {
        mon_direction direction = mon_adopt_direction_of(text);
        return direction != MON_DIRECTION_NONE &&
               (!known || direction == mon_adopt_direction_of(known));
    }
    if (known)
        return mon_words_compare(known, text) == 0;
    if (type == MON_PIECE_DIRECTION_INDEX || type == MON_PIECE_FRAME)
        return is_number(text);
    mon_words words = mon_words_of(match->scratch, text);
    return words.count &&
           (type == MON_PIECE_KIND || !match->wants_known_clip || mon_is_clip_word(words.items[0]));
}

// {kind}, {direction} and {frame} match as much text as they can, and the other placeholders as
// little. So fire_ant_walk_south_west_12 reads as it is meant.
static bool match_from(matcher *match, size_t at, const char *rest)
{
    if (at == match->pattern->piece_count)
        return *rest == '\0';
    mon_piece piece = match->pattern->pieces[at];
    if (piece.type == MON_PIECE_TEXT) {
        size_t length = strlen(piece.text);
        if (!mon_text_starts_nocase(rest, piece.text))
            return false;
        match->texts[at] = mon_arena_copy(match->scratch, rest, length);
        return match_from(match, at + 1, rest + length);
    }
    bool shortest_first = piece.type == MON_PIECE_CLIP || piece.type == MON_PIECE_DIRECTION_INDEX;
    const char *before = match->values[piece.type];
    size_t most = strcspn(rest, "/");
    for (size_t i = 0; i < most; i++) {
        size_t length = shortest_first ? i + 1 : most - i;
        const char *text = mon_arena_copy(match->scratch, rest, length);
        if (!can_be(match, piece.type, text))
            continue;
        match->values[piece.type] = match->texts[at] = text;
        if (match_from(match, at + 1, rest + length))
            return true;
        match->values[piece.type] = before;
    }
    return false;
}

static const char *keep(mon_arena *arena, const char *text)
{
    return text ? mon_text_copy(arena, text) : NULL;
}

static void take_values(mon_inventory *art, const matcher *match, mon_art_file *file)
{
    mon_arena *arena = art->arena;
    for (size_t i = 0; i < match->pattern->piece_count; i++)
        if (match->pattern->pieces[i].type >= MON_PIECE_DIRECTION)
            match->texts[i] = match->pattern->pieces[i].text;
    file->form = mon_text_join(arena, match->texts, match->pattern->piece_count, "");
    file->kind = keep(arena, match->values[MON_PIECE_KIND]);
    file->clip = keep(arena, match->values[MON_PIECE_CLIP]);
    const char *direction = match->values[MON_PIECE_DIRECTION];
    if (direction)
        mon_adopt_take_direction(art, file, direction);
    else if (match->values[MON_PIECE_DIRECTION_INDEX])
        file->direction_index = strtoll(match->values[MON_PIECE_DIRECTION_INDEX], NULL, 10);
    if (match->values[MON_PIECE_FRAME])
        file->frame = strtoll(match->values[MON_PIECE_FRAME], NULL, 10);
}

static bool match_file(mon_inventory *art, const mon_pattern *pattern, mon_art_file *file)
{
    mon_arena scratch = {0};
    matcher match = {.scratch = &scratch,
                     .pattern = pattern,
                     .wants_known_clip = true,
                     .texts = MON_NEW(&scratch, const char *, pattern->piece_count)};
    bool matched = match_from(&match, 0, file->path);
    match.wants_known_clip = false;
    matched = matched || match_from(&match, 0, file->path);
    if (matched)
        take_values(art, &match, file);
    mon_arena_free(&scratch);
    return matched;
}

// The start of the pattern, if that names the art folder, as "art/" does; otherwise NULL.
static const char *repeated_folder(const mon_inventory *art)
{
    const char *pattern = art->options->pattern;
    const char *name = mon_path_name(mon_path_absolute(art->arena, art->options->art_folder));
    const char *folder = mon_text_format(art->arena, "%s/", name);
    const char *at = strstr(pattern, folder);
    if (!at || (at > pattern && at[-1] != '/'))
        return NULL;
    return mon_arena_copy(art->arena, pattern, (size_t)(at - pattern) + strlen(folder));
}

bool mon_adopt_match_pattern(mon_inventory *art, mon_error *error)
{
    mon_pattern pattern;
    if (!mon_pattern_parse(art->arena, art->options->pattern, NULL, (mon_mark){0}, &pattern,
                           error)) {
        error->kind = MON_ERROR_USAGE;
        return false;
    }
    art->names_directions = pattern.names_direction;
    art->numbers_directions = pattern.has_direction && !pattern.names_direction;
    art->numbers_frames = pattern.has_frame;
    size_t matched = 0;
    for (mon_art_file *file = art->files; file < art->files + art->file_count; file++) {
        if (match_file(art, &pattern, file))
            matched++;
        else
            mon_inventory_ignore_file(art, file, "--pattern does not match it");
    }
    mon_adopt_drop_plain_labels(art);
    if (matched)
        return true;
    mon_error_set(error, MON_ERROR_USAGE, art->options->art_folder, (mon_mark){0},
                  "no image matches --pattern %s", art->options->pattern);
    const char *repeated = repeated_folder(art);
    return MON_HINT(
        error, "%sthe pattern starts inside the --from folder, and must match a path such as %s",
        repeated ? mon_text_format(art->arena, "leave out `%s`: ", repeated) : "",
        art->files[art->file_count / 2].path);
}
