#include <string.h>

#include "review/ascii.h"
#include "suite.h"

static const mon_asset asset = {
    .geometry = {.cell = {6, 5}, .pivot = {3, 4}, .directions = {4, {MON_N, MON_E, MON_S, MON_W}}},
    .timeline.frames = 2,
    .layout = MON_LAYOUT_GRID,
    .alpha_threshold = 128,
};
static const mon_cell_ref cells[] = {{MON_E, 1}, {MON_N, 0}};

static mon_image sheet;
static mon_sheet cut;
static mon_buffer text;

static void set_up(void)
{
    sheet = mon_image_new((mon_size){12, 20});
}

static void tear_down(void)
{
    mon_image_free(&sheet);
    mon_sheet_free(&cut);
    mon_buffer_free(&text);
}

static const mon_sheet *as_painted(void)
{
    mon_sheet_free(&cut);
    cut = mon_sheet_of_image(mon_asset_shape(&asset), &sheet, (mon_point){0, 0});
    return &cut;
}

// In frame 1 of east.
static void paint(int x, int y, uint8_t grey, uint8_t alpha)
{
    *mon_image_at(&sheet, 6 + x, 5 + y) = (mon_rgba){grey, grey, grey, alpha};
}

static void paint_figure(void)
{
    paint(0, 1, 0, 255);
    paint(2, 1, 255, 128);
    paint(3, 2, 0, 255);
    paint(2, 3, 255, 255);
    paint(5, 3, 255, 127);
}

static void assert_starts_with(const char *expected)
{
    ck_assert_msg(strncmp(text.data, expected, strlen(expected)) == 0, "got:\n%s", text.data);
}

START_TEST(marks_give_way_to_the_art_and_edge_pixels_are_flagged)
{
    paint_figure();
    mon_ascii_draw(&asset, as_painted(), &(mon_findings){0}, cells, 2, 80, &text);
    assert_starts_with("     E frame 1     N frame 0\n"
                       "      0             0\n"
                       "     +--\\/--+      +--\\/--+\n"
                       "   0 |   |  |      |   |  |\n"
                       "   1 |X @|  |      |   |  |\n"
                       "   2 |   +  |      |   |  |\n"
                       "   3 ___@__._      ________\n"
                       "   4 |   |  |      |   |  |\n"
                       "     +--/\\--+      +--/\\--+\n\n");
    ck_assert_ptr_nonnull(strstr(text.data, "alpha under 128"));
}
END_TEST

START_TEST(cells_that_do_not_fit_abreast_go_below)
{
    mon_ascii_draw(&asset, as_painted(), &(mon_findings){0}, cells, 2, _i == 0 ? 1 : 30, &text);
    assert_starts_with("     E frame 1\n");
    ck_assert_ptr_nonnull(strstr(text.data, "\n\n     N frame 0\n"));
}
END_TEST

START_TEST(pixels_alone_have_no_marks)
{
    paint_figure();
    mon_ascii_pixels(&asset, as_painted(), cells, 1, &text);
    ck_assert_str_eq(text.data, "      \n"
                                "+ @   \n"
                                "   +  \n"
                                "  @  .\n"
                                "      \n");
}
END_TEST

START_TEST(dark_art_uses_the_whole_ramp)
{
    for (int x = 0; x < 6; x++)
        paint(x, 0, (uint8_t)(10 + 8 * x), 255);
    mon_ascii_pixels(&asset, as_painted(), cells, 1, &text);
    assert_starts_with("+*o%#@\n");
}
END_TEST

START_TEST(art_of_one_colour_keeps_its_own_brightness)
{
    paint(0, 0, _i == 0 ? 0 : 255, 255);
    mon_ascii_pixels(&asset, as_painted(), cells, 1, &text);
    assert_starts_with(_i == 0 ? "+ " : "@ ");
}
END_TEST

Suite *mon_test_suite(void)
{
    TCase *tests = tcase_create("draw");
    tcase_add_checked_fixture(tests, set_up, tear_down);
    tcase_add_test(tests, marks_give_way_to_the_art_and_edge_pixels_are_flagged);
    tcase_add_loop_test(tests, cells_that_do_not_fit_abreast_go_below, 0, 2);
    tcase_add_test(tests, pixels_alone_have_no_marks);
    tcase_add_test(tests, dark_art_uses_the_whole_ramp);
    tcase_add_loop_test(tests, art_of_one_colour_keeps_its_own_brightness, 0, 2);
    Suite *suite = suite_create("ascii");
    suite_add_tcase(suite, tests);
    return suite;
}
