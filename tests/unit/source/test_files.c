#include <stdio.h>
#include <string.h>

#include "base/text.h"
#include "catalog/read/top.h"
#include "source/find/files.h"
#include "suite.h"

static mon_arena arena;
static mon_source_store *store;
static mon_folder_index *folders;
static mon_catalog catalog;
static mon_source_files found;
static mon_error error;

static void set_up(void)
{
    store = mon_source_store_new();
    folders = mon_store_folders(store);
}

static void tear_down(void)
{
    mon_source_store_free(store);
    mon_arena_free(&arena);
}

// Each of the space-separated `names` becomes a file that holds its own name.
static void write_files(const char *names)
{
    for (char *name = strtok(mon_text_copy(&arena, names), " "); name; name = strtok(NULL, " ")) {
        FILE *file = fopen(name, "w");
        ck_assert_ptr_nonnull(file);
        fputs(name, file);
        ck_assert_int_eq(fclose(file), 0);
    }
}

static bool find(const char *pattern, const char *directions, int frames)
{
    const char *yaml = mon_text_format(&arena,
                                       "directions: [%s]\nclips: {walk: {frames: %d}}\n"
                                       "source: {path: '%s'}\nspecies: {bat: {}}\n",
                                       directions, frames, pattern);
    ck_assert_msg(mon_catalog_parse(&arena, (mon_bytes){yaml, strlen(yaml)}, "catalog.yaml",
                                    &(mon_catalog_options){0}, &catalog, &error),
                  "%s", error.message);
    return mon_source_find(&arena, store, &catalog, &catalog.assets[0], &found, &error);
}

START_TEST(files_come_in_sheet_order_with_their_contents)
{
    write_files("e9 e10 n9 n10 s9 s10 w9 w10 ne9");
    ck_assert(find("{direction}{frame}", "n, w, s, e", 2));
    ck_assert(mon_source_read(&arena, store, catalog.assets, &found, &error));
    const char *names[] = {"n9", "n10", "w9", "w10", "s9", "s10", "e9", "e10"};
    const mon_direction directions[] = {MON_N, MON_W, MON_S, MON_E};
    ck_assert_uint_eq(found.count, MON_COUNT_OF(names));
    for (size_t i = 0; i < found.count; i++) {
        ck_assert_str_eq(found.files[i].path, names[i]);
        ck_assert_int_eq(found.files[i].direction, directions[i / 2]);
        ck_assert_int_eq(found.files[i].frame, i % 2);
        ck_assert_uint_eq(found.files[i].contents.size, strlen(names[i]));
        ck_assert_mem_eq(found.files[i].contents.data, names[i], strlen(names[i]));
    }
}
END_TEST

START_TEST(an_unset_direction_or_frame_gives_the_first_file_that_fits)
{
    write_files("e1 e2 n1 n2 s1 s2 w1 w2");
    ck_assert(find("{direction}{frame}", "n, w, s, e", 2));
    ck_assert_str_eq(mon_source_file_of(&found, MON_S, 1)->path, "s2");
    ck_assert_str_eq(mon_source_file_of(&found, MON_S, MON_ALL_FRAMES)->path, "s1");
    ck_assert_str_eq(mon_source_file_of(&found, MON_DIRECTION_NONE, 1)->path, "n2");
}
END_TEST

START_TEST(a_sheet_holds_every_direction_and_frame)
{
    write_files("walk.png");
    ck_assert(find("{clip}.png", "n, w, s, e", 2));
    ck_assert_str_eq(mon_source_file_of(&found, MON_E, 1)->path, "walk.png");
}
END_TEST

START_TEST(numbers_beyond_any_integer_keep_their_order)
{
    write_files("f100000000000000000000000 f99999999999999999999999");
    ck_assert(find("f{frame}", "s", 2));
    ck_assert_str_eq(found.files[0].path, "f99999999999999999999999");
}
END_TEST

START_TEST(numbers_that_would_wrap_into_sequence_are_a_gap)
{
    write_files("f0 f18446744073709551617");
    ck_assert(!find("f{frame}", "s", 2));
    ck_assert_ptr_nonnull(strstr(error.message, "between 0 and 18446744073709551617"));
}
END_TEST

START_TEST(a_long_list_of_files_is_shortened)
{
    write_files("f1 f2 f3 f5 f6 f8 f10 f12 f14 f16 f18 f20 f22");
    ck_assert(!find("f{frame}", "s", 13));
    ck_assert_str_eq(strstr(error.message, ": "),
                     ": f1 to f3, f5, f6, f8, f10, f12, f14, f16, f18, and 2 more");
}
END_TEST

START_TEST(a_folder_is_listed_once_and_a_missing_one_is_empty)
{
    mon_entries listing;
    write_files("a");
    ck_assert(mon_folder_index_list(folders, ".", &listing, &error));
    for (int i = 0; i < 100; i++) {
        ck_assert(
            mon_folder_index_list(folders, mon_text_format(&arena, "%d", i), &listing, &error));
        ck_assert_uint_eq(listing.count, 0);
    }
    write_files("b");
    ck_assert(mon_folder_index_list(folders, ".", &listing, &error));
    ck_assert_uint_eq(listing.count, 1);
}
END_TEST

Suite *mon_test_suite(void)
{
    TCase *tests = tcase_create("find");
    tcase_add_checked_fixture(tests, set_up, tear_down);
    tcase_add_test(tests, files_come_in_sheet_order_with_their_contents);
    tcase_add_test(tests, an_unset_direction_or_frame_gives_the_first_file_that_fits);
    tcase_add_test(tests, a_sheet_holds_every_direction_and_frame);
    tcase_add_test(tests, numbers_beyond_any_integer_keep_their_order);
    tcase_add_test(tests, numbers_that_would_wrap_into_sequence_are_a_gap);
    tcase_add_test(tests, a_long_list_of_files_is_shortened);
    tcase_add_test(tests, a_folder_is_listed_once_and_a_missing_one_is_empty);
    Suite *suite = suite_create("source_files");
    suite_add_tcase(suite, tests);
    return suite;
}
