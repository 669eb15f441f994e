// A flat model that faces south, seen from the side at one pixel to a unit.
#include <math.h>
#include <string.h>

#include "render/raster/rasteriser.h"
#include "suite.h"

enum { MOST = 64, SIDE = 300 };

static float positions[3 * MOST][3];
static int32_t triangles[MOST][3];
static int8_t normals[MOST][3][3];
static uint16_t material_of[MOST];
static float uvs[MOST][3][2];
static mon_rgba colors[MOST][3];
static mon_surface surfaces[SIDE * SIDE];
static mon_model_material materials[] = {{.color = {1, 0, 0, 255}, .weight = 1},
                                         {.color = {2, 0, 0, 255}, .weight = 1}};
static mon_poses poses = {.materials = materials, .material_count = 2};
static mon_arena arena;

static void clear(void)
{
    mon_arena_free(&arena);
    poses.rest = (mon_pose){
        0,           0,           (void *)positions, NULL, (void *)triangles, (void *)normals,
        material_of, (void *)uvs, (void *)colors};
}

// Each corner is x, depth and height.
static void add_triangle(int material, float corners[3][3])
{
    size_t at = poses.rest.triangle_count++;
    material_of[at] = (uint16_t)material;
    for (int i = 0; i < 3; i++) {
        memcpy(positions[poses.rest.vertex_count], corners[i], sizeof *corners);
        triangles[at][i] = (int32_t)poses.rest.vertex_count++;
        normals[at][i][1] = -127;
    }
}

static void add_rectangle(int material, float left, float right, float height, float left_depth,
                          float right_depth)
{
    add_triangle(material, (float[3][3]){{left, left_depth, 0},
                                         {right, right_depth, 0},
                                         {right, right_depth, height}});
    add_triangle(material, (float[3][3]){{left, left_depth, 0},
                                         {right, right_depth, height},
                                         {left, left_depth, height}});
}

static void draw(mon_direction direction, mon_point pivot)
{
    mon_paint *paint = MON_NEW(&arena, mon_paint, 1);
    *paint = mon_paint_make(&arena, &poses, 1);
    mon_projection view = mon_projection_of(&mon_default_model, 0, 1, direction);
    mon_rasterise(mon_rasteriser_new(&arena, paint, &poses.rest, (mon_size){SIDE, SIDE}), &view,
                  pivot, surfaces, NULL);
}

// 1 or 2 for a material, and 0 for none.
static int shown_at(int x, int y)
{
    const mon_ramp *ramp = surfaces[y * SIDE + x].ramp;
    return ramp ? ramp->shades[2].r : 0;
}

// Triangles of 280 px are too large for the vector path, and cross the bands.
static const int sizes[] = {3, 40, 280};

START_TEST(two_planes_that_cross_meet_at_the_very_column_with_no_crack)
{
    int size = sizes[_i], half = size / 2;
    add_rectangle(0, 0, (float)size, (float)size, 0, 0);
    add_rectangle(1, 0, (float)size, (float)size, (float)half, (float)(half - size));
    draw(MON_S, (mon_point){5, 290});
    int wrong = 0;
    for (int y = 0; y < SIDE; y++)
        for (int x = -5; x < SIDE - 5; x++)
            wrong += shown_at(x + 5, y) !=
                     (x < 0 || x >= size || y >= 290 || y < 290 - size ? 0 : 1 + (x >= half));
    ck_assert_int_eq(wrong, 0);
}

// The columns of samples lie at 0.125, 0.375, 0.625 and 0.875 px, and a pixel needs two of them.
START_TEST(a_sample_on_an_edge_belongs_to_what_is_right_of_it)
{
    add_rectangle(0, 0.625F, 2.375F, 1, 0, 0);
    draw(MON_S, (mon_point){0, 1});
    ck_assert(shown_at(0, 0) && shown_at(1, 0) && !shown_at(2, 0));
}

START_TEST(the_back_of_a_triangle_is_lit_as_if_it_faced_the_camera)
{
    add_rectangle(0, -2, 2, 2, 0, 0);
    draw(_i ? MON_N : MON_S, (mon_point){2, 2});
    ck_assert_float_eq_tol(surfaces[1].light, 0.5F + 0.55F / 2, 0.002F);
}

START_TEST(what_lies_outside_the_cell_is_cut_off)
{
    add_rectangle(0, -1e9F, 1e9F, 1e9F, 0, 0);
    add_rectangle(1, SIDE - 2, SIDE + 20, 1, -1, -1);
    draw(MON_S, (mon_point){0, 10});
    ck_assert(shown_at(0, 0) == 1 && shown_at(SIDE - 1, 9) == 2 && shown_at(0, 9) == 1);
    ck_assert(!shown_at(0, 10) && !shown_at(SIDE - 1, SIDE - 1));
}

// A texture that cuts nothing out sends each triangle down the path that goes sample by sample.
START_TEST(the_vector_path_draws_just_what_the_plain_one_does)
{
    static mon_surface fast[SIDE * SIDE];
    static const mon_rgba opaque = {9, 9, 9, 255};
    uint32_t seed = (uint32_t)_i;
    for (int i = 0; i < MOST; i++) {
        float corners[3][3];
        for (int n = 0; n < 9; n++) {
            seed = seed * 1664525U + 1013904223U;
            corners[n / 3][n % 3] = (float)(seed >> 16) / 65536 * (i % 2 ? 12.0F : 200.0F) - 6;
        }
        add_triangle(i / 2 % 2, corners);
    }
    draw(MON_SE, (mon_point){100, 190});
    memcpy(fast, surfaces, sizeof fast);
    materials[0].texture = materials[1].texture = (mon_texture){&opaque, {1, 1}, true, 1};
    materials[0].has_shades = materials[1].has_shades = true;
    draw(MON_SE, (mon_point){100, 190});
    materials[0] = (mon_model_material){.color = {1, 0, 0, 255}, .weight = 1};
    materials[1] = (mon_model_material){.color = {2, 0, 0, 255}, .weight = 1};
    int drawn = 0, wrong = 0;
    for (int i = 0; i < SIDE * SIDE; i++) {
        drawn += fast[i].ramp != NULL;
        wrong += !fast[i].ramp != !surfaces[i].ramp || fast[i].depth_px != surfaces[i].depth_px ||
                 fast[i].light != surfaces[i].light;
    }
    ck_assert(drawn > 10000 && !wrong);
}

START_TEST(the_cameras_sines_are_those_of_libm)
{
    double radians = _i * acos(-1) / 180;
    mon_projection view = mon_projection_of(&mon_default_model, _i, 1, MON_S);
    ck_assert_double_eq_tol(view.axes[MON_AXIS_DOWN][1], -sin(radians), 1e-7);
    ck_assert_double_eq_tol(view.axes[MON_AXIS_DOWN][2], -cos(radians), 1e-7);
}

Suite *mon_test_suite(void)
{
    TCase *tests = tcase_create("rasteriser");
    tcase_add_checked_fixture(tests, clear, clear);
    tcase_add_loop_test(tests, two_planes_that_cross_meet_at_the_very_column_with_no_crack, 0, 3);
    tcase_add_test(tests, a_sample_on_an_edge_belongs_to_what_is_right_of_it);
    tcase_add_loop_test(tests, the_back_of_a_triangle_is_lit_as_if_it_faced_the_camera, 0, 2);
    tcase_add_test(tests, what_lies_outside_the_cell_is_cut_off);
    tcase_add_loop_test(tests, the_vector_path_draws_just_what_the_plain_one_does, 0, 3);
    tcase_add_loop_test(tests, the_cameras_sines_are_those_of_libm, 0, 91);
    Suite *suite = suite_create("rasteriser");
    suite_add_tcase(suite, tests);
    return suite;
}
