#include <stdlib.h>

#include "shapes.h"
#include "suite.h"

static const mon_rgba red = {255, 0, 0, 255};

// A square that is redder by `contrast` on one half and less red on the other. The halves change
// places from each direction to the next.
static const mon_pose_thumbnail *two_faced(int contrast)
{
    for (int d = 0; d < MON_DIRECTION_COUNT; d++)
        for (int half = 0; half < 2; half++)
            paint(d, EVERY, (mon_rect){4 + 20 * half, 8, 20, 40},
                  (mon_rgba){(uint8_t)(128 + ((d + half) % 2 ? contrast : -contrast)), 128, 128,
                             255});
    return finish_clip()->thumbnail;
}

START_TEST(colour_distances_are_over_their_mean)
{
    // S is 2 from each of the rest, which is 7 of the 28 pairs.
    paint(EVERY, EVERY, (mon_rect){20, 30, 10, 10}, GREY);
    paint(MON_S, EVERY, (mon_rect){20, 30, 10, 10}, red);
    const mon_profile *clip = finish_clip();
    ck_assert_double_eq_tol(clip->colours.distance.of[MON_S][MON_N], 4, 1e-6);
    ck_assert_double_eq(clip->colours.distance.of[MON_W][MON_N], 0);
}
END_TEST

START_TEST(a_stray_pixel_is_not_blown_up_into_a_large_distance)
{
    paint(EVERY, EVERY, (mon_rect){20, 30, 10, 10}, GREY);
    paint(MON_S, EVERY, (mon_rect){20, 30, 1, 1}, red);
    ck_assert_double_eq_tol(finish_clip()->colours.distance.of[MON_S][MON_N], 0.02 / 0.15, 1e-6);
}
END_TEST

START_TEST(the_census_joins_close_colours_and_leaves_out_faint_pixels)
{
    mon_rgba pixels[] = {{8, 0, 0, 255}, {14, 0, 0, 128}, {16, 0, 0, 255}, {90, 0, 0, 127}};
    mon_sheet_shape shape = {
        .layout = MON_LAYOUT_ROW, .cell = {2, 1}, .directions = 1, .frames = 2};
    mon_sheet sheet = mon_sheet_of_image(shape, &(mon_image){4, 1, pixels}, (mon_point){0, 0});
    mon_colour_census census = mon_census_take(&sheet, 128);
    mon_sheet_free(&sheet);
    ck_assert_int_eq(census.count, 2);
    ck_assert_int_eq(census.items[0].colour.r, 11);
    ck_assert_int_eq(census.items[0].pixels, 2);
    free(census.items);
}
END_TEST

START_TEST(colour_is_four_fifths_of_a_match_of_thumbnails)
{
    const mon_pose_thumbnail *thumbnail = two_faced(100);
    mon_pair_matrix match = mon_thumbnail_match(thumbnail, thumbnail);
    ck_assert_double_eq_tol(match.of[MON_S][MON_W], 0.8, 0.02);
    ck_assert_double_eq_tol(match.of[MON_S][MON_SW], -0.8, 0.02);
}
END_TEST

START_TEST(a_faint_difference_between_directions_stays_faint)
{
    // One level in 255 is 0.39 of the noise, and counts by its square. Blurring takes a little
    // more.
    const mon_pose_thumbnail *thumbnail = two_faced(1);
    ck_assert_double_eq_tol(mon_thumbnail_match(thumbnail, thumbnail).of[MON_S][MON_S],
                            0.8 * 0.39 * 0.39, 0.02);
}
END_TEST

START_TEST(a_square_fills_its_thumbnail_but_for_a_margin)
{
    // It reaches 1.73 of the 2.2 standard deviations that are shown: 6.3 of 8 samples each way.
    const int8_t *reds =
        two_faced(100)->of[MON_S] + (ptrdiff_t)MON_THUMBNAIL_SIDE * MON_THUMBNAIL_SIDE;
    ck_assert_int_eq(reds[8 * MON_THUMBNAIL_SIDE + 0], 0);
    ck_assert_int_lt(reds[8 * MON_THUMBNAIL_SIDE + 2], 0);
}
END_TEST

// A grey body with a red badge, which is `widths` wide and lies `places` right of the middle.
static const mon_profile *badged(const int *widths, const int *places)
{
    paint(EVERY, EVERY, (mon_rect){14, 20, 20, 30}, GREY);
    for (int d = 0; d < MON_DIRECTION_COUNT; d++)
        paint(d, EVERY, (mon_rect){24 + places[d] - widths[d] / 2, 20, widths[d], 30}, red);
    return finish_clip();
}

START_TEST(a_badge_that_shows_in_front_and_then_moves_left_sweeps_forward)
{
    // Each of the two signals is in 2 of 8 views, so it is twice its root mean square there.
    const mon_profile *clip =
        badged((int[]){6, 4, 4, 4, 2, 4, 4, 4}, (int[]){0, 0, -5, 0, 0, 0, 5, 0});
    ck_assert_double_eq_tol(clip->colours.sweep.of[MON_S][MON_W], 2 * 2 / 2.0, 1e-4);
    ck_assert_double_eq_tol(clip->colours.sweep.of[MON_S][MON_E], -2 * 2 / 2.0, 1e-4);
    ck_assert_double_eq_tol(clip->colours.sides.of[MON_W][MON_E], -2 * 2, 1e-4);
}
END_TEST

START_TEST(a_speck_leaves_only_a_faint_signature)
{
    // In half the views, 1 pixel of 600 is red: 1/1200 either side of its mean, which with the rare
    // share of 0.001 is a chi-square of 0.00038. That is 0.038 of the noise.
    paint(EVERY, EVERY, (mon_rect){14, 20, 20, 30}, GREY);
    for (int d = 0; d < 4; d++)
        paint(d, EVERY, (mon_rect){20, 30, 1, 1}, red);
    const mon_colour_signature *signature = finish_clip()->signature;
    ck_assert_double_eq_tol(mon_signature_match(signature, signature).of[MON_S][MON_N], -0.038,
                            0.002);
}
END_TEST

START_TEST(a_speck_that_barely_changes_sides_counts_for_little)
{
    // 1 pixel of 600, half a pixel either way, has a weighted square of 0.00026: 0.026 of the
    // noise.
    paint(EVERY, EVERY, (mon_rect){14, 20, 20, 30}, GREY);
    for (int d = 0; d < MON_DIRECTION_COUNT; d++)
        paint(d, EVERY, (mon_rect){23 + d / 4, 30, 1, 1}, red);
    ck_assert_double_eq_tol(finish_clip()->colours.sides.of[MON_S][MON_N], -0.026, 0.001);
}
END_TEST

Suite *mon_test_suite(void)
{
    TCase *tests = tcase_create("colours");
    tcase_add_test(tests, colour_distances_are_over_their_mean);
    tcase_add_test(tests, a_stray_pixel_is_not_blown_up_into_a_large_distance);
    tcase_add_test(tests, the_census_joins_close_colours_and_leaves_out_faint_pixels);
    tcase_add_test(tests, colour_is_four_fifths_of_a_match_of_thumbnails);
    tcase_add_test(tests, a_faint_difference_between_directions_stays_faint);
    tcase_add_test(tests, a_square_fills_its_thumbnail_but_for_a_margin);
    tcase_add_test(tests, a_badge_that_shows_in_front_and_then_moves_left_sweeps_forward);
    tcase_add_test(tests, a_speck_leaves_only_a_faint_signature);
    tcase_add_test(tests, a_speck_that_barely_changes_sides_counts_for_little);
    Suite *suite = suite_create("colours");
    suite_add_tcase(suite, tests);
    return suite;
}
