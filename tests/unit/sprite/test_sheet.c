#include "sprite/sheet.h"
#include "suite.h"

// Four directions of three 48x56 frames, and in it the last frame of the second direction.
static void assert_layout(mon_layout layout, int max_width, mon_size size, mon_point corner)
{
    mon_sheet_shape shape = {layout, {48, 56}, .directions = 4, .frames = 3, max_width};
    ck_assert_int_eq(mon_sheet_size(shape).width, size.width);
    ck_assert_int_eq(mon_sheet_size(shape).height, size.height);
    mon_rect cell = mon_sheet_cell(shape, 1, 2);
    ck_assert_int_eq(cell.x, corner.x);
    ck_assert_int_eq(cell.y, corner.y);
    ck_assert(cell.width == 48 && cell.height == 56);
}

START_TEST(a_column_is_one_cell_wide)
{
    assert_layout(MON_LAYOUT_COLUMN, 0, (mon_size){48, 672}, (mon_point){0, 280});
}
END_TEST

START_TEST(a_row_is_one_cell_high)
{
    assert_layout(MON_LAYOUT_ROW, 0, (mon_size){576, 56}, (mon_point){240, 0});
}
END_TEST

START_TEST(a_grid_has_a_row_for_each_direction)
{
    assert_layout(MON_LAYOUT_GRID, 0, (mon_size){144, 224}, (mon_point){96, 56});
}
END_TEST

START_TEST(wrapped_rows_hold_as_many_whole_cells_as_fit)
{
    assert_layout(MON_LAYOUT_WRAP, 240, (mon_size){240, 168}, (mon_point){0, 56});
    assert_layout(MON_LAYOUT_WRAP, 239, (mon_size){192, 168}, (mon_point){48, 56});
}
END_TEST

START_TEST(a_wrapped_sheet_is_from_one_cell_to_all_its_cells_wide)
{
    assert_layout(MON_LAYOUT_WRAP, 47, (mon_size){48, 672}, (mon_point){0, 280});
    assert_layout(MON_LAYOUT_WRAP, 8192, (mon_size){576, 56}, (mon_point){240, 0});
}
END_TEST

Suite *mon_test_suite(void)
{
    TCase *tests = tcase_create("sheet");
    tcase_add_test(tests, a_column_is_one_cell_wide);
    tcase_add_test(tests, a_row_is_one_cell_high);
    tcase_add_test(tests, a_grid_has_a_row_for_each_direction);
    tcase_add_test(tests, wrapped_rows_hold_as_many_whole_cells_as_fit);
    tcase_add_test(tests, a_wrapped_sheet_is_from_one_cell_to_all_its_cells_wide);
    Suite *suite = suite_create("sheet");
    suite_add_tcase(suite, tests);
    return suite;
}
