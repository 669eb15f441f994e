#include "render/shading.h"
#include "suite.h"

// A shade's red is its level, and its green its ramp.
static const mon_ramp skin = {
    {{0, 0, 0, 255}, {1, 0, 0, 255}, {2, 0, 0, 255}, {3, 0, 0, 255}}, 1, false};
static const mon_ramp eye = {
    {{0, 1, 0, 255}, {1, 1, 0, 255}, {2, 1, 0, 255}, {3, 1, 0, 255}}, 1, false};

// From `count` samples of `first`, and then `total` - `count` of `rest`.
static mon_surface vote(int total, int count, mon_sample first, mon_sample rest)
{
    mon_sample samples[MON_SAMPLES];
    for (int i = 0; i < total; i++)
        samples[i] = i < count ? first : rest;
    return mon_vote(samples, total);
}

static mon_rgba reduce_lit(int count, mon_rgba first, mon_rgba rest)
{
    mon_rgba samples[MON_SAMPLES];
    for (int i = 0; i < MON_SAMPLES; i++)
        samples[i] = i < count ? first : rest;
    mon_rgba pixel = {9, 9, 9, 9};
    mon_reduce_lit(&(mon_image){1, 1, &pixel}, (mon_rect){0, 0, 1, 1}, &(mon_image){4, 4, samples});
    return pixel;
}

static void shade_row(const mon_surface *surfaces, int count, mon_rgba *pixels)
{
    mon_shade_toon(&(mon_image){count, 1, pixels}, (mon_rect){0, 0, count, 1}, surfaces, 4);
}

START_TEST(a_pixel_is_opaque_from_six_samples_in_either_look)
{
    mon_sample solid = {{&skin, 1, 0}, 1};
    ck_assert(!vote(5, 5, solid, solid).ramp && vote(6, 6, solid, solid).ramp);
    ck_assert_int_eq(reduce_lit(5, (mon_rgba){200, 0, 0, 255}, (mon_rgba){0}).a, 0);
    ck_assert_int_eq(reduce_lit(6, (mon_rgba){200, 0, 0, 255}, (mon_rgba){0}).a, 255);
}

START_TEST(a_heavy_material_wins_with_fewer_samples_and_brings_its_own_light)
{
    mon_sample heavy = {{&eye, 1, 0}, 3};
    mon_sample light = {{&skin, 0, 0}, 1};
    ck_assert(vote(16, 3, heavy, light).ramp == &skin); // 9 to 13
    ck_assert(vote(16, 5, heavy, light).ramp == &eye);  // 15 to 11
    ck_assert(vote(16, 11, light, heavy).ramp == &eye); // in either order
    ck_assert_float_eq(vote(16, 5, heavy, light).light, 1);
}

START_TEST(shades_split_at_55_75_and_93_percent)
{
    static const float splits[] = {0.55F, 0.75F, 0.93F};
    mon_rgba pixels[2];
    shade_row((mon_surface[]){{&skin, splits[_i] - 0.001F, 0}, {&skin, splits[_i], 0}}, 2, pixels);
    ck_assert(pixels[0].r == _i && pixels[1].r == _i + 1);
}

START_TEST(only_the_far_side_of_a_deep_step_is_darker)
{
    mon_rgba pixels[3];
    shade_row((mon_surface[]){{&skin, 1, 10}, {&skin, 1, 14}, {&skin, 1, 18.5F}}, 3, pixels);
    ck_assert(pixels[0].r == 3 && pixels[1].r == 3 && pixels[2].r == 2);
}

START_TEST(a_lone_pixel_of_a_texture_stays_only_if_it_stands_out)
{
    mon_ramp fur = mon_ramp_of_color((mon_rgba){200, 120, 40, 255});
    mon_ramp spots[] = {mon_ramp_of_color((mon_rgba){170, 90, 40, 255}),
                        mon_ramp_of_color((mon_rgba){20, 20, 20, 255}),
                        mon_ramp_of_color((mon_rgba){170, 90, 40, 255})};
    fur.is_swatch = spots[0].is_swatch = spots[1].is_swatch = true;
    static const int reds[] = {200, 20, 170};
    mon_rgba pixels[3];
    shade_row((mon_surface[]){{&fur, 0.8F, 0}, {&spots[_i], 0.8F, 0}, {&fur, 0.8F, 0}}, 3, pixels);
    ck_assert_int_eq(pixels[1].r, reds[_i]);
}

START_TEST(lit_colour_is_weighted_by_alpha)
{
    mon_rgba red = {200, 0, 0, 255};
    mon_rgba pixel = reduce_lit(8, red, (mon_rgba){0, 255, 0, 0});
    ck_assert(pixel.r == 200 && pixel.g == 0);
    pixel = reduce_lit(8, red, (mon_rgba){0, 200, 0, 85});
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
    mon_ramp ramp = mon_ramp_of_color((mon_rgba){250, 100, 0, 255});
    ck_assert(ramp.shades[2].r == 250 && ramp.shades[2].g == 100 && ramp.shades[2].b == 0);
    for (int i = 1; i < MON_SHADE_COUNT; i++)
        ck_assert_int_gt(ramp.shades[i].g, ramp.shades[i - 1].g);
    ck_assert_int_eq(ramp.shades[3].r, 255);
}

Suite *mon_test_suite(void)
{
    TCase *tests = tcase_create("reduce");
    tcase_add_test(tests, a_pixel_is_opaque_from_six_samples_in_either_look);
    tcase_add_loop_test(tests, a_lone_pixel_of_a_texture_stays_only_if_it_stands_out, 0, 3);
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
