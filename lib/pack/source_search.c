#include "pack/source_search.h"

#include <string.h>

#include "base/path.h"
#include "base/text.h"
#include "pack/name_match.h"

// Appends whatever in the folder `from` matches `part`.
static bool step(mon_arena *arena, mon_folder_index *folders, const mon_path_part *part,
                 mon_match from, mon_matches *next, mon_error *error)
{
    const char *literal = mon_path_part_literal(part);
    if (literal) {
        from.path = mon_path_join(arena, from.path, literal);
        if (mon_file_type_of(from.path) != MON_FILE_NONE)
            *MON_PUSH(arena, next->items, next->count) = from;
        return true;
    }
    mon_listing listing;
    if (!mon_folder_index_list(folders, from.path, &listing, error))
        return false;
    listing = mon_name_candidates(part, listing);
    for (size_t i = 0; i < listing.count; i++) {
        mon_path_values values = from.values;
        if (mon_name_match(arena, part, listing.names[i], &values))
            *MON_PUSH(arena, next->items, next->count) =
                (mon_match){mon_path_join(arena, from.path, listing.names[i]), values};
    }
    return true;
}

bool mon_source_search(mon_arena *arena, mon_folder_index *folders, const mon_path_template *path,
                       mon_matches *matches, mon_error *error)
{
    mon_matches level = {0};
    *MON_PUSH(arena, level.items, level.count) = (mon_match){path->folder, MON_NO_PATH_VALUES};
    for (size_t p = 0; p < path->count; p++) {
        mon_matches next = {0};
        for (size_t i = 0; i < level.count; i++) {
            if (!step(arena, folders, &path->parts[p], level.items[i], &next, error))
                return false;
        }
        level = next;
    }
    *matches = level;
    return true;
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

// The index of the name most like `word`, or `count`. Another extension is the likeliest slip, and
// can be any number of edits away.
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
    while (index < count && names[index] != nearest)
        index++;
    return index;
}

static const char *similar_name(mon_arena *arena, const mon_path_part *part, mon_path_values wanted,
                                mon_listing listing)
{
    const char *without_frame = mon_path_part_spell(arena, part, wanted);
    wanted.frame = wanted.frame ? wanted.frame : "0";
    const char *word = mon_path_part_spell(arena, part, wanted);
    bool numbered = !mon_text_equal(word, without_frame);

    const char **names = MON_NEW(arena, const char *, listing.count);
    const char **keys = MON_NEW(arena, const char *, listing.count);
    size_t count = 0;
    for (size_t i = 0; i < listing.count; i++) {
        // Another direction's file is only a letter away, and is no slip.
        mon_path_values any = MON_NO_PATH_VALUES;
        if (mon_name_match(arena, part, listing.names[i], &any))
            continue;
        names[count] = listing.names[i];
        keys[count++] = numbered ? without_numbers(arena, listing.names[i]) : listing.names[i];
    }
    size_t index = most_similar(arena, numbered ? without_numbers(arena, word) : word, keys, count);
    return index < count ? names[index] : NULL;
}

bool mon_source_near_miss(mon_arena *arena, mon_folder_index *folders,
                          const mon_path_template *path, mon_path_values wanted,
                          const char **similar, mon_error *error)
{
    *similar = NULL;
    mon_match at = {path->folder, wanted};
    for (size_t p = 0; p < path->count; p++) {
        mon_matches next = {0};
        if (!step(arena, folders, &path->parts[p], at, &next, error))
            return false;
        if (next.count > 0) {
            at = next.items[0];
            continue;
        }
        mon_listing listing;
        if (!mon_folder_index_list(folders, at.path, &listing, error))
            return false;
        const char *name = similar_name(arena, &path->parts[p], at.values, listing);
        *similar = name ? mon_path_join(arena, at.path, name) : NULL;
        break;
    }
    return true;
}
