// Team colours and shadows.
#include "stage.h"

// Four pixels in a row, that stand on the left end.
static const mon_sheet_desc row = {
    .frame_width = 4, .frame_height = 1, .directions = 1, .frames = 1};

static void load(int pass, const mon_color art[4])
{
    if (!mon_sheet_desc_of(stage.compositor, 0))
        mon_sheets_add(stage.compositor, &row, 1);
    ck_assert_int_eq(mon_sheet_load_pass(stage.compositor, 0, pass, art, 4, 1, 0), MON_OK);
}

START_TEST(a_team_keeps_the_light_and_shade_under_the_mask)
{
    load(MON_PASS_COLOR, (mon_color[]){{200, 20, 20, 255}, {100, 10, 10, 255}, RED, RED});
    mon_element *monster = mon_add_monster(stage.layer, 0, 0, 0, 10, 10);
    monster->as.monster.team = (mon_color){0, 128, 255, 255};
    show();
    assert_pixel(10, 10, 200, 20, 20, 255);

    load(MON_PASS_MASK, (mon_color[]){WHITE, WHITE, BLACK, {255, 255, 255, 128}});
    const mon_texture *dyed = show()->texture;
    ck_assert_uint_eq(stage.list.count, 1);
    assert_pixel(10, 10, 0, 100, 200, 255);
    assert_pixel(11, 10, 0, 50, 100, 255);
    assert_pixel(12, 10, 255, 0, 0, 255);
    assert_pixel(13, 10, 127, 64, 128, 255);
    ck_assert_ptr_eq(show()->texture, dyed);
    ck_assert_ptr_eq(mon_texture_pass(dyed, MON_PASS_COLOR),
                     mon_sheet_texture_of(stage.compositor, 0));
    ck_assert_ptr_null(mon_texture_pass(dyed, MON_PASS_NORMAL));

    load(MON_PASS_COLOR, (mon_color[]){WHITE, WHITE, WHITE, WHITE});
    show();
    assert_pixel(10, 10, 0, 128, 255, 255);
}
END_TEST

static void load_body_and_shadow(void)
{
    const mon_color shade = {0, 0, 0, 128};
    load(MON_PASS_COLOR, (mon_color[]){RED, {0}, {0}, {0}});
    load(MON_PASS_SHADOW, (mon_color[]){shade, shade, shade, shade});
}

START_TEST(shadows_lie_over_the_floor_and_under_all_bodies)
{
    load_body_and_shadow();
    stage.layer->sorted = _i > 0;
    add_box(8, 10, WHITE)->flat = true;
    mon_add_monster(stage.layer, 0, 0, 0, 10, 10)->flat = _i == 2;
    mon_add_monster(stage.layer, 0, 0, 0, 8, 10.25F)->tint = BLUE;
    show();
    assert_pixel(9, 10, 127, 127, 127, 255);
    assert_pixel(10, 10, 255, 0, 0, 255);
    ck_assert_ptr_eq(mon_pick(&stage.list, 9, 10, NULL)->element, mon_element_at(stage.layer, 0));
}
END_TEST

START_TEST(a_shadow_stays_on_its_floor)
{
    load_body_and_shadow();
    mon_element *monster = mon_add_monster(stage.layer, 0, 0, 0, 10, 10);
    monster->z = 30;
    monster->opacity = 0.5F;
    show();
    ck_assert(stage.list.count == 1 && stage.list.culled == 0);
    assert_pixel(11, 10, 0, 0, 0, 64);

    stage.layer->floors = (mon_floors){.height = 28, .scale = 1};
    stage.view->camera_z = 28;
    show();
    assert_pixel(10, 8, 128, 0, 0, 128);
    assert_pixel(11, 10, 0, 0, 0, 64);
    monster->as.monster.shadowless = true;
    show();
    assert_pixel(11, 10, 0, 0, 0, 0);
}
END_TEST

START_TEST(a_pass_of_another_size_or_kind_is_refused)
{
    static const mon_color art[8];
    mon_sheets_add(stage.compositor, &row, 1);
    ck_assert_int_eq(mon_sheet_load_pass(stage.compositor, 0, MON_PASS_MASK, art, 4, 2, 0),
                     MON_BAD_ARGUMENT);
    ck_assert_int_eq(mon_sheet_load_pass(stage.compositor, 0, MON_PASS_MASK + 1, art, 4, 1, 0),
                     MON_BAD_ARGUMENT);
    ck_assert_int_eq(mon_sheet_load_pass(stage.compositor, 1, MON_PASS_MASK, art, 4, 1, 0),
                     MON_NOT_FOUND);
}
END_TEST

Suite *mon_test_suite(void)
{
    TCase *tests = stage_case("passes");
    tcase_add_test(tests, a_team_keeps_the_light_and_shade_under_the_mask);
    tcase_add_loop_test(tests, shadows_lie_over_the_floor_and_under_all_bodies, 0, 3);
    tcase_add_test(tests, a_shadow_stays_on_its_floor);
    tcase_add_test(tests, a_pass_of_another_size_or_kind_is_refused);
    return stage_suite();
}
