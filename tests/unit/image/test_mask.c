#include "base/memory.h"
#include "image/mask.h"
#include "suite.h"

// Widths on both sides of a word's end.
static const int widths[] = {1, 48, 63, 64, 65, 130};
enum { HEIGHT = 5, MAX_WORDS = 3 * HEIGHT };

static bool speckle(int x, int y)
{
    return (x * 7 + y * 13) % 5 < 2;
}

static void fill(mon_mask mask)
{
    mon_image image = mon_image_new((mon_size){mask.size.width + 2, HEIGHT + 1});
    for (int y = 0; y < HEIGHT; y++)
        for (int x = 0; x < mask.size.width; x++)
            mon_image_at(&image, x + 2, y + 1)->a = speckle(x, y) ? 128 : 127;
    mon_mask_from_alpha(mask, &image, (mon_point){2, 1}, 128);
    mon_image_free(&image);
}

START_TEST(measures_agree_with_a_pixel_by_pixel_count)
{
    uint64_t words[MAX_WORDS];
    mon_mask mask = {{widths[_i], HEIGHT}, words};
    fill(mask);
    mon_mask_stats wanted = {0};
    for (int y = 0; y < HEIGHT; y++) {
        for (int x = 0; x < widths[_i]; x++) {
            ck_assert(mon_mask_has(mask, x, y) == speckle(x, y));
            wanted.area += speckle(x, y);
            wanted.sum_x += speckle(x, y) ? x : 0;
            wanted.sum_xx += speckle(x, y) ? x * x : 0;
            wanted.sum_xy += speckle(x, y) ? x * y : 0;
            wanted.sum_y += speckle(x, y) ? y : 0;
        }
    }
    mon_mask_stats stats = mon_mask_measure(mask);
    ck_assert_int_eq(stats.area, wanted.area);
    ck_assert_int_eq(stats.sum_x, wanted.sum_x);
    ck_assert_int_eq(stats.sum_xx, wanted.sum_xx);
    ck_assert_int_eq(stats.sum_xy, wanted.sum_xy);
    ck_assert_int_eq(stats.sum_y, wanted.sum_y);
    ck_assert_int_eq(stats.bounds.width, widths[_i]);
    ck_assert_int_eq(mon_mask_overlap(mask, mask), wanted.area);
}
END_TEST

START_TEST(a_shift_moves_pixels_across_words_and_loses_those_that_leave)
{
    static const mon_point shifts[] = {{1, 0}, {-1, 2}, {63, -1}, {-64, 0}, {70, 0}, {0, 9}};
    uint64_t words[MAX_WORDS];
    uint64_t moved_words[MAX_WORDS];
    mon_mask mask = {{widths[_i], HEIGHT}, words};
    mon_mask moved = {mask.size, moved_words};
    fill(mask);
    for (size_t i = 0; i < MON_COUNT_OF(shifts); i++) {
        mon_mask_shift(moved, mask, shifts[i]);
        int area = 0;
        for (int y = 0; y < HEIGHT; y++) {
            for (int x = 0; x < widths[_i]; x++) {
                mon_point from = {x - shifts[i].x, y - shifts[i].y};
                bool wanted = from.x >= 0 && from.x < widths[_i] && from.y >= 0 &&
                              from.y < HEIGHT && speckle(from.x, from.y);
                ck_assert(mon_mask_has(moved, x, y) == wanted);
                area += wanted;
            }
        }
        ck_assert_int_eq(mon_mask_measure(moved).area, area);
    }
}
END_TEST

Suite *mon_test_suite(void)
{
    TCase *tests = tcase_create("mask");
    tcase_add_loop_test(tests, measures_agree_with_a_pixel_by_pixel_count, 0, MON_COUNT_OF(widths));
    tcase_add_loop_test(tests, a_shift_moves_pixels_across_words_and_loses_those_that_leave, 0,
                        MON_COUNT_OF(widths));
    Suite *suite = suite_create("mask");
    suite_add_tcase(suite, tests);
    return suite;
}
