#include <sys/stat.h>

#include "os/file.h"
#include "scratch.h"
#include "suite.h"

static mon_error read_failure(const char *path, size_t max_size)
{
    mon_buffer contents = {0};
    mon_error error;
    ck_assert(!mon_file_read(path, max_size, &contents, &error));
    ck_assert_uint_eq(contents.size, 0);
    ck_assert_str_eq(error.file, path);
    mon_buffer_free(&contents);
    return error;
}

START_TEST(reading_appends_a_terminated_text)
{
    scratch_write("empty", "");
    scratch_write("á b", "твари");
    mon_buffer contents = {0};
    mon_error error;
    ck_assert(mon_file_read("empty", 10, &contents, &error));
    ck_assert_str_eq(contents.data, "");
    ck_assert(mon_file_read("á b", 10, &contents, &error));
    ck_assert(mon_file_read("á b", 10, &contents, &error));
    ck_assert_str_eq(contents.data, "тваритвари");
    ck_assert_uint_eq(contents.size, 20);
    mon_buffer_free(&contents);
}
END_TEST

START_TEST(one_byte_past_the_limit_is_refused)
{
    scratch_write("file", "12345");
    mon_error error = read_failure("file", 4);
    ck_assert_int_eq(error.kind, MON_ERROR_LIMIT);
    ck_assert_str_eq(error.message, "the file has 5 bytes, and the limit is 4 bytes");
}
END_TEST

START_TEST(what_does_not_exist_is_missing)
{
    scratch_write("file", "");
    ck_assert_int_eq(read_failure("gone", 9).kind, MON_ERROR_MISSING);
    ck_assert_int_eq(read_failure("file/below", 9).kind, MON_ERROR_MISSING);
}
END_TEST

START_TEST(folders_and_pipes_are_refused_without_waiting)
{
    ck_assert_int_eq(mkfifo("pipe", 0600), 0);
    ck_assert_int_eq(read_failure("pipe", 9).kind, MON_ERROR_READ);
    ck_assert_int_eq(read_failure(".", 9).kind, MON_ERROR_READ);
}
END_TEST

START_TEST(types_follow_links)
{
    scratch_write("file", "");
    scratch_link("link", "file");
    scratch_link("dangling", "gone");
    ck_assert_int_eq(mkfifo("pipe", 0600), 0);
    ck_assert_int_eq(mon_file_type_of("link"), MON_FILE_REGULAR);
    ck_assert_int_eq(mon_file_type_of("dangling"), MON_FILE_NONE);
    ck_assert_int_eq(mon_file_type_of("."), MON_FILE_FOLDER);
    ck_assert_int_eq(mon_file_type_of("pipe"), MON_FILE_OTHER);
}
END_TEST

START_TEST(a_file_holds_only_its_exact_bytes)
{
    scratch_write("file", "abc");
    ck_assert(mon_file_holds("file", (mon_bytes){"abc", 3}));
    ck_assert(!mon_file_holds("file", (mon_bytes){"abd", 3}));
    ck_assert(!mon_file_holds("file", (mon_bytes){"ab", 2}));
    ck_assert(!mon_file_holds("file", (mon_bytes){"abcd", 4}));
    ck_assert(!mon_file_holds("gone", (mon_bytes){0}));
}
END_TEST

START_TEST(listings_are_in_byte_order)
{
    scratch_write("a", "");
    scratch_folder("c");
    scratch_write("B", "");
    mon_arena arena = {0};
    mon_listing listing;
    mon_error error;
    ck_assert(mon_folder_list(&arena, ".", &listing, &error));
    ck_assert_uint_eq(listing.count, 3);
    ck_assert_str_eq(listing.names[0], "B");
    ck_assert_str_eq(listing.names[1], "a");
    ck_assert_str_eq(listing.names[2], "c");
    ck_assert(mon_folder_list(&arena, "c", &listing, &error));
    ck_assert_uint_eq(listing.count, 0);
    ck_assert(!mon_folder_list(&arena, "a", &listing, &error));
    ck_assert_int_eq(error.kind, MON_ERROR_MISSING);
    mon_arena_free(&arena);
}
END_TEST

Suite *mon_test_suite(void)
{
    TCase *tests = tcase_create("file");
    tcase_add_test(tests, reading_appends_a_terminated_text);
    tcase_add_test(tests, one_byte_past_the_limit_is_refused);
    tcase_add_test(tests, what_does_not_exist_is_missing);
    tcase_add_test(tests, folders_and_pipes_are_refused_without_waiting);
    tcase_add_test(tests, types_follow_links);
    tcase_add_test(tests, a_file_holds_only_its_exact_bytes);
    tcase_add_test(tests, listings_are_in_byte_order);
    Suite *suite = suite_create("file");
    suite_add_tcase(suite, tests);
    return suite;
}
