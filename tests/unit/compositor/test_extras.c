#include <stdlib.h>
#include <string.h>

#include "../../consumers/generated/zoo_sprites.h"
#include "stage.h"

// Each sheet is all of one colour: the boss red, the goblin blue and the rat white.
static int add_zoo(void)
{
    const mon_color colors[ZOO_ASSET_COUNT] = {RED, BLUE, BLUE, WHITE};
    int first = mon_sheets_add(stage.compositor, ZOO_SHEETS, ZOO_ASSET_COUNT);
    for (int asset = 0; asset < ZOO_ASSET_COUNT; asset++) {
        const mon_sheet_desc *sheet = &ZOO_SHEETS[asset];
        int height = sheet->frame_height * sheet->directions * sheet->frames;
        size_t count = (size_t)sheet->frame_width * (size_t)height;
        mon_color *art = malloc(count * sizeof *art);
        ck_assert_ptr_nonnull(art);
        for (size_t i = 0; i < count; i++)
            art[i] = colors[asset];
        mon_status status =
            mon_sheet_load(stage.compositor, first + asset, art, sheet->frame_width, height, 0);
        free(art);
        ck_assert_int_eq(status, MON_OK);
    }
    return first;
}

static mon_status add_extras(int first, const void *extras)
{
    return mon_sheets_add_extras(stage.compositor, first, extras, ZOO_ASSET_COUNT);
}

static mon_status plan(void)
{
    return mon_plan(stage.compositor, WIDTH, HEIGHT, &stage.list);
}

START_TEST(every_direction_draws_the_cell_that_the_header_gives)
{
    ck_assert_int_eq(add_extras(add_zoo(), ZOO_SHEET_EXTRAS), MON_OK);
    for (int direction = 0; direction < ZOO_DIR_COUNT; direction++) {
        mon_layer_clear(stage.layer);
        mon_add_monster(stage.layer, _i, direction, 0.1, 30, 30);
        mon_sheet_rect cell = ZooFrameRect(_i, direction, ZooFrameAt(_i, 0.1));
        assert_rect(show()->source, cell.x, cell.y, cell.width, cell.height);
    }
}

START_TEST(a_direction_outside_the_catalogs_is_not_drawn)
{
    ck_assert_int_eq(add_extras(add_zoo(), ZOO_SHEET_EXTRAS), MON_OK);
    mon_add_monster(stage.layer, ZOO_ASSET_BOSS_WALK, -1, 0, 30, 30);
    mon_add_monster(stage.layer, ZOO_ASSET_BOSS_WALK, ZOO_DIR_COUNT, 0, 30, 30);
    show();
    ck_assert_uint_eq(stage.list.invalid, 2);
}

START_TEST(monsters_sort_by_their_pivots_and_are_culled_by_their_own_cells)
{
    ck_assert_int_eq(add_extras(add_zoo(), ZOO_SHEET_EXTRAS), MON_OK);
    stage.layer->sorted = true;
    mon_add_monster(stage.layer, ZOO_ASSET_RAT_WALK, 0, 0, 12, 21);
    mon_add_monster(stage.layer, ZOO_ASSET_BOSS_WALK, 0, 0, -80, 20);
    mon_add_monster(stage.layer, ZOO_ASSET_GOBLIN_WALK, 0, 0, 24, 19);
    mon_add_monster(stage.layer, ZOO_ASSET_RAT_WALK, 0, 0, -12, 20);
    mon_add_monster(stage.layer, ZOO_ASSET_BOSS_WALK, 0, 0, -100, 20);
    const mon_draw *draws = show();
    ck_assert_uint_eq(stage.list.culled, 2);
    assert_rect(draws[0].bounds, 0, 0, 48, 28);
    assert_rect(draws[1].bounds, 0, 0, 20, 40);
    assert_rect(draws[2].bounds, 0, 1, 24, 24);
    assert_pixel(5, 5, 255, 255, 255, 255);
    assert_pixel(5, 26, 255, 0, 0, 255);
    assert_pixel(30, 5, 0, 0, 255, 255);
}

START_TEST(nothing_is_planned_until_each_table_has_the_extras_that_it_needs)
{
    add_zoo();
    int second = add_zoo();
    mon_add_monster(stage.layer, second + ZOO_ASSET_BOSS_WALK, ZOO_DIR_S, 0, 30, 30);
    for (int twice = 0; twice < 2; twice++) {
        ck_assert_int_eq(add_extras(0, ZOO_SHEET_EXTRAS), MON_OK);
        ck_assert_int_eq(plan(), MON_NEEDS_EXTRAS);
    }
    ck_assert_ptr_nonnull(strstr(mon_status_text(MON_NEEDS_EXTRAS), "mon_sheets_add_extras"));
    ck_assert_int_eq(add_extras(second, ZOO_SHEET_EXTRAS), MON_OK);
    assert_rect(show()->source, 0, 1200, 200, 200);
}

START_TEST(in_a_games_own_table_a_direction_counts_in_its_sheets_order)
{
    static const mon_color art[8];
    static mon_sheet_desc sheets[8];
    for (int i = 0; i < 8; i++)
        sheets[i] = (mon_sheet_desc){
            .frame_width = 1, .frame_height = 1, .directions = i + 1, .frames = 1, .fps = 1};
    ck_assert_int_eq(mon_sheets_add(stage.compositor, sheets, 8), 0);
    ck_assert_int_eq(mon_sheet_load(stage.compositor, _i, art, 1, _i + 1, 0), MON_OK);
    mon_add_monster(stage.layer, _i, _i, 0, 30, 30);
    mon_add_monster(stage.layer, _i, _i + 1, 0, 30, 30);
    assert_rect(show()->source, 0, _i, 1, 1);
    ck_assert_uint_eq(stage.list.invalid, 1);
}

START_TEST(extras_that_do_not_suit_the_sheets_change_nothing)
{
    add_zoo();
    ck_assert_int_eq(mon_sheets_add_extras(NULL, 0, ZOO_SHEET_EXTRAS, 1), MON_BAD_ARGUMENT);
    ck_assert_int_eq(add_extras(0, NULL), MON_BAD_ARGUMENT);
    ck_assert_int_eq(add_extras(0, ZOO_SHEETS), MON_BAD_ARGUMENT);
    ck_assert_int_eq(add_extras(-1, ZOO_SHEET_EXTRAS), MON_NOT_FOUND);
    ck_assert_int_eq(add_extras(1, ZOO_SHEET_EXTRAS), MON_NOT_FOUND);
    ZooSheetExtras bad[6][ZOO_ASSET_COUNT];
    for (int i = 0; i < COUNT_OF(bad); i++)
        memcpy(bad[i], ZOO_SHEET_EXTRAS, sizeof bad[i]);
    bad[0][0].size = 0;
    bad[1][0].size = sizeof(mon_sheet_extras) + 4; // of a later release
    bad[2][ZOO_ASSET_RAT_WALK].directions = 9;
    bad[3][ZOO_ASSET_GOBLIN_IDLE].slots[7] = 1;
    bad[4][ZOO_ASSET_GOBLIN_IDLE].compass[7] = 8;
    bad[5][ZOO_ASSET_BOSS_WALK] = ZOO_SHEET_EXTRAS[ZOO_ASSET_GOBLIN_IDLE];
    for (int i = 0; i < COUNT_OF(bad); i++)
        ck_assert_int_eq(add_extras(0, bad[i]), MON_BAD_ARGUMENT);
    ck_assert_int_eq(plan(), MON_NEEDS_EXTRAS);
}

// Headers that games have committed lay their rows out so. New fields go after these.
START_TEST(the_first_fields_of_the_extras_never_move)
{
    ck_assert_uint_eq(offsetof(mon_sheet_extras, directions), 4);
    ck_assert_uint_eq(offsetof(mon_sheet_extras, compass), 8);
    ck_assert_uint_eq(offsetof(mon_sheet_extras, slots), 16);
    ck_assert_uint_eq(ZOO_SHEET_EXTRAS[0].size, 24);
    ck_assert_uint_eq(offsetof(mon_sheet_extras, columns), 24 + sizeof(double *));
}

Suite *mon_test_suite(void)
{
    TCase *tests = stage_case("extras");
    tcase_add_loop_test(tests, every_direction_draws_the_cell_that_the_header_gives, 0,
                        ZOO_ASSET_COUNT);
    tcase_add_test(tests, a_direction_outside_the_catalogs_is_not_drawn);
    tcase_add_test(tests, monsters_sort_by_their_pivots_and_are_culled_by_their_own_cells);
    tcase_add_test(tests, nothing_is_planned_until_each_table_has_the_extras_that_it_needs);
    tcase_add_loop_test(tests, in_a_games_own_table_a_direction_counts_in_its_sheets_order, 0, 8);
    tcase_add_test(tests, extras_that_do_not_suit_the_sheets_change_nothing);
    tcase_add_test(tests, the_first_fields_of_the_extras_never_move);
    return stage_suite();
}
