#include <string.h>

#include "base/text.h"
#include "source/find/name_index.h"
#include "suite.h"

static mon_arena arena;
static mon_file_name_index *name_index;

static void make_index(void)
{
    name_index = mon_file_name_index_new();
}

static void free_all(void)
{
    mon_file_name_index_free(name_index);
    mon_arena_free(&arena);
}

// The file's part of `text`, for the clip "walk".
static const mon_path_part *part_for(const char *text, const char *kind, mon_aliases *aliases)
{
    mon_species species = {.name = kind};
    mon_clip clip = {.name = "walk"};
    mon_asset asset = {.species = &species, .clip = &clip, .source.aliases = aliases};
    mon_catalog catalog = {.folder = "."};
    mon_error error;
    ck_assert_msg(
        mon_pattern_parse(&arena, text, "catalog.yaml", (mon_mark){0}, &asset.source.path, &error),
        "%s", error.message);
    mon_path_template path = mon_path_template_of(&arena, &catalog, &asset);
    return &path.parts[path.count - 1];
}

static const mon_path_part *part_of(const char *text)
{
    return part_for(text, "bat", NULL);
}

static const struct {
    const char *pattern, *name;
    struct {
        mon_direction direction;
        const char *direction_index, *frame;
    } values;
} matches[] = {
    {"{kind}_{clip}.png", "bat_walk.png", {MON_DIRECTION_NONE, NULL, NULL}},
    {"{direction}_{frame}.png", "s_7.png", {MON_S, NULL, "7"}},
    {"{direction}_{frame}.png", "south_007.png", {MON_S, NULL, "7"}},
    {"{direction}_{frame}.png", "South_West_000.png", {MON_SW, NULL, "0"}},
    {"{direction}_walk.png", "south_walk.png", {MON_S, NULL, NULL}},
    {"{direction}walk.png", "swalk.png", {MON_S, NULL, NULL}},
    {"{direction}walk.png", "swwalk.png", {MON_SW, NULL, NULL}},
    {"{direction_index}_{frame}.png", "03_10.png", {MON_DIRECTION_NONE, "3", "10"}},
    {"{direction_index}{frame}.png", "7012.png", {MON_DIRECTION_NONE, "7", "12"}},
    {"{direction_index}{frame}.png", "0000.png", {MON_DIRECTION_NONE, "0", "0"}},
    {"{frame}{direction_index}.png", "103.png", {MON_DIRECTION_NONE, "3", "10"}},
    {"{frame}0.png", "1200.png", {MON_DIRECTION_NONE, NULL, "120"}},
    {"{frame}_{frame}.png", "4_004.png", {MON_DIRECTION_NONE, NULL, "4"}},
    {"{frame}_{frame}.png", "0_000.png", {MON_DIRECTION_NONE, NULL, "0"}},
    {"{direction}.{direction}.png", "ne.north-east.png", {MON_NE, NULL, NULL}},
    {"{direction}.png", "Down.png", {MON_S, NULL, NULL}},
    {"{direction}_{frame}.png", "front_right_2.png", {MON_SE, NULL, "2"}},
    {"{direction}{frame}.png", "UpLeft3.png", {MON_NW, NULL, "3"}},
    {"{frame}.png",
     "0123456789012345678901234567890.png",
     {MON_DIRECTION_NONE, NULL, "123456789012345678901234567890"}},
};

START_TEST(a_match_gives_the_placeholders_values)
{
    mon_path_values values = MON_NO_PATH_VALUES;
    ck_assert(mon_name_match(&arena, part_of(matches[_i].pattern), matches[_i].name, &values));
    ck_assert_int_eq(values.direction, matches[_i].values.direction);
    ck_assert_pstr_eq(values.direction_index, matches[_i].values.direction_index);
    ck_assert_pstr_eq(values.frame, matches[_i].values.frame);
}
END_TEST

static const struct {
    const char *pattern, *name;
} mismatches[] = {
    {"f{frame}.png", "f.png"},           {"f{frame}.png", "f1.png.bak"},
    {"f{frame}.png", "._f1.png"},        {"f{frame}.png", "f1 copy.png"},
    {"f{frame}.png", "f-1.png"},         {"f{frame}", "f1x"},
    {"{direction}.png", "ssw.png"},      {"{frame}_{frame}.png", "4_41.png"},
    {"{frame}_{frame}.png", "0_01.png"}, {"{direction}_{direction}.png", "s_sw.png"},
};

START_TEST(a_mismatch_leaves_the_values_unset)
{
    mon_path_values values = MON_NO_PATH_VALUES;
    ck_assert(
        !mon_name_match(&arena, part_of(mismatches[_i].pattern), mismatches[_i].name, &values));
    ck_assert_int_eq(values.direction, MON_DIRECTION_NONE);
    ck_assert_ptr_null(values.frame);
}
END_TEST

START_TEST(a_name_must_agree_with_its_folder)
{
    const mon_path_part *part = part_of("{direction}/{direction}_{frame}.png");
    mon_path_values values = {.direction = MON_W};
    ck_assert(!mon_name_match(&arena, part, "e_1.png", &values));
    ck_assert(mon_name_match(&arena, part, "west_1.png", &values));
}
END_TEST

// Trying every way to divide these digits would never end.
START_TEST(a_repeated_number_is_not_searched_for_again)
{
    const char *pattern = "x";
    for (int i = 0; i < 40; i++)
        pattern = mon_text_format(&arena, "%s{frame}0", pattern);
    char name[250] = "x";
    memset(name + 1, '0', sizeof name - 3);
    name[sizeof name - 2] = 'y';
    mon_path_values values = MON_NO_PATH_VALUES;
    pattern = mon_text_format(&arena, "%s{direction}", pattern);
    ck_assert(!mon_name_match(&arena, part_of(pattern), name, &values));
}
END_TEST

START_TEST(candidates_are_the_names_with_the_literal_prefix)
{
    const char *names[] = {"._bat_walk_1", "Bat_Walk_2", "bat_hit_1", "bat_walk",
                           "bat_walk_1",   "bat_walks",  "É"};
    mon_entries all =
        mon_entries_of(&arena, (mon_listing){.names = names, .count = MON_COUNT_OF(names)});
    mon_entries run =
        mon_name_candidates(&arena, name_index, part_of("{kind}_{clip}_{frame}"), all);
    ck_assert_uint_eq(run.count, 2);
    ck_assert_str_eq(run.items[0].name, "bat_walk_1");
    ck_assert_str_eq(run.items[1].name, "Bat_Walk_2");
    ck_assert_uint_eq(mon_name_candidates(&arena, name_index, part_of("é{frame}"), all).count, 1);
    ck_assert_uint_eq(mon_name_candidates(&arena, name_index, part_of("cat{frame}"), all).count, 0);
    ck_assert_uint_eq(mon_name_candidates(&arena, name_index, part_of("{frame}"), all).count, 6);
}
END_TEST

#define KINDS 120

// Some start as a direction does, or as another kind.
static const char *kind_name(int number)
{
    const char *stems[] = {"m", "west", "e", "big_orc"};
    return mon_text_format(&arena, "%s%d", stems[number % 4], number / 4 + 1);
}

static mon_aliases *new_aliases(void)
{
    static const mon_alias labels[] = {
        {"3-quarter", "3-quarter", MON_SW}, {"side", "side", MON_W}, {"90", "90", MON_N}};
    mon_aliases *aliases = MON_NEW(&arena, mon_aliases, 1);
    aliases->items = mon_arena_copy(&arena, labels, sizeof labels);
    aliases->count = MON_COUNT_OF(labels);
    return aliases;
}

#define SPELLINGS 8
#define PLAIN_SPELLINGS 5 // the first few, which need no aliases

// Each kind has a name with each spelling of a direction, and no two have one frame number.
static mon_entries crowded_folder(const char *pattern)
{
    const char *spellings[SPELLINGS] = {"s",         "SW",   "south",     "South West",
                                        "down-left", "side", "3-Quarter", "090"};
    mon_listing listing = {0};
    for (int i = 0; i < KINDS * SPELLINGS; i++) {
        char *kind = mon_text_copy(&arena, kind_name(i / SPELLINGS));
        if (strchr(kind, '_'))
            *strchr(kind, '_') = "_- "[i % 3];
        const mon_path_part *part = part_for(pattern, kind, NULL);
        const char *name = "";
        for (const mon_path_piece *piece = part->pieces; piece < part->pieces + part->count;
             piece++)
            name = mon_text_format(&arena, "%s%s", name,
                                   piece->type == MON_PIECE_TEXT        ? piece->text
                                   : piece->type == MON_PIECE_DIRECTION ? spellings[i % SPELLINGS]
                                   : piece->type == MON_PIECE_FRAME
                                       ? mon_text_format(&arena, "%03d", i)
                                       : "7");
        *MON_PUSH(&arena, listing.names, listing.count) = name;
    }
    return mon_entries_of(&arena, listing);
}

static const char *matching_names(const mon_path_part *part, mon_entries entries, size_t *count)
{
    const char **names = NULL;
    *count = 0;
    for (size_t i = 0; i < entries.count; i++) {
        mon_path_values any = MON_NO_PATH_VALUES;
        if (mon_name_match_folded(&arena, part, entries.items[i].folded, &any))
            *MON_PUSH(&arena, names, *count) = entries.items[i].name;
    }
    return mon_text_join(&arena, names, *count, ",");
}

static const char *const crowded_patterns[] = {
    "{direction}_{kind}_{clip}_{frame}.png",
    "spr_{direction}-{kind}_{clip}_{frame}.png",
    "{direction}{kind}{clip}{frame}.png",
    "{frame} {kind}_{clip}_{direction}.png",
    "{clip}_{direction}_{frame}_{kind}.png",
    "{clip}{frame}{direction}{kind}",
    "{direction}{frame}{kind}.png",
    "{direction_index}{frame}0{kind}_{direction}.png",
    "v2{direction_index}1{direction}2x{frame}{kind}.png",
    "{direction}_{direction}_{frame}_{kind}.png",
};

// Kinds with and without aliases take turns at one index.
START_TEST(in_a_crowded_folder_few_names_are_tried_and_none_is_missed)
{
    mon_entries all = crowded_folder(crowded_patterns[_i]);
    for (int kind = 0; kind < KINDS; kind++) {
        mon_aliases *aliases = kind % 3 ? NULL : new_aliases();
        const mon_path_part *part = part_for(crowded_patterns[_i], kind_name(kind), aliases);
        mon_entries candidates = mon_name_candidates(&arena, name_index, part, all);
        size_t found = 0;
        ck_assert_str_eq(matching_names(part, candidates, &found),
                         matching_names(part, all, &found));
        ck_assert_uint_ge(found, aliases ? SPELLINGS : PLAIN_SPELLINGS);
        ck_assert_uint_le(candidates.count, MON_FEW_NAMES);
    }
}
END_TEST

Suite *mon_test_suite(void)
{
    TCase *tests = tcase_create("names");
    tcase_add_checked_fixture(tests, make_index, free_all);
    tcase_add_loop_test(tests, a_match_gives_the_placeholders_values, 0, MON_COUNT_OF(matches));
    tcase_add_loop_test(tests, a_mismatch_leaves_the_values_unset, 0, MON_COUNT_OF(mismatches));
    tcase_add_test(tests, a_name_must_agree_with_its_folder);
    tcase_add_test(tests, a_repeated_number_is_not_searched_for_again);
    tcase_add_test(tests, candidates_are_the_names_with_the_literal_prefix);
    tcase_add_loop_test(tests, in_a_crowded_folder_few_names_are_tried_and_none_is_missed, 0,
                        MON_COUNT_OF(crowded_patterns));
    Suite *suite = suite_create("name_match");
    suite_add_tcase(suite, tests);
    return suite;
}
