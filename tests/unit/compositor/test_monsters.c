#include <math.h>
#include <stdlib.h>

#include "monster_sprites.h"
#include "stage.h"

START_TEST(a_monster_stands_on_its_pivot_in_all_three_layouts)
{
    // Four directions of three 8x4 frames. Direction 2, frame 1 is cell 7.
    static const struct {
        int layout, width, height, x, y;
    } cases[] = {{MON_SHEET_COLUMN, 8, 48, 0, 28},
                 {MON_SHEET_ROW, 96, 4, 56, 0},
                 {MON_SHEET_GRID, 24, 16, 8, 8}};
    static mon_sheet_desc sheets[3];
    for (int i = 0; i < 3; i++) {
        sheets[i] = (mon_sheet_desc){.layout = cases[i].layout,
                                     .frame_width = 8,
                                     .frame_height = 4,
                                     .pivot_x = 5,
                                     .pivot_y = 3,
                                     .directions = 4,
                                     .frames = 3,
                                     .fps = 10};
        mon_color art[8 * 48] = {0};
        art[(cases[i].y + 3) * cases[i].width + cases[i].x + 5] = RED;
        ck_assert_int_eq(mon_sheets_add(stage.compositor, &sheets[i], 1), i);
        ck_assert_int_eq(
            mon_sheet_load(stage.compositor, i, art, cases[i].width, cases[i].height, 0), MON_OK);
        mon_layer_clear(stage.layer);
        mon_element *monster = mon_add_monster(stage.layer, i, 2, 0.15, 20, 30);
        assert_rect(show()->bounds, 15, 27, 8, 4);
        assert_pixel(20, 30, 255, 0, 0, 255);
        monster->scale_x = -1;
        assert_rect(show()->bounds, 17, 27, 8, 4);
        assert_pixel(19, 30, 255, 0, 0, 255);
    }
}
END_TEST

static void check_time(MonsterAssetId asset, MonsterDirection direction, double seconds)
{
    mon_layer_clear(stage.layer);
    mon_add_monster(stage.layer, asset, direction, seconds, 30, 40);
    mon_sheet_rect cell = MonsterFrameRect(asset, direction, MonsterFrameAt(asset, seconds));
    assert_rect(show()->source, cell.x, cell.y, cell.width, cell.height);
}

START_TEST(the_frame_at_a_time_is_the_generated_headers)
{
    static const double odd_times[] = {NAN, INFINITY, -INFINITY, 1e300, 1e15, 5e-324, -1e-9};
    ck_assert_int_eq(mon_sheets_add(stage.compositor, MONSTER_SHEETS, MONSTER_ASSET_COUNT), 0);
    ck_assert_int_eq(
        mon_sheets_add_extras(stage.compositor, 0, MONSTER_SHEET_EXTRAS, MONSTER_ASSET_COUNT),
        MON_OK);
    for (int asset = 0; asset < MONSTER_ASSET_COUNT; asset++) {
        const mon_sheet_desc *sheet = &MONSTER_SHEETS[asset];
        int height = sheet->frame_height * sheet->frames * sheet->directions;
        void *art = calloc((size_t)sheet->frame_width * (size_t)height, 4);
        ck_assert_ptr_eq(mon_sheet_desc_of(stage.compositor, asset), sheet);
        ck_assert_ptr_null(mon_sheet_texture_of(stage.compositor, asset));
        mon_status status =
            mon_sheet_load(stage.compositor, asset, art, sheet->frame_width, height, 0);
        free(art);
        ck_assert_int_eq(status, MON_OK);
        ck_assert_int_eq(mon_texture_pixels(mon_sheet_texture_of(stage.compositor, asset)).height,
                         height);
        for (int step = -2; step < 60; step++)
            check_time((MonsterAssetId)asset, (MonsterDirection)(step & 7), step / 20.0);
        for (int i = 0; i < COUNT_OF(odd_times); i++)
            check_time((MonsterAssetId)asset, MONSTER_DIR_E, odd_times[i]);
    }
}
END_TEST

Suite *mon_test_suite(void)
{
    TCase *tests = stage_case("monsters");
    tcase_add_test(tests, a_monster_stands_on_its_pivot_in_all_three_layouts);
    tcase_add_test(tests, the_frame_at_a_time_is_the_generated_headers);
    return stage_suite();
}
