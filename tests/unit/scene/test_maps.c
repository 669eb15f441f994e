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
    view->global_color.a = layer->global_color.a = 1;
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

START_TEST(tiles_of_one_floor_have_no_seams_but_a_rug_on_them_has_its_outline)
{
    mon_add_rect(layer, 0, 1, 3, 5, white)->flat = true;
    mon_add_rect(layer, 3, 1, 4, 5, (mon_color){9, 9, 9, 255})->flat = true;
    mon_add_rect(layer, 6, 1, 4, 5, (mon_color){9, 9, 9, 255})->flat = true; // overlapped
    mon_add_rect(layer, 3, 3, 3, 3, white)->flat = true;                     // up to a seam
    expect(MON_MAP_EDGE, ".........."
                         "##########"
                         ".........."
                         "...###...."
                         "...#.#...."
                         "...#.#....");
}
END_TEST

static void expect_column(int x, const uint8_t greys[HEIGHT])
{
    ck_assert_int_eq(mon_scene_draw_map(scene, 0, MON_MAP_DISTANCE, target), MON_OK);
    for (int y = 0; y < HEIGHT; y++)
        ck_assert_int_eq(pixels[y * WIDTH + x].g, greys[y]);
}

// A floor's greys are 1 + 254 * (7/8 * row / 6, plus 1/8 for what is upright).
START_TEST(the_ground_comes_nearer_down_the_view_and_what_stands_on_it_has_one_grey)
{
    mon_add_rect(layer, 0, 1, 3, 5, white)->flat = true;
    mon_add_rect(layer, 1, 0, 1, 3, white);
    mon_add_rect(layer, 2, 2, 1, 1, white)->z = 2; // in the air over the same row
    expect_column(0, (uint8_t[]){0, 57, 94, 131, 168, 205});
    expect_column(1, (uint8_t[]){144, 144, 144, 131, 168, 205});
    expect_column(2, (uint8_t[]){144, 57, 94, 131, 168, 205});
}
END_TEST

// Each stands on the last row, and so has the brightest grey of its floor.
START_TEST(layers_share_the_greys_and_floors_share_their_layers)
{
    mon_layer *far = mon_layer_add(compositor, "far", 1);
    mon_layer_add(compositor, "empty", 0.5F);
    layer->floors = (mon_floors){.height = 10, .scale = 1, .fade_start = 5, .fade_end = 6};
    mon_add_rect(layer, 0, 4, 1, 2, white)->z = 10;
    mon_add_rect(layer, 0, 2, 1, 4, white);
    mon_add_rect(far, 0, 1, 1, 5, white);
    expect_column(0, (uint8_t[]){0, 128, 192, 192, 255, 255});
    mon_element_at(layer, 0)->x = 99;
    expect_column(0, (uint8_t[]){0, 128, 192, 192, 192, 192});
}
END_TEST

static const struct {
    float scale_x, rotation_deg;
    mon_premul normal;
} turns[] = {
    {1, 0, {200, 100, 220, 255}},
    {-2, 0, {55, 100, 220, 255}},
    {1, 90, {100, 55, 220, 255}}, // what pointed right points down, and down left
};

START_TEST(normals_turn_with_their_monster_and_the_rest_is_flat_or_upright)
{
    static const mon_sheet_desc dot = {
        .frame_width = 1, .frame_height = 1, .directions = 1, .frames = 1, .fps = 1};
    mon_sheets_add(compositor, &dot, 1);
    mon_sheet_load(compositor, 0, &white, 1, 1, 0);
    mon_sheet_load_pass(compositor, 0, MON_PASS_NORMAL, &turns[0].normal, 1, 1, 0);
    mon_add_rect(layer, 0, 0, WIDTH, 1, white)->flat = true;
    mon_add_rect(layer, 1, 0, 1, 1, white);
    mon_element *monster = mon_add_monster(layer, 0, 0, 0, _i ? 6 : 5, 0);
    monster->scale_x = turns[_i].scale_x;
    monster->rotation_deg = turns[_i].rotation_deg;
    ck_assert_int_eq(mon_scene_draw_map(scene, 0, MON_MAP_NORMAL, target), MON_OK);
    const mon_premul wanted[] = {{128, 255, 128, 255}, {128, 128, 255, 255}};
    ck_assert_mem_eq(pixels, wanted, sizeof wanted);
    ck_assert_mem_eq(&pixels[5], &turns[_i].normal, sizeof(mon_premul));
    ck_assert_mem_eq(&pixels[WIDTH], &wanted[1], sizeof(mon_premul));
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
    ck_assert_int_eq(mon_scene_draw_map(scene, 0, (mon_map)4, target), MON_BAD_ARGUMENT);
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
    tcase_add_test(tests, tiles_of_one_floor_have_no_seams_but_a_rug_on_them_has_its_outline);
    tcase_add_test(tests, the_ground_comes_nearer_down_the_view_and_what_stands_on_it_has_one_grey);
    tcase_add_test(tests, layers_share_the_greys_and_floors_share_their_layers);
    tcase_add_loop_test(tests, normals_turn_with_their_monster_and_the_rest_is_flat_or_upright, 0,
                        3);
    tcase_add_test(tests, what_is_less_than_half_opaque_is_left_out);
    tcase_add_loop_test(
        tests, a_turned_sprite_on_a_scaled_floor_lines_up_with_the_picture_as_the_camera_moves, 0,
        3);
    tcase_add_test(tests, a_wrong_map_or_target_is_refused);
    Suite *suite = suite_create("maps");
    suite_add_tcase(suite, tests);
    return suite;
}
