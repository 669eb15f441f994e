#include "source/find/path_template.h"

#include <string.h>

#include "base/text.h"
#include "os/file_name.h"
#include "os/path.h"

static void add_piece(mon_arena *arena, mon_path_part *part, mon_path_piece piece)
{
    mon_path_piece *last = part->count > 0 ? &part->pieces[part->count - 1] : NULL;
    if (last && last->type == MON_PIECE_TEXT && piece.type == MON_PIECE_TEXT) {
        last->text = mon_text_format(arena, "%s%s", last->text, piece.text);
        last->folded = mon_text_format(arena, "%s%s", last->folded, piece.folded);
    } else {
        *MON_PUSH(arena, part->pieces, part->count) = piece;
    }
}

static const char *with_any_gaps(mon_arena *arena, const char *folded)
{
    char *loose = mon_text_copy(arena, folded);
    for (char *at = strchr(loose, '_'); at; at = strchr(at, '_'))
        *at = MON_ANY_GAP;
    return loose;
}

// The names of species and clips are in lower case already.
static void add_name(mon_arena *arena, mon_path_part *part, const char *name)
{
    add_piece(arena, part, (mon_path_piece){.text = name, .folded = with_any_gaps(arena, name)});
}

static void add_word(mon_arena *arena, mon_path_part *part, const char *word)
{
    add_piece(arena, part,
              (mon_path_piece){.text = word, .folded = mon_file_name_fold(arena, word)});
}

static void add_placeholder(mon_arena *arena, mon_path_part *part, mon_piece_type type,
                            const mon_asset *asset)
{
    if (type == MON_PIECE_KIND)
        add_name(arena, part, asset->species->name);
    else if (type == MON_PIECE_CLIP)
        add_name(arena, part, asset->clip->name);
    else
        add_piece(arena, part, (mon_path_piece){.type = type, .aliases = asset->source.aliases});
}

static void end_part(mon_arena *arena, mon_path_template *path, mon_path_part *part)
{
    if (part->count > 0)
        *MON_PUSH(arena, path->parts, path->count) = *part;
    *part = (mon_path_part){0};
}

static void add_text(mon_arena *arena, mon_path_template *path, mon_path_part *part,
                     const char *text)
{
    while (*text) {
        size_t length = strcspn(text, "/");
        if (length == 0) {
            end_part(arena, path, part);
            text++;
        } else {
            add_word(arena, part, mon_arena_copy(arena, text, length));
            text += length;
        }
    }
}

mon_path_template mon_path_template_of(mon_arena *arena, const mon_catalog *catalog,
                                       const mon_asset *asset)
{
    const mon_pattern *pattern = &asset->source.path;
    mon_path_template path = {.folder =
                                  mon_path_is_absolute(pattern->text) ? "/" : catalog->folder};
    mon_path_part part = {0};
    for (size_t i = 0; i < pattern->piece_count; i++) {
        mon_piece piece = pattern->pieces[i];
        if (piece.type == MON_PIECE_TEXT)
            add_text(arena, &path, &part, piece.text);
        else
            add_placeholder(arena, &part, piece.type, asset);
    }
    end_part(arena, &path, &part);
    return path;
}

mon_path_part mon_path_part_inside(mon_arena *arena, const mon_asset *asset)
{
    const mon_pattern *pattern = asset->source.name.text ? &asset->source.name : &asset->source.tag;
    mon_path_part part = {0};
    for (size_t i = 0; i < pattern->piece_count; i++) {
        if (pattern->pieces[i].type == MON_PIECE_TEXT)
            add_word(arena, &part, pattern->pieces[i].text);
        else
            add_placeholder(arena, &part, pattern->pieces[i].type, asset);
    }
    return part;
}

mon_path_template mon_path_template_plain(mon_arena *arena, const char *folder, const char *path)
{
    size_t length = strlen(folder);
    bool is_inside = strncmp(path, folder, length) == 0 && path[length] == '/';
    size_t root_length = mon_path_root_length(path);
    const char *root = root_length ? mon_arena_copy(arena, path, root_length) : ".";
    mon_path_template plain = {.folder = is_inside ? folder : root};
    mon_path_part part = {0};
    add_text(arena, &plain, &part, path + (is_inside ? length : root_length));
    end_part(arena, &plain, &part);
    return plain;
}

void mon_path_template_loosen(mon_arena *arena, mon_path_template *path)
{
    for (mon_path_part *part = path->parts; part < path->parts + path->count; part++)
        for (size_t i = 0; i < part->count; i++)
            if (part->pieces[i].type == MON_PIECE_TEXT)
                part->pieces[i].folded = with_any_gaps(arena, part->pieces[i].folded);
}

bool mon_path_part_is_dots(const mon_path_part *part)
{
    const char *literal = mon_path_part_literal(part);
    return literal && (mon_text_equal(literal, ".") || mon_text_equal(literal, ".."));
}

const char *mon_path_part_literal(const mon_path_part *part)
{
    return part->count == 1 && part->pieces[0].type == MON_PIECE_TEXT ? part->pieces[0].text : NULL;
}

static const char *spell_direction(const mon_aliases *aliases, mon_direction direction)
{
    for (size_t i = 0; aliases && i < aliases->count; i++)
        if (aliases->items[i].shows == direction)
            return aliases->items[i].text;
    return direction == MON_DIRECTION_NONE ? "{direction}" : mon_direction_names[direction];
}

static const char *spell_piece(mon_path_piece piece, mon_path_values values)
{
    switch (piece.type) {
    case MON_PIECE_DIRECTION:
        return spell_direction(piece.aliases, values.direction);
    case MON_PIECE_DIRECTION_INDEX:
        return values.direction_index ? values.direction_index : "{direction_index}";
    case MON_PIECE_FRAME:
        return values.frame ? values.frame : "{frame}";
    default:
        return piece.text;
    }
}

const char *mon_path_part_spell(mon_arena *arena, const mon_path_part *part, mon_path_values values)
{
    const char **words = MON_NEW(arena, const char *, part->count);
    for (size_t i = 0; i < part->count; i++)
        words[i] = spell_piece(part->pieces[i], values);
    return mon_text_join(arena, words, part->count, "");
}

const char *mon_path_template_spell(mon_arena *arena, const mon_path_template *path,
                                    mon_path_values values)
{
    const char *text = path->folder;
    for (size_t i = 0; i < path->count; i++)
        text = mon_path_join(arena, text, mon_path_part_spell(arena, &path->parts[i], values));
    return text;
}
