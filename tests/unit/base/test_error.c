#include <string.h>

#include "base/error.h"
#include "suite.h"

START_TEST(a_new_error_clears_the_old_one)
{
    mon_error error;
    mon_error_set(&error, MON_ERROR_CATALOG, "catalog.yaml", (mon_mark){3, 7}, "old");
    mon_error_set_hint(&error, "old hint");
    mon_error_set(&error, MON_ERROR_USAGE, NULL, (mon_mark){0}, "%d jobs", 0);
    ck_assert_str_eq(mon_error_kind_name(error.kind), "usage");
    ck_assert_str_eq(error.file, "");
    ck_assert_int_eq(error.mark.line, 0);
    ck_assert_str_eq(error.message, "0 jobs");
    ck_assert_str_eq(error.hint, "");
}
END_TEST

START_TEST(an_error_may_quote_the_one_it_replaces)
{
    mon_error error;
    mon_error_set(&error, MON_ERROR_READ, "a.png", (mon_mark){0}, "inner");
    mon_error_set(&error, MON_ERROR_SOURCE, error.file, error.mark, "outer: %s", error.message);
    ck_assert_str_eq(error.file, "a.png");
    ck_assert_str_eq(error.message, "outer: inner");
}
END_TEST

START_TEST(long_text_is_cut_between_characters)
{
    mon_error error = {0};
    const int room = (int)sizeof error.hint - 1;
    for (int left = 0; left <= 4; left++) {
        mon_error_set_hint(&error, "%*s\xF0\x9F\x91\xBE and more", room - left, "");
        ck_assert_int_eq((int)strlen(error.hint), left == 4 ? room : room - left);
    }
}
END_TEST

Suite *mon_test_suite(void)
{
    TCase *tests = tcase_create("error");
    tcase_add_test(tests, a_new_error_clears_the_old_one);
    tcase_add_test(tests, an_error_may_quote_the_one_it_replaces);
    tcase_add_test(tests, long_text_is_cut_between_characters);
    Suite *suite = suite_create("error");
    suite_add_tcase(suite, tests);
    return suite;
}
