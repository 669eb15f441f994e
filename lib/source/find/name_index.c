#include "source/find/name_index.h"

#include <stdlib.h>
#include <string.h>

#include "base/name_table.h"
#include "base/sort.h"
#include "base/text.h"
#include "os/threads.h"

struct mon_file_name_index {
    mon_mutex *mutex;
    mon_arena arena;
    mon_name_table sorted; // of mon_entries, by what they were made from
};

// What is left of some entries after the first pieces of a pattern: copies whose `key` is only the
// rest of it. An entry has a copy for each way to read it, as "s" or "sw".
typedef struct {
    mon_entries entries;
    size_t matched; // the bytes at the start of each key that the pattern's text has taken
} tails;

typedef struct {
    mon_entry *items;
    size_t count;
} entry_list;

mon_file_name_index *mon_file_name_index_new(void)
{
    mon_file_name_index *index = mon_alloc(1, sizeof *index);
    index->mutex = mon_mutex_new();
    return index;
}

void mon_file_name_index_free(mon_file_name_index *index)
{
    if (!index)
        return;
    mon_mutex_free(index->mutex);
    mon_arena_free(&index->arena);
    free(index);
}

// Digits that follow a placeholder count as part of it, in the names and in the pattern alike. That
// lets a few more names through, but a number then has only one end.
static const char *past_digits(const char *text)
{
    while (*text >= '0' && *text <= '9')
        text++;
    return text;
}

static int compare_ranks(const void *left, const void *right)
{
    const mon_entry *a = left;
    const mon_entry *b = right;
    return (a->rank > b->rank) - (a->rank < b->rank);
}

static int compare_keys(const void *left, const void *right)
{
    int order = strcmp(((const mon_entry *)left)->key, ((const mon_entry *)right)->key);
    return order != 0 ? order : compare_ranks(left, right);
}

static mon_entries sorted_copy(mon_arena *arena, const mon_entry *items, size_t count,
                               int (*compare)(const void *, const void *))
{
    if (count == 0)
        return (mon_entries){0};
    mon_entry *sorted = mon_arena_copy(arena, items, count * sizeof *items);
    mon_stable_sort(sorted, count, sizeof *sorted, compare);
    size_t kept = 1;
    for (size_t i = 1; i < count; i++)
        if (sorted[i].rank != sorted[kept - 1].rank || compare(&sorted[i], &sorted[kept - 1]) != 0)
            sorted[kept++] = sorted[i];
    return (mon_entries){.items = sorted, .count = kept};
}

// The start of the last text that was read for directions. Its neighbours mostly start alike.
typedef struct {
    const char *text;
    size_t length;
    bool ends_at[MON_LONGEST_DIRECTION + 1];
} direction_words;

static void read_directions(direction_words *words, const char *text)
{
    size_t length = MON_MIN(strcspn(text, MON_DIGITS), MON_LONGEST_DIRECTION);
    if (words->text && length == words->length && memcmp(text, words->text, length) == 0)
        return;
    *words = (direction_words){.text = text, .length = length};
    for (size_t end = 1; end <= length; end++)
        words->ends_at[end] = mon_direction_parse(text, end) != MON_DIRECTION_NONE ||
                              mon_direction_parse_screen(text, end) != MON_DIRECTION_NONE;
}

static void add(mon_arena *arena, entry_list *list, mon_entry entry, const char *rest)
{
    entry.key = past_digits(rest);
    *MON_PUSH(arena, list->items, list->count) = entry;
}

static void add_past_aliases(mon_arena *arena, entry_list *list, const mon_aliases *aliases,
                             mon_entry entry)
{
    const char *rest = past_digits(entry.key);
    const char *folded = entry.folded + strlen(entry.folded) - strlen(rest);
    bool has_number = false;
    for (size_t i = 0; i < aliases->count; i++) {
        const char *word = past_digits(aliases->items[i].folded);
        has_number |= !*word;
        if (*word && strncmp(folded, word, strlen(word)) == 0)
            add(arena, list, entry, rest + strlen(word));
    }
    if (has_number)
        add(arena, list, entry, rest);
}

static mon_entries sort_past(mon_arena *arena, tails from, const mon_path_piece *placeholder)
{
    mon_arena scratch = {0};
    entry_list past = {0};
    direction_words words = {0};
    for (size_t i = 0; i < from.entries.count; i++) {
        mon_entry entry = from.entries.items[i];
        entry.key += from.matched;
        if (placeholder->type != MON_PIECE_DIRECTION) {
            add(&scratch, &past, entry, entry.key);
            continue;
        }
        if (placeholder->aliases)
            add_past_aliases(&scratch, &past, placeholder->aliases, entry);
        read_directions(&words, entry.key);
        for (size_t end = 1; end <= words.length; end++)
            if (words.ends_at[end])
                add(&scratch, &past, entry, entry.key + end);
    }
    mon_entries sorted = sorted_copy(arena, past.items, past.count, compare_keys);
    mon_arena_free(&scratch);
    return sorted;
}

// All that sort_past() depends on. Each asset has aliases of its own, so they are spelled out.
static const char *name_of_step(mon_arena *arena, tails from, const mon_path_piece *placeholder)
{
    bool is_direction = placeholder->type == MON_PIECE_DIRECTION;
    const mon_aliases *aliases = is_direction ? placeholder->aliases : NULL;
    const char *name = mon_text_format(arena, "%p %zu %zu %d", (const void *)from.entries.items,
                                       from.entries.count, from.matched, is_direction);
    for (size_t i = 0; aliases && i < aliases->count; i++)
        name = mon_text_format(arena, "%s %zu:%s", name, strlen(aliases->items[i].folded),
                               aliases->items[i].folded);
    return name;
}

static tails past_placeholder(mon_arena *scratch, mon_file_name_index *index, tails from,
                              const mon_path_piece *placeholder)
{
    mon_arena *arena = &index->arena;
    const char *name = name_of_step(scratch, from, placeholder);
    // The lock is held while sorting, because the other threads most likely want the same order.
    mon_mutex_lock(index->mutex);
    const mon_entries *known = mon_name_table_get(&index->sorted, name);
    if (!known) {
        mon_entries sorted = sort_past(arena, from, placeholder);
        known = mon_arena_copy(arena, &sorted, sizeof sorted);
        *mon_name_table_at(arena, &index->sorted, mon_text_copy(arena, name)) = known;
    }
    mon_mutex_unlock(index->mutex);
    return (tails){*known, 0};
}

mon_entries mon_name_candidates(mon_arena *arena, mon_file_name_index *index,
                                const mon_path_part *part, mon_entries entries)
{
    tails left = {entries, 0};
    bool is_reordered = false;
    for (size_t i = 0; i < part->count; i++) {
        const mon_path_piece *piece = &part->pieces[i];
        if (piece->type == MON_PIECE_TEXT) {
            const char *text = i > 0 ? past_digits(piece->folded) : piece->folded;
            left = (tails){mon_entries_starting(arena, left.entries, text), strlen(text)};
        } else if (left.entries.count > MON_FEW_NAMES && i + 1 < part->count) {
            left = past_placeholder(arena, index, left, piece);
            is_reordered = true;
        } else {
            break;
        }
    }
    if (is_reordered)
        left.entries = sorted_copy(arena, left.entries.items, left.entries.count, compare_ranks);
    left.entries.lacks_links = entries.lacks_links;
    return left.entries;
}
