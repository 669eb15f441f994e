#include "sprite/sheet.h"
#include "suite.h"

// Four directions of three 48x56 frames, and in it the last frame of the second direction.
static void assert_layout(mon_layout layout, mon_size size, mon_point corner)
{
    mon_sheet_shape shape = {.layout = layout, .cell = {48, 56}, .directions = 4, .frames = 3};
    ck_assert_int_eq(mon_sheet_size(shape).width, size.width);
    ck_assert_int_eq(mon_sheet_size(shape).height, size.height);
    mon_rect cell = mon_sheet_cell(shape, 1, 2);
    ck_assert_int_eq(cell.x, corner.x);
    ck_assert_int_eq(cell.y, corner.y);
    ck_assert(cell.width == 48 && cell.height == 56);
}

START_TEST(a_column_is_one_cell_wide)
{
    assert_layout(MON_LAYOUT_COLUMN, (mon_size){48, 672}, (mon_point){0, 280});
}
END_TEST

START_TEST(a_row_is_one_cell_high)
{
    assert_layout(MON_LAYOUT_ROW, (mon_size){576, 56}, (mon_point){240, 0});
}
END_TEST

START_TEST(a_grid_has_a_row_for_each_direction)
{
    assert_layout(MON_LAYOUT_GRID, (mon_size){144, 224}, (mon_point){96, 56});
}
END_TEST

Suite *mon_test_suite(void)
{
    TCase *tests = tcase_create("sheet");
    tcase_add_test(tests, a_column_is_one_cell_wide);
    tcase_add_test(tests, a_row_is_one_cell_high);
    tcase_add_test(tests, a_grid_has_a_row_for_each_direction);
    Suite *suite = suite_create("sheet");
    suite_add_tcase(suite, tests);
    return suite;
}
