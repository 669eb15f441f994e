#include "source/find/search.h"

#include <string.h>

#include "base/text.h"
#include "os/path.h"
#include "source/find/name_match.h"

typedef struct {
    mon_arena *arena;
    mon_folder_index *folders;
    const mon_path_part *end;
    mon_matches *matches;
    mon_error *error;
} search;

static bool fail_twins(const search *s, const char *folder, const char *first, const char *second)
{
    mon_error_set(s->error, MON_ERROR_SOURCE, mon_path_join(s->arena, folder, first), (mon_mark){0},
                  "this and %s both match, and differ only in letter case or in how accents are "
                  "stored",
                  mon_path_join(s->arena, folder, second));
    return MON_HINT(s->error, "keep one of them: to Windows or macOS the two names are the same");
}

// Appends whatever in the folder `from` matches the parts from `part` on, a part for each level of
// the recursion.
static bool descend(const search *s, const mon_path_part *part, mon_match from);

static bool descend_as_written(const search *s, const mon_path_part *part, mon_match from)
{
    from.path = mon_path_join(s->arena, from.path, mon_path_part_literal(part));
    from.is_no_link = false;
    return descend(s, part + 1, from);
}

// A folder may allow access to its files but not allow listing, as other people's home folders
// often do.
static bool can_pass_unlisted(const search *s, const mon_path_part *part, const char *folder)
{
    const char *literal = mon_path_part_literal(part);
    return literal && mon_file_type_of(mon_path_join(s->arena, folder, literal)) != MON_FILE_NONE;
}

static bool descend(const search *s, const mon_path_part *part, mon_match from)
{
    if (part == s->end) {
        *MON_PUSH(s->arena, s->matches->items, s->matches->count) = from;
        return true;
    }
    if (mon_path_part_is_dots(part))
        return descend_as_written(s, part, from);
    mon_entries entries;
    if (!mon_folder_index_list(s->folders, from.path, &entries, s->error))
        return can_pass_unlisted(s, part, from.path) && descend_as_written(s, part, from);

    entries = mon_name_candidates(s->arena, mon_folder_index_names(s->folders), part, entries);
    const mon_entry *last_fruitful = NULL;
    for (size_t i = 0; i < entries.count; i++) {
        const mon_entry *entry = &entries.items[i];
        mon_match next = from;
        if (!mon_name_match_folded(s->arena, part, entry->folded, &next.values))
            continue;
        next.path = mon_path_join(s->arena, from.path, entry->name);
        next.is_no_link = entries.lacks_links;
        size_t count_before = s->matches->count;
        if (!descend(s, part + 1, next))
            return false;
        if (s->matches->count == count_before)
            continue;
        if (last_fruitful && mon_text_equal(last_fruitful->folded, entry->folded))
            return fail_twins(s, from.path, last_fruitful->name, entry->name);
        last_fruitful = entry;
    }
    return true;
}

bool mon_source_search(mon_arena *arena, mon_folder_index *folders, const mon_path_template *path,
                       mon_matches *matches, mon_error *error)
{
    *matches = (mon_matches){0};
    search s = {arena, folders, path->parts + path->count, matches, error};
    return descend(&s, path->parts,
                   (mon_match){.path = path->folder, .values = MON_NO_PATH_VALUES});
}

// `name` with each run of digits as "0", so that padding and numbering are not a difference.
static const char *without_numbers(mon_arena *arena, const char *name)
{
    char *result = mon_text_copy(arena, name);
    char *out = result;
    while (*name) {
        size_t digits = strspn(name, MON_DIGITS);
        *out++ = (char)(digits > 0 ? '0' : *name);
        name += MON_MAX(digits, 1);
    }
    *out = '\0';
    return result;
}

static const char *stem(mon_arena *arena, const char *name)
{
    return mon_arena_copy(arena, name, strcspn(name, "."));
}

// The index of the name most like `word`, or `count`. Another extension is the likeliest mistake,
// and can be any number of edits away. So can an added ending, such as " copy".
static size_t most_similar(mon_arena *arena, const char *word, const char *const *names,
                           size_t count)
{
    const char *word_stem = stem(arena, word);
    for (size_t i = 0; i < count; i++) {
        if (mon_text_equal_nocase(stem(arena, names[i]), word_stem))
            return i;
    }
    const char *nearest = mon_text_nearest(word, names, count);
    size_t index = 0;
    while (index < count &&
           !(nearest ? names[index] == nearest
                     : *word_stem && mon_text_starts_nocase(names[index], word_stem)))
        index++;
    return index;
}

const char *mon_similar_name(mon_arena *arena, const mon_path_part *part, mon_path_values wanted,
                             mon_entries entries)
{
    wanted.frame = NULL;
    const char *without_frame = mon_path_part_spell(arena, part, wanted);
    wanted.frame = "0";
    const char *word = mon_path_part_spell(arena, part, wanted);
    bool numbered = !mon_text_equal(word, without_frame);

    const char **names = MON_NEW(arena, const char *, entries.count);
    const char **keys = MON_NEW(arena, const char *, entries.count);
    size_t count = 0;
    for (size_t i = 0; i < entries.count; i++) {
        // Another direction's file is only a letter away, and is not a typo.
        mon_path_values any = MON_NO_PATH_VALUES;
        if (mon_name_match_folded(arena, part, entries.items[i].folded, &any))
            continue;
        names[count] = entries.items[i].name;
        keys[count++] =
            numbered ? without_numbers(arena, entries.items[i].name) : entries.items[i].name;
    }
    size_t index = most_similar(arena, numbered ? without_numbers(arena, word) : word, keys, count);
    return index < count ? names[index] : NULL;
}

bool mon_source_near_miss(mon_arena *arena, mon_folder_index *folders,
                          const mon_path_template *path, mon_path_values wanted,
                          const char **similar, mon_error *error)
{
    *similar = NULL;
    mon_match at = {.path = path->folder, .values = wanted};
    for (size_t p = 0; p < path->count; p++) {
        mon_matches next = {0};
        search one_part = {arena, folders, &path->parts[p + 1], &next, error};
        if (!descend(&one_part, &path->parts[p], at))
            return false;
        if (next.count > 0) {
            at = next.items[0];
            continue;
        }
        mon_entries entries;
        if (!mon_folder_index_list(folders, at.path, &entries, error))
            return false;
        const char *name = mon_similar_name(arena, &path->parts[p], at.values, entries);
        *similar = name ? mon_path_join(arena, at.path, name) : NULL;
        break;
    }
    return true;
}
