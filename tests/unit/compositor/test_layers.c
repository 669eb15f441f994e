#include "ledger.h"
#include "stage.h"

// The tags of the list, which are letters.
static const char *order(void)
{
    static char tags[32];
    show();
    for (size_t i = 0; i < stage.list.count; i++)
        tags[i] = (char)stage.list.draws[i].tag;
    tags[stage.list.count] = '\0';
    return tags;
}

static mon_element *add_tagged(mon_layer *layer, char tag, float x, float y)
{
    mon_element *element = mon_add_rect(layer, x, y, 8, 8, RED);
    element->tag = (uintptr_t)tag;
    return element;
}

START_TEST(layers_are_added_found_and_removed_by_their_own_copy_of_the_name)
{
    char name[] = "sky";
    mon_layer *sky = mon_layer_add(stage.compositor, name, 1);
    name[0] = 'x';
    ck_assert_ptr_eq(mon_layer_find(stage.compositor, "sky"), sky);
    ck_assert_ptr_null(mon_layer_add(stage.compositor, "sky", 0));
    ck_assert_int_eq(mon_layer_remove(stage.compositor, "main"), MON_OK);
    ck_assert_int_eq(mon_layer_remove(stage.compositor, "main"), MON_NOT_FOUND);
    ck_assert_ptr_eq(mon_layer_at(stage.compositor, 0), sky);
    ck_assert_ptr_null(mon_layer_at(stage.compositor, 1));
}
END_TEST

START_TEST(far_layers_come_first_equals_as_added_and_hidden_things_not_at_all)
{
    add_tagged(stage.layer, 'b', 0, 0);
    add_tagged(stage.layer, 'x', 0, 0)->visible = false;
    add_tagged(mon_layer_add(stage.compositor, "near", 0), 'd', 0, 0);
    add_tagged(mon_layer_add(stage.compositor, "equal", 0.5F), 'c', 0, 0);
    add_tagged(mon_layer_add(stage.compositor, "far", 1), 'a', 0, 0);
    ck_assert_str_eq(order(), "abcd");
    ck_assert_ptr_eq(stage.list.draws[1].layer, stage.layer);
    ck_assert_ptr_eq(stage.list.draws[1].element, mon_element_at(stage.layer, 0));
    stage.layer->visible = false;
    ck_assert_str_eq(order(), "acd");
}
END_TEST

START_TEST(flat_things_come_first_and_then_the_rest_by_y_by_x_and_as_added)
{
    add_tagged(stage.layer, 'h', 0, 20.5F)->z = 20;
    add_tagged(stage.layer, 'g', 9, 20);
    add_tagged(stage.layer, 'a', 0, 40)->flat = true;
    add_tagged(stage.layer, 'e', 0, 20);
    add_tagged(stage.layer, 'f', -0.0F, 20);
    add_tagged(stage.layer, 'd', 0, -1);
    add_tagged(stage.layer, 'c', 0, -2);
    add_tagged(stage.layer, 'b', 0, 30)->flat = true;
    ck_assert_str_eq(order(), "abcdefgh");
    stage.layer->sorted = false;
    ck_assert_str_eq(order(), "hgaefdcb");
}
END_TEST

START_TEST(what_only_touches_the_view_is_culled)
{
    const float places[][2] = {{-8, 0}, {0, -8}, {WIDTH, 0}, {0, HEIGHT}};
    for (int i = 0; i < 4; i++)
        add_tagged(stage.layer, 'x', places[i][0], places[i][1]);
    add_tagged(stage.layer, 'a', -7, HEIGHT - 1);
    ck_assert_str_eq(order(), "a");
    assert_rect(stage.list.draws->bounds, 0, HEIGHT - 1, 1, 1);
    ck_assert_uint_eq(stage.list.culled, 4);
}
END_TEST

START_TEST(a_place_is_the_position_less_the_camera_times_parallax_plus_the_offset)
{
    add_box(30, 30, RED);
    stage.view->camera_x = 8;
    stage.view->camera_y = -4;
    stage.layer->offset_x = 1;
    stage.layer->offset_y = 2;
    stage.layer->depth = 0.75F;
    assert_rect(show()->bounds, 25, 35, 4, 4); // 0.75
    stage.view->parallax_strength = 10;
    assert_rect(show()->bounds, 31, 32, 4, 4); // held to 0
    stage.view->focal_depth = 1;
    assert_rect(show()->bounds, 15, 40, 4, 4); // held to 2
    stage.layer->parallax = 3;
    assert_rect(show()->bounds, 7, 44, 4, 4);
}
END_TEST

START_TEST(presets_have_their_depths_and_factors_and_add_all_or_nothing)
{
    static const struct {
        const char *name;
        float depth, parallax;
    } expected[] = {
        {"sky", 1, 0.05F},         {"clouds", 0.9F, 0.1F},     {"mountains", 0.7F, 0.3F},
        {"trees_far", 0.5F, 0.5F}, {"trees_near", 0.3F, 0.7F}, {"ground", 0, 1},
        {"floor", 1, 1},           {"objects", 0.5F, 1},       {"overlay", 0, 1}};
    mon_layer_add(stage.compositor, "overlay", 0);
    ck_assert_int_eq(mon_layers_add_preset(stage.compositor, MON_PRESET_TOPDOWN), MON_NAME_TAKEN);
    mon_layer_remove(stage.compositor, "overlay");
    ck_assert_int_eq(mon_layers_add_preset(stage.compositor, MON_PRESET_SIDESCROLLER), MON_OK);
    ck_assert_int_eq(mon_layers_add_preset(stage.compositor, MON_PRESET_TOPDOWN), MON_OK);
    for (int i = 0; i < COUNT_OF(expected); i++) {
        const mon_layer *layer = mon_layer_at(stage.compositor, (size_t)i + 1);
        ck_assert_str_eq(layer->name, expected[i].name);
        ck_assert(layer->depth == expected[i].depth && layer->parallax == expected[i].parallax);
    }
}
END_TEST

START_TEST(the_atmosphere_fogs_and_shrinks_by_depth_and_an_empty_range_is_a_step)
{
    mon_atmosphere *air = &stage.view->atmosphere;
    air->enabled = true;
    mon_element *box = mon_add_rect(stage.layer, 10, 10, 40, 20, BLACK);
    stage.layer->depth = 0.44F; // a fifth of the way from 0.3 to 1
    assert_rect(show()->bounds, 10, 10, 31, 16);
    assert_pixel(10, 10, 36, 40, 44, 255);
    air->fog_start = air->fog_end = air->scale_start = air->scale_end = 0.5F;
    assert_rect(show()->bounds, 10, 10, 40, 20);
    assert_pixel(10, 10, 0, 0, 0, 255);
    stage.layer->depth = 0.5F;
    box->as.rect.color.a = 51;
    assert_rect(show()->bounds, 10, 10, 20, 10);
    assert_pixel(10, 10, 36, 40, 44, 51);
    box->fogless = true;
    show();
    assert_pixel(10, 10, 0, 0, 0, 51);
}
END_TEST

START_TEST(a_renamed_layer_is_freed_with_its_compositor)
{
    ledger own = {0};
    mon_compositor *owner = mon_compositor_new(&(mon_allocator){ledger_resize, &own});
    mon_layer_add(owner, "old", 0)->name = "new";
    mon_compositor_free(owner);
    ck_assert_int_eq(own.live, 0);
}
END_TEST

Suite *mon_test_suite(void)
{
    TCase *tests = stage_case("layers");
    tcase_add_test(tests, layers_are_added_found_and_removed_by_their_own_copy_of_the_name);
    tcase_add_test(tests, far_layers_come_first_equals_as_added_and_hidden_things_not_at_all);
    tcase_add_test(tests, flat_things_come_first_and_then_the_rest_by_y_by_x_and_as_added);
    tcase_add_test(tests, what_only_touches_the_view_is_culled);
    tcase_add_test(tests, a_place_is_the_position_less_the_camera_times_parallax_plus_the_offset);
    tcase_add_test(tests, presets_have_their_depths_and_factors_and_add_all_or_nothing);
    tcase_add_test(tests, the_atmosphere_fogs_and_shrinks_by_depth_and_an_empty_range_is_a_step);
    tcase_add_test(tests, a_renamed_layer_is_freed_with_its_compositor);
    return stage_suite();
}
