#include <stdint.h>

#include "compositor/font.h"
#include "suite.h"

static uint64_t ink_of(char character)
{
    uint64_t ink = 0;
    for (int y = 0; y < MON_FONT_HEIGHT; y++)
        for (int x = 0; x < MON_FONT_WIDTH; x++)
            ink = ink << 1 | mon_font_pixel(character, x, y);
    return ink;
}

START_TEST(every_printable_character_has_a_glyph_of_its_own)
{
    ck_assert(ink_of(' ') == 0);
    for (int a = ' '; a <= '~'; a++)
        for (int b = a + 1; b <= '~' + 1; b++)
            ck_assert_msg(ink_of((char)a) != ink_of((char)b), "%d looks like %d", a, b);
}
END_TEST

START_TEST(an_l_runs_down_the_left_and_along_the_bottom_with_no_ink_outside)
{
    for (int y = -2; y < 9; y++) {
        for (int x = -2; x < 9; x++) {
            bool ink = (x == 0 && y >= 0 && y < 7) || (y == 6 && x >= 0 && x < 5);
            ck_assert(mon_font_pixel('L', x, y) == ink);
        }
    }
}
END_TEST

START_TEST(other_bytes_are_hollow_boxes)
{
    for (const char *byte = "\n\x1f\x7f\xc3"; *byte; byte++)
        for (int y = 0; y < 7; y++)
            for (int x = 0; x < 5; x++)
                ck_assert(mon_font_pixel(*byte, x, y) == (x == 0 || x == 4 || y == 0 || y == 6));
}
END_TEST

Suite *mon_test_suite(void)
{
    TCase *tests = tcase_create("font");
    tcase_add_test(tests, every_printable_character_has_a_glyph_of_its_own);
    tcase_add_test(tests, an_l_runs_down_the_left_and_along_the_bottom_with_no_ink_outside);
    tcase_add_test(tests, other_bytes_are_hollow_boxes);
    Suite *suite = suite_create("font");
    suite_add_tcase(suite, tests);
    return suite;
}
