#include <pixman.h>
#include <stdlib.h>
#include <string.h>

#include "random_scene.h"
#include "stage.h"

enum { SIDE = 256 };

// Every alpha over every alpha. The result is the most by which a byte differs from pixman's.
static int difference_from_pixman(mon_blend blend, pixman_op_t op, int left)
{
    static mon_color art[SIDE * SIDE];
    uint32_t seed = 1;
    mon_surface ours = screen_new(SIDE, SIDE, 0);
    mon_surface theirs = screen_new(SIDE, SIDE, 0);
    for (int i = 0; i < SIDE * SIDE; i++) {
        mon_color below = random_color(&seed);
        below.a = (uint8_t)(i / SIDE);
        ours.pixels[i] = theirs.pixels[i] = mon_premultiply(below);
        art[i] = random_color(&seed);
        art[i].a = (uint8_t)(i % SIDE);
    }
    mon_texture *texture = mon_texture_new(stage.compositor, art, SIDE, SIDE, 0);
    stage.view->keep_pixels = true;
    mon_layer_clear(stage.layer);
    mon_add_sprite(stage.layer, texture, (float)left, 0)->blend = blend;
    ck_assert_int_eq(mon_compose(stage.compositor, ours), MON_OK);

    pixman_image_t *from = pixman_image_create_bits(
        PIXMAN_a8b8g8r8, SIDE, SIDE, (uint32_t *)mon_texture_pixels(texture).pixels, 4 * SIDE);
    pixman_image_t *to =
        pixman_image_create_bits(PIXMAN_a8b8g8r8, SIDE, SIDE, (uint32_t *)theirs.pixels, 4 * SIDE);
    pixman_image_composite32(op, from, NULL, to, 0, 0, 0, 0, left, 0, SIDE, SIDE);
    pixman_image_unref(from);
    pixman_image_unref(to);
    int most = 0;
    for (int i = 0; i < 4 * SIDE * SIDE; i++) {
        int difference = abs(((uint8_t *)ours.pixels)[i] - ((uint8_t *)theirs.pixels)[i]);
        most = difference > most ? difference : most;
    }
    screen_free(ours);
    screen_free(theirs);
    return most;
}

START_TEST(normal_blending_is_pixmans_bit_for_bit_with_every_kernel_whole_or_clipped)
{
    ck_assert(mon_use_kernel(stage.compositor, MON_KERNEL_SCALAR));
    for (int kernel = MON_KERNEL_SCALAR; kernel <= MON_KERNEL_NEON; kernel++) {
        mon_use_kernel(stage.compositor, (mon_kernel)kernel);
        ck_assert_int_eq(difference_from_pixman(MON_BLEND_NORMAL, PIXMAN_OP_OVER, 0), 0);
        ck_assert_int_eq(difference_from_pixman(MON_BLEND_NORMAL, PIXMAN_OP_OVER, -3), 0);
    }
}
END_TEST

START_TEST(the_other_modes_are_within_one_level_of_pixmans)
{
    ck_assert_int_le(difference_from_pixman(MON_BLEND_ADDITIVE, PIXMAN_OP_ADD, 0), 1);
    ck_assert_int_le(difference_from_pixman(MON_BLEND_MULTIPLY, PIXMAN_OP_MULTIPLY, 0), 1);
    ck_assert_int_le(difference_from_pixman(MON_BLEND_SCREEN, PIXMAN_OP_SCREEN, 0), 1);
    ck_assert_int_le(difference_from_pixman(MON_BLEND_OVERLAY, PIXMAN_OP_OVERLAY, 0), 1);
}
END_TEST

START_TEST(premultiplying_rounds_to_the_nearest)
{
    int wrong = 0;
    for (int value = 0; value < 256; value++)
        for (int alpha = 0; alpha < 256; alpha++)
            wrong += mon_premultiply((mon_color){(uint8_t)value, 0, 0, (uint8_t)alpha}).r !=
                     (2 * value * alpha + 255) / 510;
    ck_assert_int_eq(wrong, 0);
    ck_assert_int_eq(mon_unpremultiply((mon_premul){20, 0, 0, 51}).r, 100);
}
END_TEST

static void add_overlapping_sprites(float z)
{
    mon_texture *red = mon_texture_new(stage.compositor, (mon_color[]){RED, RED}, 2, 1, 0);
    stage.view->background = BLUE;
    mon_add_sprite(stage.layer, red, 0, 0)->z = z;
    mon_add_sprite(stage.layer, red, 1, 0)->z = z;
}

START_TEST(overlapping_sprites_in_a_half_faded_layer_leave_half_the_background)
{
    add_overlapping_sprites(0);
    stage.layer->opacity = 0.5F;
    show();
    for (int x = 0; x < 3; x++)
        assert_pixel(x, 0, 128, 0, 127, 255);
    assert_pixel(3, 0, 0, 0, 255, 255);
}
END_TEST

START_TEST(so_do_those_in_a_half_faded_floor_and_in_both_they_leave_three_quarters)
{
    add_overlapping_sprites(10);
    stage.layer->floors.height = 10;
    stage.layer->floors.scale = 1;
    stage.view->camera_z = 5;
    show();
    for (int x = 0; x < 3; x++)
        assert_pixel(x, 0, 128, 0, 127, 255);
    stage.layer->opacity = 0.5F;
    show();
    assert_pixel(1, 0, 64, 0, 191, 255);
}
END_TEST

START_TEST(a_layer_blends_as_a_whole_and_only_several_draws_take_a_group)
{
    stage.view->background = (mon_color){100, 100, 100, 255};
    stage.layer->blend = MON_BLEND_ADDITIVE;
    for (int boxes = 1; boxes <= 2; boxes++) {
        add_box(0, 0, (mon_color){50, 0, 200, 255});
        show();
        assert_pixel(0, 0, 150, 100, 255, 255);
        ck_assert_uint_eq(stage.list.count, boxes == 1 ? 1 : 4);
    }
}
END_TEST

START_TEST(tint_multiplies_and_opacity_scales_all_four_channels)
{
    add_box(0, 0, (mon_color){200, 100, 50, 255})->tint = (mon_color){51, 255, 0, 255};
    add_box(8, 0, (mon_color){200, 100, 50, 255})->opacity = 0.2F;
    show();
    assert_pixel(0, 0, 40, 100, 0, 255);
    assert_pixel(8, 0, 40, 20, 10, 51);
}
END_TEST

START_TEST(global_colour_moves_each_channel_by_its_own_amount_background_too)
{
    stage.view->background = BLACK;
    stage.view->global_color = (mon_global_color){{200, 200, 200, 255}, 1, 0.2F, 0, 0};
    add_box(0, 0, (mon_color){100, 100, 100, 255})->fogless = true;
    show();
    assert_pixel(0, 0, 200, 120, 100, 255);
    assert_pixel(8, 0, 200, 40, 0, 255);
    stage.view->global_color = (mon_global_color){.a = 0.8F};
    show();
    assert_pixel(8, 0, 0, 0, 0, 51);
}
END_TEST

START_TEST(no_channel_passes_its_alpha_however_fog_and_fade_round)
{
    stage.view->global_color = (mon_global_color){WHITE, 0.5F, 0.3F, 0.1F, 0};
    mon_element *box = add_box(0, 0, WHITE);
    for (int step = 1; step < 200; step++) {
        *(step % 2 ? &box->opacity : &stage.layer->opacity) = (float)step / 200;
        show();
        mon_premul p = *stage.screen.pixels;
        ck_assert(p.r <= p.a && p.g <= p.a && p.b <= p.a);
    }
}
END_TEST

START_TEST(a_rectangle_gives_the_pixels_of_a_sprite_of_its_colour)
{
    uint32_t seed = 7;
    stage.view->atmosphere.enabled = true;
    stage.view->atmosphere.far_scale = 1;
    for (int i = 0; i < 300; i++) {
        mon_color art[8] = {random_color(&seed)};
        mon_color tint = i % 2 ? random_color(&seed) : WHITE;
        stage.view->background = random_color(&seed);
        stage.view->linear_light = i % 3 == 0;
        mon_layer_clear(stage.layer);
        add_box(0, 0, art[0]);
        mon_add_sprite(stage.layer, mon_texture_new(stage.compositor, art, 8, 1, 0), 8, 0);
        for (size_t n = 0; n < 2; n++) {
            mon_element_at(stage.layer, n)->tint = tint;
            mon_element_at(stage.layer, n)->blend = (mon_blend)(i % 5);
        }
        show();
        ck_assert_mem_eq(pixel_at(stage.screen, 0, 0), pixel_at(stage.screen, 8, 0), 4);
    }
}
END_TEST

START_TEST(in_linear_light_half_white_on_black_is_188_and_opaque_colours_are_kept)
{
    stage.view->background = BLACK;
    stage.view->linear_light = true;
    mon_color greys[256];
    for (int i = 0; i < 256; i++)
        greys[i] = (mon_color){(uint8_t)i, (uint8_t)i, (uint8_t)i, 255};
    mon_add_sprite(stage.layer, mon_texture_new(stage.compositor, greys, 16, 16, 0), 0, 0);
    add_box(20, 0, (mon_color){255, 255, 255, 128});
    show();
    assert_pixel(20, 0, 188, 188, 188, 255);
    for (int i = 0; i < 256; i++)
        assert_pixel(i % 16, i / 16, i, i, i, 255);
}
END_TEST

Suite *mon_test_suite(void)
{
    TCase *tests = stage_case("blending");
    tcase_add_test(tests,
                   normal_blending_is_pixmans_bit_for_bit_with_every_kernel_whole_or_clipped);
    tcase_add_test(tests, the_other_modes_are_within_one_level_of_pixmans);
    tcase_add_test(tests, premultiplying_rounds_to_the_nearest);
    tcase_add_test(tests, overlapping_sprites_in_a_half_faded_layer_leave_half_the_background);
    tcase_add_test(tests, so_do_those_in_a_half_faded_floor_and_in_both_they_leave_three_quarters);
    tcase_add_test(tests, a_layer_blends_as_a_whole_and_only_several_draws_take_a_group);
    tcase_add_test(tests, tint_multiplies_and_opacity_scales_all_four_channels);
    tcase_add_test(tests, global_colour_moves_each_channel_by_its_own_amount_background_too);
    tcase_add_test(tests, no_channel_passes_its_alpha_however_fog_and_fade_round);
    tcase_add_test(tests, a_rectangle_gives_the_pixels_of_a_sprite_of_its_colour);
    tcase_add_test(tests, in_linear_light_half_white_on_black_is_188_and_opaque_colours_are_kept);
    return stage_suite();
}
