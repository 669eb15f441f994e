// The input's first line is a source's `path`, and the others are the names in a folder.
#include <string.h>

#include "harness.h"
#include "source/find/name_index.h"

void fuzz_prepare(void)
{
}

static mon_listing lines_of(mon_arena *arena, mon_bytes input)
{
    mon_listing lines = {0};
    char *text = mon_arena_copy(arena, input.data, input.size);
    for (char *line = strtok(text, "\n"); line; line = strtok(NULL, "\n"))
        if (!lines.count || !strchr(line, '/'))
            *MON_PUSH(arena, lines.names, lines.count) = line;
    return lines;
}

static bool is_zero(const char *number)
{
    return number && *number == '0';
}

// The search tries only the candidates, so no other entry may match.
static void match_part(mon_arena *arena, const mon_path_template *path, const mon_path_part *part,
                       mon_entries entries, mon_path_values *so_far)
{
    mon_file_name_index *index = mon_file_name_index_new();
    mon_entries candidates = mon_name_candidates(arena, index, part, entries);
    bool *is_candidate = MON_NEW(arena, bool, entries.count);
    for (size_t i = 0; i < candidates.count; i++)
        is_candidate[candidates.items[i].rank] = true;
    mon_file_name_index_free(index);
    mon_path_values before = *so_far;
    for (const mon_entry *entry = entries.items; entry != entries.items + entries.count; entry++) {
        mon_path_values values = before;
        if (!mon_name_match(arena, part, entry->name, &values))
            continue;
        REQUIRE(is_candidate[entry->rank]);
        // A number that is known to be 0 takes every zero, even one that the next piece needs.
        REQUIRE(is_zero(values.direction_index) || is_zero(values.frame) ||
                mon_name_match(arena, part, entry->name, &values));
        REQUIRE(mon_path_template_spell(arena, path, values));
        *so_far = values;
    }
}

static void match(mon_arena *arena, mon_pattern pattern, mon_listing names)
{
    mon_catalog catalog = mon_catalog_defaults;
    catalog.folder = "art";
    mon_asset asset = {.species = &(mon_species){.name = "cave_bat"},
                       .clip = &(mon_clip){.name = "walk2"},
                       .source.path = pattern};
    mon_path_template path = mon_path_template_of(arena, &catalog, &asset);
    mon_entries entries = mon_entries_of(arena, names);
    mon_path_values values = MON_NO_PATH_VALUES;
    for (size_t i = 0; entries.count && i < path.count; i++)
        match_part(arena, &path, &path.parts[i], entries, &values);
}

void fuzz_one(mon_bytes input)
{
    mon_arena arena = {0};
    mon_listing lines = lines_of(&arena, input);
    mon_pattern pattern;
    mon_error error;
    if (lines.count && mon_pattern_parse(&arena, lines.names[0], "catalog.yaml", (mon_mark){1, 1},
                                         &pattern, &error))
        match(&arena, pattern, (mon_listing){.names = lines.names + 1, .count = lines.count - 1});
    else if (lines.count)
        fuzz_check_error(&error);
    mon_arena_free(&arena);
}
