#include <unistd.h>

#include "base/text.h"
#include "os/path.h"
#include "scratch.h"
#include "suite.h"

static mon_arena arena;

static void free_arena(void)
{
    mon_arena_free(&arena);
}

START_TEST(joined_paths_are_normalised)
{
    static const char *const cases[][3] = {
        {"art", "bat.png", "art/bat.png"},
        {"./a//b/", "./c/", "a/b/c"},
        {"a", "/b/../c", "/c"},
        {"a/b", "../../..", ".."},
        {"..", "../a/..", "../.."},
        {"/", "../a", "/a"},
        {"/a", "..", "/"},
        {"a", "..", "."},
        {"", "", "."},
        {"...", "..a/.b", ".../..a/.b"},
    };
    for (size_t i = 0; i < MON_COUNT_OF(cases); i++)
        ck_assert_str_eq(mon_path_join(&arena, cases[i][0], cases[i][1]), cases[i][2]);
}
END_TEST

START_TEST(a_path_splits_into_folder_and_name)
{
    ck_assert_str_eq(mon_path_folder(&arena, "a/b/c.png"), "a/b");
    ck_assert_str_eq(mon_path_folder(&arena, "c.png"), ".");
    ck_assert_str_eq(mon_path_folder(&arena, "/c.png"), "/");
    ck_assert_str_eq(mon_path_name("a/b/c.png"), "c.png");
    ck_assert_str_eq(mon_path_name("c.png"), "c.png");
}
END_TEST

START_TEST(relative_paths_climb_by_whole_parts)
{
    static const char *const cases[][3] = {
        {"manifests", "generated/a.png", "../generated/a.png"},
        {"/a/b", "/a/bc", "../bc"},
        {"/a/b", "/a/b", "."},
        {"/a/b/c", "/a", "../.."},
        {"/", "/a", "a"},
        {"/a", "/", ".."},
        {"/", "/", "."},
        {".", "../x", "../x"},
    };
    for (size_t i = 0; i < MON_COUNT_OF(cases); i++)
        ck_assert_str_eq(mon_path_relative(&arena, cases[i][0], cases[i][1]), cases[i][2]);
}
END_TEST

START_TEST(absolute_paths_start_from_the_current_folder)
{
    char current[4096];
    ck_assert_ptr_nonnull(getcwd(current, sizeof current));
    ck_assert_str_eq(mon_path_absolute(&arena, "./a"), mon_text_format(&arena, "%s/a", current));
    ck_assert_str_eq(mon_path_absolute(&arena, "/a/"), "/a");
}
END_TEST

START_TEST(links_resolve_before_dot_dot_does)
{
    scratch_folder("deep");
    scratch_folder("deep/catalog");
    scratch_link("link", "deep/catalog");
    ck_assert_str_eq(mon_path_resolve(&arena, "link"), "deep/catalog");
    ck_assert_str_eq(mon_path_resolve(&arena, "link/../new/file"), "deep/new/file");
    ck_assert_str_eq(mon_path_resolve(&arena, "new/file"), "new/file");
}
END_TEST

START_TEST(resolved_paths_are_relative_only_inside_the_current_folder)
{
    ck_assert_str_eq(mon_path_resolve(&arena, mon_path_absolute(&arena, "..a")), "..a");
    ck_assert_str_eq(mon_path_resolve(&arena, "."), ".");
    ck_assert_str_eq(mon_path_resolve(&arena, "../a"), mon_path_absolute(&arena, "../a"));
}
END_TEST

Suite *mon_test_suite(void)
{
    TCase *tests = tcase_create("path");
    tcase_add_checked_fixture(tests, NULL, free_arena);
    tcase_add_test(tests, joined_paths_are_normalised);
    tcase_add_test(tests, a_path_splits_into_folder_and_name);
    tcase_add_test(tests, relative_paths_climb_by_whole_parts);
    tcase_add_test(tests, absolute_paths_start_from_the_current_folder);
    tcase_add_test(tests, links_resolve_before_dot_dot_does);
    tcase_add_test(tests, resolved_paths_are_relative_only_inside_the_current_folder);
    Suite *suite = suite_create("path");
    suite_add_tcase(suite, tests);
    return suite;
}
