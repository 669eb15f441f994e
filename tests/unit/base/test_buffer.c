#include "base/buffer.h"
#include "suite.h"

START_TEST(appending_nothing_gives_an_empty_string)
{
    mon_buffer buffer = {0};
    mon_buffer_append(&buffer, NULL, 0);
    ck_assert_str_eq(buffer.data, "");
    mon_buffer_free(&buffer);
    ck_assert_ptr_null(buffer.data);
}
END_TEST

START_TEST(text_survives_growth)
{
    mon_buffer buffer = {0};
    for (int i = 0; i < 1000; i++) {
        mon_buffer_printf(&buffer, "%03d", i);
        mon_buffer_puts(&buffer, ",");
    }
    ck_assert_uint_eq(buffer.size, 4000);
    ck_assert_mem_eq(buffer.data, "000,001,", 8);
    ck_assert_str_eq(buffer.data + 3992, "998,999,");
    mon_buffer_free(&buffer);
}
END_TEST

Suite *mon_test_suite(void)
{
    TCase *tests = tcase_create("buffer");
    tcase_add_test(tests, appending_nothing_gives_an_empty_string);
    tcase_add_test(tests, text_survives_growth);
    Suite *suite = suite_create("buffer");
    suite_add_tcase(suite, tests);
    return suite;
}
