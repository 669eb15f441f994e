#include "render/shading.h"
#include "suite.h"

// A shade's red is its level, and its green its material.
static const mon_material materials[MON_MAX_MATERIALS] = {
    {{{0, 0, 0, 255}, {1, 0, 0, 255}, {2, 0, 0, 255}, {3, 0, 0, 255}}, 1},
    {{{0, 1, 0, 255}, {1, 1, 0, 255}, {2, 1, 0, 255}, {3, 1, 0, 255}}, 3},
};

// One pixel, from `count` samples of `first` and 16 - `count` of `rest`.
static mon_rgba reduce(bool toon, int count, mon_rgba first, mon_rgba rest)
{
    mon_rgba samples[16];
    for (int i = 0; i < 16; i++)
        samples[i] = i < count ? first : rest;
    mon_rgba pixel = {9, 9, 9, 9};
    mon_image from = {4, 4, samples};
    mon_image to = {1, 1, &pixel};
    if (toon)
        mon_reduce_toon(&to, (mon_rect){0, 0, 1, 1}, &from, (mon_point){0, 0}, materials);
    else
        mon_reduce_lit(&to, (mon_rect){0, 0, 1, 1}, &from, (mon_point){0, 0});
    return pixel;
}

START_TEST(a_pixel_is_opaque_from_six_samples_in_either_look)
{
    mon_rgba solid = {200, 0, 0, 255};
    ck_assert_int_eq(reduce(_i, 5, solid, (mon_rgba){0}).a, 0);
    ck_assert_int_eq(reduce(_i, 6, solid, (mon_rgba){0}).a, 255);
}

START_TEST(a_heavy_material_wins_with_fewer_samples_and_brings_its_own_light)
{
    mon_rgba eye = {255, 1, 0, 255};
    mon_rgba skin = {0, 0, 0, 255};
    ck_assert_int_eq(reduce(true, 3, eye, skin).g, 0);  // 9 to 13
    ck_assert_int_eq(reduce(true, 5, eye, skin).g, 1);  // 15 to 11
    ck_assert_int_eq(reduce(true, 11, skin, eye).g, 1); // in either order
    ck_assert_int_eq(reduce(true, 5, eye, skin).r, 3);
}

START_TEST(shades_split_at_55_75_and_93_percent)
{
    static const uint8_t last_below[] = {140, 191, 237};
    ck_assert_int_eq(reduce(true, 16, (mon_rgba){last_below[_i], 0, 0, 255}, (mon_rgba){0}).r, _i);
    mon_rgba above = {(uint8_t)(last_below[_i] + 1), 0, 0, 255};
    ck_assert_int_eq(reduce(true, 16, above, (mon_rgba){0}).r, _i + 1);
}

START_TEST(only_the_far_side_of_a_deep_step_is_darker)
{
    static const uint8_t depths[] = {100, 109, 119};
    mon_rgba samples[4 * 12];
    for (int i = 0; i < 4 * 12; i++)
        samples[i] = (mon_rgba){255, 0, depths[i % 12 / 4], 255};
    mon_rgba pixels[3];
    mon_reduce_toon(&(mon_image){3, 1, pixels}, (mon_rect){0, 0, 3, 1},
                    &(mon_image){12, 4, samples}, (mon_point){0, 0}, materials);
    ck_assert(pixels[0].r == 3 && pixels[1].r == 3 && pixels[2].r == 2);
}

START_TEST(lit_colour_is_weighted_by_alpha)
{
    mon_rgba red = {200, 0, 0, 255};
    mon_rgba pixel = reduce(false, 8, red, (mon_rgba){0, 255, 0, 0});
    ck_assert(pixel.r == 200 && pixel.g == 0);
    pixel = reduce(false, 8, red, (mon_rgba){0, 200, 0, 85});
    ck_assert(pixel.r == 150 && pixel.g == 50 && pixel.a == 255);
}

START_TEST(an_outline_skips_corners_and_stays_in_its_cell)
{
    static const char expected[] = "..o."
                                   ".o#."
                                   "..o.";
    mon_rgba pixels[12] = {[6] = {255, 255, 255, 255}};
    mon_outline(&(mon_image){4, 3, pixels}, (mon_rect){0, 0, 3, 3});
    for (int i = 0; i < 12; i++) {
        ck_assert_int_eq(pixels[i].a, expected[i] == '.' ? 0 : 255);
        ck_assert_int_eq(pixels[i].r == 255, expected[i] == '#');
    }
}

START_TEST(a_ramp_rises_through_its_colour_and_does_not_wrap)
{
    mon_material ramp = mon_material_of_color((mon_rgba){250, 100, 0, 255});
    ck_assert(ramp.shades[2].r == 250 && ramp.shades[2].g == 100 && ramp.shades[2].b == 0);
    for (int i = 1; i < MON_SHADE_COUNT; i++)
        ck_assert_int_gt(ramp.shades[i].g, ramp.shades[i - 1].g);
    ck_assert_int_eq(ramp.shades[3].r, 255);
}

Suite *mon_test_suite(void)
{
    TCase *tests = tcase_create("reduce");
    tcase_add_loop_test(tests, a_pixel_is_opaque_from_six_samples_in_either_look, 0, 2);
    tcase_add_test(tests, a_heavy_material_wins_with_fewer_samples_and_brings_its_own_light);
    tcase_add_loop_test(tests, shades_split_at_55_75_and_93_percent, 0, 3);
    tcase_add_test(tests, only_the_far_side_of_a_deep_step_is_darker);
    tcase_add_test(tests, lit_colour_is_weighted_by_alpha);
    tcase_add_test(tests, an_outline_skips_corners_and_stays_in_its_cell);
    tcase_add_test(tests, a_ramp_rises_through_its_colour_and_does_not_wrap);
    Suite *suite = suite_create("reduce");
    suite_add_tcase(suite, tests);
    return suite;
}
