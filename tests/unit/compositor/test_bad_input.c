#include <float.h>
#include <limits.h>
#include <math.h>

#include "random_scene.h"
#include "stage.h"

static const float odd_values[] = {NAN,
                                   INFINITY,
                                   -INFINITY,
                                   FLT_MAX,
                                   -FLT_MAX,
                                   1e29F,
                                   -1e20F,
                                   2147483648.0F,
                                   -2147483648.0F,
                                   16777216,
                                   FLT_TRUE_MIN,
                                   -FLT_TRUE_MIN,
                                   1e-20F,
                                   0,
                                   -0.0F,
                                   -1};

enum { MAX_FIELDS = 20, SMALL_WIDTH = 24, SMALL_HEIGHT = 12 };

typedef struct {
    float *at[MAX_FIELDS]; // up to the first null
} fields;

static fields of_view(mon_view *v)
{
    mon_atmosphere *air = &v->atmosphere;
    mon_global_color *global = &v->global_color;
    return (fields){{&v->camera_x, &v->camera_y, &v->camera_z, &v->focal_depth,
                     &v->parallax_strength, &air->fog_start, &air->fog_end, &air->scale_start,
                     &air->scale_end, &air->far_scale, &global->r, &global->g, &global->b,
                     &global->a}};
}

static fields of_layer(mon_layer *l)
{
    mon_floors *f = &l->floors;
    return (fields){{&l->depth, &l->parallax, &l->offset_x, &l->offset_y, &l->opacity, &f->height,
                     &f->rise, &f->scale, &f->fade_start, &f->fade_end, &f->fog}};
}

static fields of_element(mon_element *e)
{
    fields all = {{&e->x, &e->y, &e->z, &e->anchor_x, &e->anchor_y, &e->scale_x, &e->scale_y,
                   &e->rotation_deg, &e->opacity}};
    if (e->type == MON_ELEMENT_RECT || e->type == MON_ELEMENT_CALLBACK) {
        all.at[9] = e->type == MON_ELEMENT_RECT ? &e->as.rect.width : &e->as.callback.width;
        all.at[10] = e->type == MON_ELEMENT_RECT ? &e->as.rect.height : &e->as.callback.height;
    }
    return all;
}

static bool is_sane(const mon_draw *draw)
{
    mon_sheet_rect b = draw->bounds;
    mon_transform t = draw->transform;
    return b.x >= 0 && b.y >= 0 && b.width > 0 && b.height > 0 && b.x + b.width <= SMALL_WIDTH &&
           b.y + b.height <= SMALL_HEIGHT &&
           isfinite((double)t.xu + t.xv + t.x0 + t.yu + t.yv + t.y0);
}

static void check_frame(mon_compositor *compositor)
{
    mon_surface screen = screen_new(SMALL_WIDTH, SMALL_HEIGHT, 8);
    mon_draw_list list;
    bool sane = mon_plan(compositor, SMALL_WIDTH, SMALL_HEIGHT, &list) == MON_OK &&
                mon_draw_band(&list, screen, INT_MIN, INT_MAX) == MON_OK;
    for (size_t i = 0; i < list.count; i++)
        sane = sane && is_sane(&list.draws[i]);
    screen_free(screen);
    ck_assert(sane);
}

static void try_each(fields all)
{
    for (float **field = all.at; *field; field++) {
        float sound = **field;
        for (int i = 0; i < COUNT_OF(odd_values); i++) {
            **field = odd_values[i];
            check_frame(stage.compositor);
        }
        **field = sound;
    }
}

START_TEST(any_value_in_any_float_of_the_view_or_a_layer_stays_in_the_target)
{
    ck_assert(random_scene(stage.compositor, 2, SMALL_WIDTH, SMALL_HEIGHT));
    mon_layer *layer = mon_layer_find(stage.compositor, "objects");
    layer->floors.height = 10;
    layer->parallax = NAN;
    stage.view->atmosphere.enabled = true;
    try_each(of_view(stage.view));
    try_each(of_layer(layer));
}
END_TEST

START_TEST(so_does_any_value_in_any_float_of_each_type_of_element)
{
    ck_assert(random_scene(stage.compositor, 2, SMALL_WIDTH, SMALL_HEIGHT));
    *stage.view = (mon_view){0};
    for (size_t i = 1; mon_layer_at(stage.compositor, i); i++)
        mon_layer_at(stage.compositor, i)->visible = false;
    for (size_t type = 0; type <= MON_ELEMENT_CALLBACK; type++) {
        const mon_element *model = mon_element_at(mon_layer_find(stage.compositor, "floor"), type);
        mon_layer_clear(stage.layer);
        mon_element *element = add_box(10, 5, RED);
        element->type = model->type;
        element->as = model->as;
        try_each(of_element(element));
        element->rotation_deg = 30;
        stage.layer->floors.height = 10;
        try_each(of_element(element));
        stage.layer->floors.height = 0;
    }
}
END_TEST

static void spoil(uint32_t *seed, fields all, int odds)
{
    for (float **field = all.at; *field; field++)
        if (random_below(seed, odds) == 0)
            **field = odd_values[random_below(seed, COUNT_OF(odd_values))];
}

START_TEST(so_do_many_such_values_at_once)
{
    for (uint32_t scene = 0, seed = 1; scene < 400; scene++) {
        mon_compositor *compositor = mon_compositor_new(NULL);
        ck_assert(random_scene(compositor, scene, SMALL_WIDTH, SMALL_HEIGHT));
        spoil(&seed, of_view(mon_view_of(compositor)), 15);
        for (size_t i = 0; mon_layer_at(compositor, i); i++) {
            mon_layer *layer = mon_layer_at(compositor, i);
            spoil(&seed, of_layer(layer), 15);
            for (size_t n = 0; mon_element_at(layer, n); n++)
                spoil(&seed, of_element(mon_element_at(layer, n)), 5);
        }
        check_frame(compositor);
        mon_compositor_free(compositor);
    }
}
END_TEST

START_TEST(a_nan_in_any_float_of_an_element_makes_it_invalid)
{
    for (int field = 0; field < 11; field++)
        *of_element(add_box(0, 0, RED)).at[field] = NAN;
    show();
    ck_assert_uint_eq(stage.list.count, 0);
    ck_assert_uint_eq(stage.list.invalid, 11);
}
END_TEST

START_TEST(a_huge_rectangle_fills_the_view_and_a_far_one_is_culled)
{
    mon_add_rect(stage.layer, -1e20F, -1e20F, 3e20F, 3e20F, RED);
    add_box(3e9F, 0, BLUE);
    assert_rect(show()->bounds, 0, 0, WIDTH, HEIGHT);
    ck_assert_uint_eq(stage.list.culled, 1);
}
END_TEST

START_TEST(empty_sizes_unknown_assets_null_pointers_and_bad_enums_draw_nothing)
{
    static const mon_sheet_desc dot = {
        .frame_width = 1, .frame_height = 1, .directions = 1, .frames = 1};
    mon_sheets_add(stage.compositor, &dot, 1);
    mon_sheets_add(stage.compositor, &dot, 1);
    ck_assert_int_eq(mon_sheet_load(stage.compositor, 0, &RED, 1, 1, 0), MON_OK);
    const int monsters[][2] = {{-1, 0}, {1, 0}, {2, 0}, {INT_MAX, 0}, {0, -1}, {0, 1}};
    for (int i = 0; i < COUNT_OF(monsters); i++)
        mon_add_monster(stage.layer, monsters[i][0], monsters[i][1], 0, 0, 0);
    const mon_sheet_rect sources[] = {
        {-1, 0, 1, 1},     {0, 1, 1, 1}, {0, 0, 0, 1}, {1, 1, -1, -1}, {INT_MAX, 0, INT_MAX, 1},
        {0, 0, 1, INT_MIN}};
    mon_texture *texture = mon_texture_new(stage.compositor, &RED, 1, 1, 0);
    for (int i = 0; i < COUNT_OF(sources); i++)
        mon_add_sprite(stage.layer, texture, 5, 5)->as.sprite.source = sources[i];
    mon_add_sprite(stage.layer, NULL, 0, 0);
    mon_add_text(stage.layer, NULL, 0, 0, RED);
    mon_add_callback(stage.layer, NULL, NULL, 0, 0);
    mon_add_rect(stage.layer, 5, 5, 0, 4, RED);
    mon_add_rect(stage.layer, 5, 5, 4, -4, RED);
    add_box(0, 0, RED)->type = (mon_element_type)99;
    add_box(0, 0, RED)->blend = (mon_blend)-1;
    mon_layer *other = mon_layer_add(stage.compositor, "other", 0);
    other->blend = (mon_blend)5;
    mon_add_rect(other, 0, 0, 4, 4, RED);
    show();
    ck_assert_uint_eq(stage.list.count, 0);
    ck_assert_uint_eq(stage.list.invalid, 19);
}
END_TEST

START_TEST(unsound_targets_textures_and_sheets_are_refused)
{
    mon_compositor *c = stage.compositor;
    mon_premul *p = stage.screen.pixels;
    const mon_surface targets[] = {{NULL, 4, 4, 0}, {p, 0, 4, 0},  {p, 4, -1, 0},
                                   {p, 4, 4, 3},    {p, 4, 4, -4}, {p, INT_MAX, INT_MAX, 0}};
    for (int i = 0; i < COUNT_OF(targets); i++) {
        mon_surface t = targets[i];
        ck_assert_int_eq(mon_compose(c, t), MON_BAD_ARGUMENT);
        ck_assert_ptr_null(mon_texture_new(c, t.pixels, t.width, t.height, t.stride_px));
    }
    show();
    ck_assert_int_eq(mon_draw_band(&stage.list, (mon_surface){p, 4, 4, 0}, 0, 4), MON_BAD_ARGUMENT);
    ck_assert_int_eq(mon_compose(NULL, stage.screen), MON_BAD_ARGUMENT);
    ck_assert_int_eq(mon_layers_add_preset(c, (mon_preset)9), MON_BAD_ARGUMENT);
    ck_assert_ptr_null(mon_add_rect(NULL, 0, 0, 1, 1, RED));

    static mon_sheet_desc sheet = {
        .frame_width = INT_MAX, .frame_height = 1, .directions = 1, .frames = INT_MAX};
    ck_assert_int_eq(mon_sheets_add(c, &sheet, 1), -1);
    sheet.frame_width = sheet.frames = 2;
    ck_assert_int_eq(mon_sheets_add(c, &sheet, 1), 0);
    ck_assert_int_eq(mon_sheet_load(c, 0, p, 2, 1, 0), MON_BAD_ARGUMENT);
    ck_assert_int_eq(mon_sheet_load(c, 1, p, 2, 2, 0), MON_NOT_FOUND);
}
END_TEST

Suite *mon_test_suite(void)
{
    TCase *tests = stage_case("bad_input");
    tcase_add_test(tests, any_value_in_any_float_of_the_view_or_a_layer_stays_in_the_target);
    tcase_add_test(tests, so_does_any_value_in_any_float_of_each_type_of_element);
    tcase_add_test(tests, so_do_many_such_values_at_once);
    tcase_add_test(tests, a_nan_in_any_float_of_an_element_makes_it_invalid);
    tcase_add_test(tests, a_huge_rectangle_fills_the_view_and_a_far_one_is_culled);
    tcase_add_test(tests, empty_sizes_unknown_assets_null_pointers_and_bad_enums_draw_nothing);
    tcase_add_test(tests, unsound_targets_textures_and_sheets_are_refused);
    return stage_suite();
}
