#include "monster_assets/scene.h"
#include "suite.h"

enum { WIDTH = 10, HEIGHT = 6, AREA = WIDTH * HEIGHT };

static const mon_color white = {255, 255, 255, 255};
static mon_compositor *compositor;
static mon_scene *scene;
static mon_layer *layer;
static mon_premul pixels[AREA];
static const mon_surface target = {pixels, WIDTH, HEIGHT, 0};

static void set_up(void)
{
    compositor = mon_compositor_new(NULL);
    scene = mon_scene_new(compositor, NULL);
    layer = mon_layer_add(compositor, "near", 0);
    layer->parallax = 1;
}

static void tear_down(void)
{
    mon_scene_free(scene);
    mon_compositor_free(compositor);
}

// '.' is black, '#' is white, and 'o' is 255 * (1 - 0.75).
static void expect(mon_map map, const char *picture)
{
    ck_assert_int_eq(mon_scene_draw_map(scene, 0, map, target), MON_OK);
    for (int i = 0; i < AREA; i++) {
        uint8_t grey = (uint8_t)((picture[i] == '#') * 255 + (picture[i] == 'o') * 64);
        mon_premul wanted = {grey, grey, grey, 255};
        ck_assert_mem_eq(&pixels[i], &wanted, sizeof wanted);
    }
}

START_TEST(the_nearest_layer_shows_whatever_the_fog_and_effects_and_the_border_is_no_edge)
{
    mon_add_rect(layer, 4, 1, 4, 4, white)->blend = MON_BLEND_MULTIPLY;
    mon_add_rect(mon_layer_add(compositor, "far", 0.75F), 0, 2, 6, 4, white);
    mon_view *view = mon_view_of(compositor);
    view->background = white;
    view->global_color.a = 1;
    view->atmosphere.enabled = true;
    view->atmosphere.far_scale = 1;
    ck_assert(mon_scene_set_effects(scene, "near", "[{\"type\":\"blur\"}]", NULL));
    expect(MON_MAP_DEPTH, ".........."
                          "....####.."
                          "oooo####.."
                          "oooo####.."
                          "oooo####.."
                          "oooooo....");
    expect(MON_MAP_EDGE, ".........."
                         "....####.."
                         "#####..#.."
                         "....#..#.."
                         "....####.."
                         ".....#....");
}
END_TEST

START_TEST(overlapping_sprites_of_one_layer_are_parted_and_the_hidden_outline_is_gone)
{
    mon_add_rect(layer, 1, 0, 5, 5, white);
    mon_add_rect(layer, 4, 1, 5, 5, white);
    expect(MON_MAP_EDGE, ".#...#...."
                         ".#..#####."
                         ".#..#...#."
                         ".#..#...#."
                         ".####...#."
                         "....#...#.");
}
END_TEST

START_TEST(what_is_less_than_half_opaque_is_left_out)
{
    mon_add_rect(layer, 0, 0, 1, 1, (mon_color){0, 0, 0, 127});
    mon_add_rect(layer, 1, 0, 1, 1, (mon_color){0, 0, 0, 128});
    layer->floors = (mon_floors){.height = 10, .scale = 1, .fade_end = 4};
    for (int up = 1; up <= 3; up += 2)
        for (int x = 0; x < 2; x++)
            mon_add_rect(layer, (float)x, (float)up, 1, 1, white)->z = (float)up * 10;
    expect(MON_MAP_DEPTH, ".#........"
                          "##........"
                          ".........."
                          ".........."
                          ".........."
                          "..........");
}
END_TEST

START_TEST(a_turned_sprite_on_a_scaled_floor_lines_up_with_the_picture_as_the_camera_moves)
{
    const mon_color texels[] = {white, {9, 9, 9, 60}, {9, 9, 9, 200}, white, {0}, white};
    mon_element *sprite = mon_add_sprite(layer, mon_texture_new(compositor, texels, 3, 2, 0), 6, 0);
    sprite->scale_x = sprite->scale_y = 2.3F;
    sprite->rotation_deg = (float)_i * 20;
    layer->floors.height = 10;
    mon_view_of(compositor)->camera_z = 7;
    mon_scene_settings_of(scene)->camera_speed_x = 1.7F;
    mon_premul colour[AREA];
    ck_assert_int_eq(mon_scene_draw(scene, 2, (mon_surface){colour, WIDTH, HEIGHT, 0}), MON_OK);
    ck_assert_int_eq(mon_scene_draw_map(scene, 2, MON_MAP_DEPTH, target), MON_OK);
    int covered = 0;
    for (int i = 0; i < AREA; i++) {
        ck_assert_int_eq(pixels[i].r, colour[i].a >= 128 ? 255 : 0);
        covered += pixels[i].r > 0;
    }
    ck_assert_int_gt(covered, 5);
}
END_TEST

START_TEST(a_wrong_map_or_target_is_refused)
{
    mon_surface none = {NULL, WIDTH, HEIGHT, 0};
    ck_assert_int_eq(mon_scene_draw_map(scene, 0, MON_MAP_EDGE, none), MON_BAD_ARGUMENT);
    ck_assert_int_eq(mon_scene_draw_map(scene, 0, (mon_map)2, target), MON_BAD_ARGUMENT);
    ck_assert_int_eq(mon_scene_draw_map(NULL, 0, MON_MAP_EDGE, target), MON_BAD_ARGUMENT);
}
END_TEST

Suite *mon_test_suite(void)
{
    TCase *tests = tcase_create("maps");
    tcase_add_checked_fixture(tests, set_up, tear_down);
    tcase_set_timeout(tests, 60);
    tcase_add_test(tests,
                   the_nearest_layer_shows_whatever_the_fog_and_effects_and_the_border_is_no_edge);
    tcase_add_test(tests,
                   overlapping_sprites_of_one_layer_are_parted_and_the_hidden_outline_is_gone);
    tcase_add_test(tests, what_is_less_than_half_opaque_is_left_out);
    tcase_add_loop_test(
        tests, a_turned_sprite_on_a_scaled_floor_lines_up_with_the_picture_as_the_camera_moves, 0,
        3);
    tcase_add_test(tests, a_wrong_map_or_target_is_refused);
    Suite *suite = suite_create("maps");
    suite_add_tcase(suite, tests);
    return suite;
}
