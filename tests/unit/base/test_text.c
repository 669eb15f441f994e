#include "base/text.h"
#include "suite.h"

START_TEST(text_is_formatted_and_joined)
{
    mon_arena arena = {0};
    const char *const clips[] = {"walk", "hit"};
    ck_assert_str_eq(mon_text_format(&arena, "%d frame%s", 2, mon_plural(2)), "2 frames");
    ck_assert_str_eq(mon_plural(1), "");
    ck_assert_str_eq(mon_text_join(&arena, clips, 2, ", "), "walk, hit");
    ck_assert_str_eq(mon_text_join(&arena, clips, 0, ", "), "");
    mon_arena_free(&arena);
}
END_TEST

START_TEST(case_is_ascii_only)
{
    mon_arena arena = {0};
    ck_assert_str_eq(mon_text_upper(&arena, "az_9é"), "AZ_9é");
    ck_assert(mon_text_equal_nocase("SouthWest", "southwest"));
    ck_assert(!mon_text_equal_nocase("southwest", "south"));
    ck_assert(!mon_text_equal_nocase("south", "southwest"));
    ck_assert(!mon_text_equal_nocase("É", "é"));
    ck_assert(mon_text_starts_nocase("Walk_01", "WALK"));
    ck_assert(mon_text_ends_nocase("a.PNG", ".png"));
    ck_assert(!mon_text_ends_nocase("png", ".png"));
    mon_arena_free(&arena);
}
END_TEST

static const char *nearest_key(const char *word)
{
    static const char *const keys[] = {"fps", "frames", "fps_scale", "elevation_deg", "x"};
    return mon_text_nearest(word, keys, MON_COUNT_OF(keys));
}

START_TEST(slips_find_the_nearest_name)
{
    ck_assert_pstr_eq(nearest_key("frame"), "frames");
    ck_assert_pstr_eq(nearest_key("fsp"), "fps");
    ck_assert_pstr_eq(nearest_key("FPS"), "fps");
    ck_assert_pstr_eq(nearest_key("fpsScale"), "fps_scale");
    ck_assert_pstr_eq(nearest_key("elev"), "elevation_deg");
}
END_TEST

START_TEST(unrelated_words_find_nothing)
{
    mon_arena arena = {0};
    ck_assert_ptr_null(nearest_key("colour"));
    ck_assert_ptr_null(nearest_key("z"));
    ck_assert_ptr_null(nearest_key(""));
    ck_assert_ptr_null(nearest_key(mon_text_format(&arena, "fps%500d", 1)));
    mon_arena_free(&arena);
}
END_TEST

#define BAD "\xEF\xBF\xBD"

START_TEST(each_invalid_byte_is_replaced)
{
    mon_arena arena = {0};
    ck_assert_str_eq(mon_text_valid_utf8(&arena, "твари €\n\xF0\x9F\x91\xBE"),
                     "твари €\n\xF0\x9F\x91\xBE");
    ck_assert_str_eq(mon_text_valid_utf8(&arena, "caf\xE9.png"), "caf" BAD ".png");
    ck_assert_str_eq(mon_text_valid_utf8(&arena, "cut \xE2\x82"), "cut " BAD BAD);
    ck_assert_str_eq(mon_text_valid_utf8(&arena, "overlong \xC0\xAF"), "overlong " BAD BAD);
    ck_assert_str_eq(mon_text_valid_utf8(&arena, "half \xED\xA0\x80"), "half " BAD BAD BAD);
    ck_assert_str_eq(mon_text_valid_utf8(&arena, "\xF4\x90\x80\x80"), BAD BAD BAD BAD);
    mon_arena_free(&arena);
}
END_TEST

START_TEST(control_characters_are_spelled_out)
{
    mon_arena arena = {0};
    ck_assert_str_eq(mon_text_printable(&arena, "é\r\n\t\x1b[0m\x7f\xC2\x9B\xFF"),
                     "é\\r\\n\\t\\x1b[0m\\x7f\\x9b" BAD);
    mon_arena_free(&arena);
}
END_TEST

Suite *mon_test_suite(void)
{
    TCase *tests = tcase_create("text");
    tcase_add_test(tests, text_is_formatted_and_joined);
    tcase_add_test(tests, case_is_ascii_only);
    tcase_add_test(tests, slips_find_the_nearest_name);
    tcase_add_test(tests, unrelated_words_find_nothing);
    tcase_add_test(tests, each_invalid_byte_is_replaced);
    tcase_add_test(tests, control_characters_are_spelled_out);
    Suite *suite = suite_create("text");
    suite_add_tcase(suite, tests);
    return suite;
}
