#include "stage.h"

// The screen from x, y on, with a letter for each pixel: its red, or '.' if it is clear.
static const char *letters(int x, int y, int width, int height)
{
    static char text[256];
    char *next = text;
    show();
    for (int row = y; row < y + height; row++) {
        for (int column = x; column < x + width; column++) {
            mon_premul pixel = *pixel_at(stage.screen, column, row);
            *next++ = (char)(pixel.a ? pixel.r : '.');
        }
        *next++ = ' ';
    }
    next[-1] = '\0';
    return text;
}

// abc
// def
static mon_element *add_lettered(float x, float y)
{
    mon_color art[6];
    for (int i = 0; i < 6; i++)
        art[i] = (mon_color){(uint8_t)('a' + i), 0, 0, 255};
    return mon_add_sprite(stage.layer, mon_texture_new(stage.compositor, art, 3, 2, 0), x, y);
}

START_TEST(a_sprite_scales_about_its_anchor_and_can_show_part_of_its_texture)
{
    mon_element *sprite = add_lettered(10, 10);
    sprite->anchor_x = sprite->anchor_y = 1;
    sprite->scale_x = 2;
    ck_assert_str_eq(letters(3, 8, 8, 3), ".aabbcc. .ddeeff. ........");
    sprite->as.sprite.source = (mon_sheet_rect){1, 1, 2, 1};
    ck_assert_str_eq(letters(3, 8, 8, 3), "........ ...eeff. ........");
}
END_TEST

START_TEST(flips_and_quarter_turns_lose_no_texel_even_with_edges_on_pixel_centres)
{
    mon_element *sprite = add_lettered(10, 10);
    for (int quarter = 0; quarter <= 2; quarter++) {
        sprite->x = sprite->y = 10 + (float)quarter / 4;
        sprite->rotation_deg = 0;
        sprite->scale_x = -1;
        ck_assert_str_eq(letters(6, 10, 5, 2), ".cba. .fed.");
        sprite->scale_x = 1;
        sprite->rotation_deg = 90;
        ck_assert_str_eq(letters(7, 10, 4, 3), ".da. .eb. .fc.");
        sprite->rotation_deg = 180;
        ck_assert_str_eq(letters(6, 8, 5, 2), ".fed. .cba.");
        sprite->rotation_deg = -90;
        ck_assert_str_eq(letters(9, 7, 4, 3), ".cf. .be. .ad.");
    }
}
END_TEST

START_TEST(a_square_turned_by_45_degrees_is_a_diamond)
{
    mon_element *box = mon_add_rect(stage.layer, 10, 10, 3.5F, 3.5F, (mon_color){'#', 0, 0, 255});
    box->anchor_x = box->anchor_y = 0.5F;
    box->rotation_deg = 45;
    ck_assert_str_eq(letters(8, 8, 4, 4), ".##. #### #### .##.");
}
END_TEST

// The tiles are translucent, so that an overlap shows as well as a gap.
static int seams(const mon_texture *tile, float scale, float turn_deg)
{
    mon_layer_clear(stage.layer);
    for (int row = -2; row < 14; row++) {
        for (int column = -2; column < 18; column++) {
            mon_element *sprite = mon_add_sprite(stage.layer, tile, (float)column * 10 * scale,
                                                 (float)row * 10 * scale);
            sprite->scale_x = sprite->scale_y = scale;
            sprite->rotation_deg = turn_deg;
        }
    }
    show();
    int wrong = 0;
    for (int i = 0; i < WIDTH * HEIGHT; i++)
        wrong += pixel_at(stage.screen, i % WIDTH, i / WIDTH)->a != 100;
    return wrong;
}

START_TEST(abutting_tiles_have_no_seams_at_any_scale)
{
    mon_color art[100];
    for (int i = 0; i < 100; i++)
        art[i] = (mon_color){255, 0, 0, 100};
    mon_texture *tile = mon_texture_new(stage.compositor, art, 10, 10, 0);
    for (int i = 10; i < 60; i++)
        for (int turn = 0; turn < 360; turn += 90)
            ck_assert_msg(!seams(tile, (float)i / 20, (float)turn), "scale %d / 20, turn %d", i,
                          turn);
    stage.layer->parallax = 0.1F;
    stage.layer->floors.height = 100;
    for (int i = 0; i < 100; i++) {
        stage.view->camera_x = (float)i;
        stage.view->camera_z = i % 2 ? 0 : (float)i;
        stage.layer->floors.fog = 0;
        ck_assert_msg(!seams(tile, 1, 0), "camera at %d", i);
    }
}
END_TEST

START_TEST(text_is_set_in_cells_of_6_by_9_in_its_colour)
{
    mon_element *text = mon_add_text(stage.layer, "L L\nL", 2, 3, (mon_color){'#', 0, 0, 255});
    ck_assert_str_eq(letters(1, 8, 7, 3), ".#..... .#####. .......");
    ck_assert_uint_eq(stage.list.count, 3);
    assert_rect(stage.list.draws[1].bounds, 14, 3, 5, 7);
    assert_rect(stage.list.draws[2].bounds, 2, 12, 5, 7);
    text->x = text->y = 30;
    text->anchor_x = text->anchor_y = 1;
    assert_rect(show()->bounds, 13, 14, 5, 7);
}
END_TEST

START_TEST(a_letter_outside_ascii_is_one_box_and_a_windows_line_end_is_none)
{
    mon_add_text(stage.layer, "\xC3\xA9L\r\nL", 0, 0, RED);
    show();
    ck_assert_uint_eq(stage.list.count, 3);
    assert_rect(stage.list.draws[1].bounds, 6, 0, 5, 7);
}
END_TEST

static void fill_blue(void *user, const mon_draw *draw, mon_surface target, mon_sheet_rect clip)
{
    *(mon_draw *)user = *draw;
    for (int y = clip.y; y < clip.y + clip.height; y++)
        for (int x = clip.x; x < clip.x + clip.width; x++)
            *pixel_at(target, x, y) = mon_premultiply(BLUE);
}

START_TEST(a_callback_draws_in_its_turn_within_its_clip_and_fades_with_its_layer)
{
    mon_draw given = {0};
    add_box(10, 12, RED);
    mon_element *callback = mon_add_callback(stage.layer, fill_blue, &given, 10, 10);
    callback->tag = 7;
    stage.view->camera_x = 4;
    show();
    assert_rect(given.bounds, 0, 0, WIDTH, HEIGHT);
    ck_assert(given.tag == 7 && given.transform.x0 == 6 && given.transform.y0 == 10);
    assert_pixel(6, 12, 255, 0, 0, 255);

    callback->as.callback.width = callback->as.callback.height = 3;
    stage.layer->opacity = 0.2F;
    show();
    assert_rect(given.bounds, 6, 10, 3, 3);
    ck_assert(given.transform.xu == 1 && given.transform.x0 == 6);
    assert_pixel(6, 10, 0, 0, 51, 51);
    assert_pixel(9, 10, 0, 0, 0, 0);

    callback->x = 2; // its first pixels are now out of view
    show();
    ck_assert(given.transform.xu == 1 && given.transform.x0 == -2);
}
END_TEST

Suite *mon_test_suite(void)
{
    TCase *tests = stage_case("elements");
    tcase_add_test(tests, a_sprite_scales_about_its_anchor_and_can_show_part_of_its_texture);
    tcase_add_test(tests, flips_and_quarter_turns_lose_no_texel_even_with_edges_on_pixel_centres);
    tcase_add_test(tests, a_square_turned_by_45_degrees_is_a_diamond);
    tcase_add_test(tests, abutting_tiles_have_no_seams_at_any_scale);
    tcase_add_test(tests, text_is_set_in_cells_of_6_by_9_in_its_colour);
    tcase_add_test(tests, a_letter_outside_ascii_is_one_box_and_a_windows_line_end_is_none);
    tcase_add_test(tests, a_callback_draws_in_its_turn_within_its_clip_and_fades_with_its_layer);
    return stage_suite();
}
