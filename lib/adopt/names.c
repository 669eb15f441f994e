// A form's words fall into phrases, which end at each '/' and placeholder. The phrases at one
// position in all the forms make a column, and a column holds species, clips, both or neither.
#include <string.h>

#include "adopt/clip_words.h"
#include "adopt/steps.h"
#include "base/text.h"
#include "os/path.h"

static const char filler[] = "frame frames dir direction sheet sheets spritesheet strip strips spr "
                             "sprite sprites anim anims animation animations img png "
                             "aseprite ase json atlas export exports renders ";

typedef struct {
    mon_words *phrases;
    size_t count;
} row;

typedef struct {
    mon_inventory *art;
    row *rows; // by series
    size_t width;
} table;

// Such as the "f" of f{frame}.
static bool is_filler(mon_word word)
{
    return mon_word_is_among(word, filler) || (mon_word_is_among(word, "d f ") && *word.end == '{');
}

// How many words at its end give a size or a count: 48x56, or GameMaker's strip8.
static size_t final_measure(mon_words phrase)
{
    const mon_word *end = phrase.items + phrase.count;
    if (phrase.count < 3 || !end[-1].is_number)
        return 0;
    if (mon_word_is_among(end[-2], "strip "))
        return 2;
    return phrase.count > 3 && end[-3].is_number && mon_word_is_among(end[-2], "x ") ? 3 : 0;
}

static mon_words trimmed(mon_words phrase)
{
    phrase.count -= final_measure(phrase);
    while (phrase.count && is_filler(phrase.items[0]))
        phrase = mon_words_slice(phrase, 1, phrase.count);
    while (phrase.count && is_filler(phrase.items[phrase.count - 1]))
        phrase.count--;
    return phrase;
}

// Whether every path ends in the same number, which stands apart: a scale or a version.
static bool ends_in_one_number(const mon_inventory *art)
{
    mon_words first = {0};
    for (size_t i = 0; i < art->series_count; i++) {
        mon_words words = mon_words_of_path(art->arena, art->series[i].form);
        if (words.count < 2)
            return false;
        const mon_word *last = &words.items[words.count - 1];
        first = i ? first : (mon_words){last, 1};
        if (!last->is_number || last[-1].end == last->start || *last->end != '.' ||
            !mon_words_have(words, words.count - 1, first))
            return false;
    }
    return art->series_count > 1;
}

static row row_of(mon_arena *arena, const char *form, bool without_last)
{
    mon_words words = mon_words_of_path(arena, form);
    words.count -= without_last;
    row phrases = {MON_NEW(arena, mon_words, words.count), 0};
    for (size_t start = 0, end = 1; end <= words.count; end++) {
        const char *gap = words.items[end - 1].end;
        if (end < words.count && gap + strcspn(gap, "/{") >= words.items[end].start)
            continue;
        mon_words phrase = trimmed(mon_words_slice(words, start, end));
        if (phrase.count)
            phrases.phrases[phrases.count++] = phrase;
        start = end;
    }
    return phrases;
}

// Keeps only the series whose paths have the most common number of phrases.
static table table_of(mon_inventory *art)
{
    bool numbered = ends_in_one_number(art);
    table names = {art, MON_NEW(art->arena, row, art->series_count), 0};
    const char **widths = MON_NEW(art->arena, const char *, art->series_count);
    for (size_t i = 0; i < art->series_count; i++) {
        names.rows[i] = row_of(art->arena, art->series[i].form, numbered);
        widths[i] = mon_text_format(art->arena, "%zu", names.rows[i].count);
    }
    const char *usual = mon_commonest_text(widths, art->series_count);
    for (size_t i = 0, kept = 0; i < art->series_count; i++) {
        row phrases = names.rows[i];
        if (mon_text_equal(usual, mon_text_format(art->arena, "%zu", phrases.count))) {
            names.rows[kept++] = phrases;
            names.width = phrases.count;
        } else {
            mon_inventory_ignore_series(art, &art->series[i],
                                        "its path does not follow the pattern of the other files");
        }
    }
    mon_inventory_compact(art);
    return names;
}

static mon_words without(mon_words phrase, mon_words part)
{
    if (mon_words_have(phrase, 0, part))
        return mon_words_slice(phrase, part.count, phrase.count);
    if (phrase.count > part.count && mon_words_have(phrase, phrase.count - part.count, part))
        phrase.count -= part.count;
    return phrase;
}

// Drops a word that repeats an earlier phrase, as in goblin/goblin_walk. It stays unless most rows
// have such a repeat, so death/death_knight keeps its name.
static void drop_repeat(table *names, size_t earlier, size_t later)
{
    size_t count = names->art->series_count;
    size_t repeating = 0;
    for (const row *r = names->rows; r < names->rows + count; r++)
        repeating +=
            without(r->phrases[later], r->phrases[earlier]).count < r->phrases[later].count;
    for (row *r = names->rows; r < names->rows + count && 2 * repeating > count; r++)
        r->phrases[later] = without(r->phrases[later], r->phrases[earlier]);
}

static bool is_same(mon_words a, mon_words b)
{
    return a.count == b.count && mon_words_have(a, 0, b);
}

static bool varies(const table *names, size_t column)
{
    mon_words first = names->rows[0].phrases[column];
    for (const row *r = names->rows; r < names->rows + names->art->series_count; r++)
        if (!is_same(r->phrases[column], first))
            return true;
    return false;
}

static bool repeats(const table *names, size_t column)
{
    for (const row *r = names->rows; r < names->rows + names->art->series_count; r++)
        for (const row *other = names->rows; other < r; other++)
            if (is_same(r->phrases[column], other->phrases[column]))
                return true;
    return false;
}

// The position of the clip word that ends the phrase, as in walk or attack2; else its length.
static size_t final_clip_word(mon_words phrase)
{
    size_t end = phrase.count - (phrase.count && phrase.items[phrase.count - 1].is_number);
    return end && mon_is_clip_word(phrase.items[end - 1]) ? end - 1 : phrase.count;
}

typedef struct {
    size_t bare, leading, trailing, any; // rows, by where they have a clip word
} clip_tally;

static clip_tally tally_clips(const table *names, size_t column)
{
    clip_tally rows = {0};
    for (const row *r = names->rows; r < names->rows + names->art->series_count; r++) {
        mon_words phrase = r->phrases[column];
        if (!phrase.count)
            continue;
        size_t last = final_clip_word(phrase);
        rows.bare += last == 0;
        rows.leading += last != 0 && mon_is_clip_word(phrase.items[0]);
        rows.trailing += last != 0 && last < phrase.count;
        rows.any += mon_clip_sense_of(mon_words_text(names->art->arena, phrase)).known;
    }
    return rows;
}

// The column that is most like clips, or `width` if none is.
static size_t find_clip_column(const table *names)
{
    size_t best = names->width;
    size_t most = 0;
    for (size_t column = 0; column < names->width; column++) {
        clip_tally rows = tally_clips(names, column);
        size_t score = (rows.any + rows.bare) * (varies(names, column) ? 4 : 1);
        if (score && score >= most) {
            best = column;
            most = score;
        }
    }
    return best;
}

// A number alone, or a size such as 64x64, names nothing.
static bool has_name(mon_words phrase)
{
    for (size_t i = 0; i < phrase.count; i++)
        if (!phrase.items[i].is_number && !mon_word_is_among(phrase.items[i], "x px v "))
            return true;
    return false;
}

// The last column but `taken` that varies, or that does not; `width` if there is none.
static size_t find_column(const table *names, size_t taken, bool varying)
{
    for (size_t column = names->width; column-- > 0;)
        if (column != taken && varies(names, column) == varying &&
            (varying || has_name(names->rows[0].phrases[column])))
            return column;
    return names->width;
}

// The species, if one clip word and nothing else lies between it and the end of the phrase.
static mon_words plain_species(mon_words phrase, bool clip_first)
{
    if (!clip_first)
        return mon_words_slice(phrase, 0, final_clip_word(phrase) % MON_MAX(phrase.count, 1));
    if (phrase.count < 2 || !mon_is_clip_word(phrase.items[0]))
        return mon_words_slice(phrase, 0, 0);
    return mon_words_slice(phrase, phrase.count > 2 && phrase.items[1].is_number ? 2 : 1,
                           phrase.count);
}

static mon_words species_part(mon_words phrase, size_t length, bool clip_first)
{
    return clip_first ? mon_words_slice(phrase, phrase.count - length, phrase.count)
                      : mon_words_slice(phrase, 0, length);
}

// How many of the phrase's words name the species. It takes the longest name that is clearly the
// species of two rows. So goblin_walk and goblin_hit make goblin_heavy_attack a goblin's, and
// skeleton_archer can be a species beside skeleton.
static size_t species_length(const mon_words *plain, size_t count, mon_words phrase,
                             bool clip_first)
{
    size_t seen_once = 0;
    for (size_t length = phrase.count - 1; length > 0; length--) {
        mon_words species = species_part(phrase, length, clip_first);
        size_t rows = 0;
        for (size_t i = 0; i < count && rows < 2; i++)
            rows += is_same(plain[i], species);
        if (rows == 2)
            return length;
        seen_once = rows ? length : seen_once;
    }
    for (size_t i = 1; i < phrase.count && !seen_once && !clip_first; i++)
        if (mon_is_clip_word(phrase.items[i]))
            return i;
    return seen_once ? seen_once : phrase.count - 1;
}

static void split_column(const table *names, size_t column, bool clip_first)
{
    mon_inventory *art = names->art;
    mon_words *plain = MON_NEW(art->arena, mon_words, art->series_count);
    for (size_t i = 0; i < art->series_count; i++)
        plain[i] = plain_species(names->rows[i].phrases[column], clip_first);
    for (size_t i = 0; i < art->series_count; i++) {
        mon_words phrase = names->rows[i].phrases[column];
        mon_art_series *series = &art->series[i];
        if (phrase.count < 2) {
            mon_inventory_ignore_series(art, series,
                                        "its name does not have both a species and a clip");
            continue;
        }
        size_t length = species_length(plain, art->series_count, phrase, clip_first);
        series->kind_text = mon_words_text(art->arena, species_part(phrase, length, clip_first));
        series->clip_text =
            mon_words_text(art->arena, species_part(phrase, phrase.count - length, !clip_first));
    }
    mon_inventory_compact(art);
}

static void take_columns(const table *names, size_t kind, size_t clip)
{
    mon_inventory *art = names->art;
    for (size_t i = 0; i < art->series_count; i++) {
        const mon_words *phrases = names->rows[i].phrases;
        if (kind < names->width && phrases[kind].count)
            art->series[i].kind_text = mon_words_text(art->arena, phrases[kind]);
        if (clip < names->width && phrases[clip].count)
            art->series[i].clip_text = mon_words_text(art->arena, phrases[clip]);
    }
}

static bool contains(mon_words phrase, mon_words part)
{
    for (size_t at = 0; at < phrase.count && part.count; at++)
        if (mon_words_have(phrase, at, part))
            return true;
    return false;
}

// Whether two rows agree in `column` and differ in `other`.
static bool is_divided_by(const table *names, size_t column, size_t other)
{
    for (const row *r = names->rows; r < names->rows + names->art->series_count; r++)
        for (const row *before = names->rows; before < r; before++)
            if (is_same(r->phrases[column], before->phrases[column]) &&
                !is_same(r->phrases[other], before->phrases[other]))
                return true;
    return false;
}

// The clip's phrase without the species' name, or without the first words of that name.
static mon_words without_species(mon_words clip, mon_words species)
{
    for (; species.count && !mon_is_clip_word(species.items[0]); species.count--) {
        mon_words rest = without(clip, species);
        if (rest.count < clip.count && has_name(rest))
            return rest;
    }
    return clip;
}

// Beside orc/walk, zombie/zombie_walk is a walk too, if all the zombie's clips repeat its name.
static void drop_species_from_clips(const table *names, size_t kind, size_t clip)
{
    mon_inventory *art = names->art;
    for (size_t i = 0; i < art->series_count && kind < names->width; i++) {
        const mon_words *own = names->rows[i].phrases;
        bool repeated = true;
        for (const row *r = names->rows; r < names->rows + art->series_count && repeated; r++)
            repeated = !is_same(r->phrases[kind], own[kind]) ||
                       without_species(r->phrases[clip], own[kind]).count < r->phrases[clip].count;
        if (repeated)
            art->series[i].clip_text =
                mon_words_text(art->arena, without_species(own[clip], own[kind]));
    }
}

// In herder/as_herder0/walk, the second folder only repeats the first. Beside orc/red/walk and
// imp/red/walk, it takes both to name a species.
static void take_species_and_clips(const table *names, size_t kind, size_t clip)
{
    mon_inventory *art = names->art;
    take_columns(names, kind, clip);
    drop_species_from_clips(names, kind, clip);
    for (size_t outer = kind % names->width; outer-- > 0;) {
        bool echoes = outer != clip && !is_divided_by(names, outer, kind);
        for (const row *r = names->rows; r < names->rows + art->series_count && echoes; r++)
            echoes = has_name(r->phrases[outer]) &&
                     (contains(r->phrases[kind], r->phrases[outer]) || !has_name(r->phrases[kind]));
        if (echoes) {
            take_columns(names, outer, clip);
            return;
        }
        if (outer == clip || !is_divided_by(names, kind, outer))
            continue;
        for (size_t i = 0; i < art->series_count; i++)
            art->series[i].kind_text = mon_text_format(
                art->arena, "%s %s", mon_words_text(art->arena, names->rows[i].phrases[outer]),
                mon_words_text(art->arena, names->rows[i].phrases[kind]));
        return;
    }
}

// Whether two phrases end in the same word, as goblin_lurk and orc_lurk do.
static bool shares_endings(const table *names, size_t column)
{
    for (size_t i = 1; i < names->art->series_count; i++) {
        mon_words phrase = names->rows[i].phrases[column];
        for (size_t other = 0; other < i && phrase.count > 1; other++) {
            mon_words earlier = names->rows[other].phrases[column];
            if (earlier.count > 1 &&
                mon_words_have(earlier, earlier.count - 1, species_part(phrase, 1, true)))
                return true;
        }
    }
    return false;
}

// For an Aseprite file or an atlas, an example of a pattern that reads its tags as clips.
static const char *example_for_tags(const mon_inventory *art)
{
    const mon_art_file *file = art->series->files;
    if (!file->part_key || !mon_text_equal(file->part_key, "tag"))
        return "";
    const char *container =
        mon_arena_copy(art->arena, file->path, mon_container_length(file->path));
    const char *extension = strrchr(container, '.');
    return mon_text_format(art->arena, ", such as --pattern \"%.*s{kind}%s/{clip}%s\"",
                           (int)(mon_path_name(container) - container), container,
                           extension ? extension : "", art->names_directions ? "_{direction}" : "");
}

static bool read_without_clip_words(const table *names, mon_error *error)
{
    mon_inventory *art = names->art;
    size_t column = find_column(names, names->width, true);
    if (column < names->width &&
        (find_column(names, column, true) < names->width || shares_endings(names, column))) {
        mon_error_set(error, MON_ERROR_USAGE,
                      mon_inventory_path(art, art->arena, art->series->files->path), (mon_mark){0},
                      "no word in this path is a well-known clip name, such as walk, so any word "
                      "could be the species or the clip");
        return MON_HINT(error, "say which with --pattern: put {kind} and {clip} into \"%s\"",
                        art->series->form);
    }
    if (column == names->width)
        column = find_column(names, names->width, false);
    else
        MON_DOUBT(art, "species",
                  "no file has a well-known clip name, such as walk, so the names are assumed to "
                  "be species; if they are clips, put {clip} in a --pattern%s",
                  example_for_tags(art));
    take_columns(names, column, names->width);
    return true;
}

static bool read_names(mon_inventory *art, mon_error *error)
{
    table names = table_of(art);
    for (size_t later = 1; later < names.width; later++)
        for (size_t earlier = 0; earlier < later; earlier++)
            drop_repeat(&names, earlier, later);
    size_t clip = find_clip_column(&names);
    if (clip == names.width)
        return read_without_clip_words(&names, error);

    clip_tally rows = tally_clips(&names, clip);
    size_t kind = find_column(&names, clip, true);
    // If a few phrases are a clip word alone, attack_heavy is taken for a clip too. In
    // undead/zombie_walk the folder only groups species. In zombie/Armature_walk it is the species,
    // which shows because other folders have the same file name.
    bool holds_both = kind == names.width
                          ? 4 * rows.bare < rows.any
                          : rows.trailing == art->series_count && !repeats(&names, clip);
    if (holds_both)
        split_column(&names, clip, rows.leading > rows.trailing);
    else
        take_species_and_clips(&names, kind < names.width ? kind : find_column(&names, clip, false),
                               clip);
    return true;
}

// In goblin/walk, the folder is the clip and its parent the species.
static void name_after_folder(mon_inventory *art)
{
    const char *folder = mon_path_absolute(art->arena, art->options->art_folder);
    const char *name = mon_path_name(folder);
    const char *kind = NULL;
    const char *clip = NULL;
    for (mon_art_series *s = art->series; s < art->series + art->series_count; s++) {
        bool is_clip = !s->clip_text && (s->kind_text || mon_clip_sense_of(name).known);
        if (!s->clip_text)
            s->clip_text = clip = is_clip ? name : "idle";
        if (!s->kind_text)
            s->kind_text = kind =
                is_clip ? mon_path_name(mon_path_folder(art->arena, folder)) : name;
    }
    if (kind)
        MON_DOUBT(art, "species", "the file names have no species in them, so it is called %s",
                  kind);
    if (clip)
        MON_DOUBT(art, "clips", "the file names have no clip in them, so it is called %s", clip);
    if (clip && !mon_clip_sense_of(name).known && art->format == MON_SOURCE_IMAGE &&
        mon_inventory_has_sheets(art))
        MON_DOUBT(art, "layout",
                  "each image is read as one clip; " MON_ADOPT_SEVERAL_CLIPS
                  "; for an LPC or RPG Maker sheet, leave out --cell and --directions");
}

// The tags `Swing Sword` and `Cast Fireball` look like the clips of a sword and a fireball.
static void doubt_species_in_tags(mon_inventory *art)
{
    const mon_art_series *first = art->series;
    if (art->options->pattern || art->series_count < 2 || !*example_for_tags(art))
        return;
    for (const mon_art_series *s = first + 1; s < first + art->series_count; s++) {
        if (!mon_text_equal(s->files->picture, first->files->picture))
            return;
        for (const mon_art_series *other = first; other < s; other++)
            if (mon_text_equal(s->kind_text, other->kind_text))
                return;
    }
    MON_DOUBT(art, "species",
              "each tag is read as a species with one clip; if the tags are the clips of one "
              "species, give a --pattern%s",
              example_for_tags(art));
}

bool mon_adopt_find_names(mon_inventory *art, mon_error *error)
{
    if (!art->options->pattern && !read_names(art, error))
        return false;
    name_after_folder(art);
    doubt_species_in_tags(art);
    return true;
}
