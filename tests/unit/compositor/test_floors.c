#include <stdlib.h>

#include "stage.h"

// Floors 10 high, which neither scale nor fade away.
static mon_floors *plain_floors(void)
{
    stage.layer->floors = (mon_floors){.height = 10, .scale = 1, .fade_start = 99, .fade_end = 99};
    return &stage.layer->floors;
}

START_TEST(height_within_a_floor_lifts_without_scaling_and_floors_round_down)
{
    static const int lifts[][2] = {{0, 0}, {9, 9}, {10, 0}, {16, 6}, {-1, 9}, {-10, 0}, {-11, 9}};
    plain_floors();
    mon_element *box = add_box(20, 30, RED);
    for (int i = 0; i < COUNT_OF(lifts); i++) {
        box->z = (float)lifts[i][0];
        assert_rect(show()->bounds, 20, 30 - lifts[i][1], 4, 4);
    }
    stage.layer->floors.scale = 2;
    box->z = 9;
    assert_rect(show()->bounds, 20, 21, 4, 4);
}
END_TEST

START_TEST(a_multiple_of_an_inexact_height_is_on_that_floor)
{
    plain_floors()->height = 2.1F;
    mon_element *box = add_box(20, 30, RED);
    for (int number = -8; number <= 8; number++) {
        box->z = (float)number * 2.1F;
        assert_rect(show()->bounds, 20, 30, 4, 4);
    }
}
END_TEST

START_TEST(each_floor_sorts_alone_from_the_lowest_up)
{
    plain_floors();
    static const float places[][2] = {{40, -1}, {20, 9}, {30, 0}, {5, 10}, {10, 10}};
    for (int i = COUNT_OF(places) - 1; i >= 0; i--) {
        mon_element *box = add_box(0, places[i][0], RED);
        box->z = places[i][1];
        box->tag = (uintptr_t)i;
    }
    const mon_draw *draws = show();
    ck_assert_uint_eq(stage.list.count, 5);
    for (size_t i = 0; i < 5; i++)
        ck_assert_uint_eq(draws[i].tag, i);
}
END_TEST

START_TEST(a_floor_scales_about_the_centre_by_its_height_over_the_camera)
{
    plain_floors()->scale = 2;
    add_box(WIDTH / 2.0F + 4, HEIGHT / 2.0F - 8, RED)->z = 10;
    assert_rect(show()->bounds, 40, 8, 8, 8);
    stage.view->camera_z = 10;
    assert_rect(show()->bounds, 36, 16, 4, 4);
    stage.view->camera_z = 20;
    assert_rect(show()->bounds, 34, 20, 2, 2);
    stage.layer->floors.rise = 6;
    assert_rect(show()->bounds, 34, 23, 2, 2);
}
END_TEST

START_TEST(a_floor_below_fogs_toward_the_background_and_stays_opaque_with_no_group)
{
    plain_floors()->fog = 0.2F;
    stage.view->background = (mon_color){0, 100, 200, 0};
    stage.view->camera_z = 20;
    add_box(0, 0, RED);
    add_box(8, 0, RED)->fogless = true;
    show();
    assert_pixel(0, 0, 153, 40, 80, 255);
    assert_pixel(8, 0, 255, 0, 0, 255);
    ck_assert_uint_eq(stage.list.count, 2);
}
END_TEST

START_TEST(fade_and_fog_follow_the_camera_with_no_jump)
{
    stage.layer->floors.height = 100;
    stage.view->background = BLACK;
    for (int i = 0; i < 2; i++)
        mon_add_rect(stage.layer, 0, 0, WIDTH, HEIGHT, RED)->z = 100;
    for (int z = -20; z <= 300; z++) {
        stage.view->camera_z = (float)z;
        show();
        double share = z <= 100 ? z / 100.0 : 1 - 0.35 * (z - 100) / 100;
        int expected = z < 0 ? 0 : (int)(255 * share);
        ck_assert_int_le(abs(pixel_at(stage.screen, 32, 24)->r - expected), 1);
    }
}
END_TEST

Suite *mon_test_suite(void)
{
    TCase *tests = stage_case("floors");
    tcase_add_test(tests, height_within_a_floor_lifts_without_scaling_and_floors_round_down);
    tcase_add_test(tests, a_multiple_of_an_inexact_height_is_on_that_floor);
    tcase_add_test(tests, each_floor_sorts_alone_from_the_lowest_up);
    tcase_add_test(tests, a_floor_scales_about_the_centre_by_its_height_over_the_camera);
    tcase_add_test(tests, a_floor_below_fogs_toward_the_background_and_stays_opaque_with_no_group);
    tcase_add_test(tests, fade_and_fog_follow_the_camera_with_no_jump);
    return stage_suite();
}
