// What a game or an editor sees of effects. Each node's pixels are tested through the command.
#include <stdio.h>
#include <string.h>

#include "ledger.h"
#include "reload.h"
#include "scene/effects.h"
#include "suite.h"

enum { SIDE = 8 };

static const char *const every_node =
    "[{\"type\":\"output\",\"input\":\"end\"},{\"type\":\"source\",\"id\":\"in\"},"
    "{\"type\":\"color\",\"id\":\"c\",\"color\":\"#102030c0\"},"
    "{\"type\":\"gradient\",\"from\":\"#ff0000\",\"to\":\"#00ff0080\",\"angle\":33},"
    "{\"type\":\"mask\",\"mask\":\"c\",\"invert\":true},"
    "{\"type\":\"overlay\",\"top\":\"in\",\"blend\":\"screen\",\"opacity\":0.7},"
    "{\"type\":\"tint\",\"color\":\"#0000ff\",\"amount\":0.2},{\"type\":\"blur\",\"radius\":2},"
    "{\"type\":\"brightness\",\"amount\":1.2},{\"type\":\"saturate\",\"amount\":0.8},"
    "{\"type\":\"vignette\",\"radius\":0.1},{\"type\":\"grain\",\"seed\":5},"
    "{\"type\":\"light\",\"x\":2.5,\"y\":6,\"radius\":4,\"amount\":0.3},"
    "{\"type\":\"glow\",\"id\":\"end\",\"threshold\":0.1}]";
static const char *const red = "[{\"type\":\"color\",\"color\":\"#ff0000\"}]";

static ledger books;
static mon_compositor *compositor;
static mon_scene *scene;
static mon_premul pixels[SIDE * SIDE];

static void set_up(void)
{
    books = (ledger){0};
    compositor = mon_compositor_new(&(mon_allocator){ledger_resize, &books});
    scene = mon_scene_new(compositor, NULL);
    mon_add_rect(mon_layer_add(compositor, "a", 0), 2, 2, 3, 3, (mon_color){200, 150, 90, 255});
}

static void tear_down(void)
{
    mon_scene_free(scene);
    mon_compositor_free(compositor);
}

static mon_status draw(void)
{
    return mon_scene_draw(scene, 0, (mon_surface){pixels, SIDE, SIDE, 0});
}

static int corner_red(void)
{
    ck_assert_int_eq(draw(), MON_OK);
    return pixels[0].r;
}

static bool set_both(void)
{
    return mon_scene_set_effects(scene, "a", every_node, NULL) &&
           mon_scene_set_effects(scene, NULL, every_node, NULL);
}

// The layer "a" is to show what "b" has, which is hidden.
static void take_hidden_red_layer(void)
{
    mon_layer *hidden = mon_layer_add(compositor, "b", 1);
    hidden->visible = false;
    mon_add_rect(hidden, 0, 0, 1, 1, (mon_color){255, 0, 0, 255});
    ck_assert(mon_scene_set_effects(scene, "a", "[{\"type\":\"layer\",\"name\":\"b\"}]", NULL));
    ck_assert_int_eq(corner_red(), 255);
    ck_assert(!hidden->visible);
}

START_TEST(effects_that_would_close_a_cycle_are_refused)
{
    take_hidden_red_layer();
    mon_scene_error error;
    ck_assert(!mon_scene_set_effects(scene, "b", "[{\"type\":\"layer\",\"name\":\"a\"}]", &error));
    ck_assert_str_eq(error.path, "effects[0].name");
    ck_assert_ptr_nonnull(strstr(error.message, "cycle"));
    ck_assert_int_eq(corner_red(), 255);
}
END_TEST

START_TEST(a_taken_layer_can_be_renamed_and_a_removed_one_is_clear_and_stops_a_save)
{
    take_hidden_red_layer();
    mon_layer_find(compositor, "b")->name = "c";
    scene = reloaded(compositor, scene);
    ck_assert_int_eq(corner_red(), 255);
    ck_assert_int_eq(mon_layer_remove(compositor, "c"), MON_OK);
    ck_assert_int_eq(corner_red(), 0);
    mon_scene_error error;
    ck_assert_ptr_null(mon_scene_save(scene, &error));
    ck_assert_str_eq(error.path, "layers[0].effects[0].name");
}
END_TEST

START_TEST(effects_that_are_set_again_and_again_take_no_more_memory)
{
    take_hidden_red_layer();
    int before = books.live;
    for (int i = 0; i < 100; i++)
        ck_assert(mon_scene_set_effects(scene, "a", "[{\"type\":\"layer\",\"name\":\"b\"}]", NULL));
    ck_assert_int_eq(books.live, before);
    ledger_refuse_after(&books, 0);
    ck_assert_int_eq(corner_red(), 255);
}
END_TEST

START_TEST(a_file_of_effects_needs_a_host_that_has_it)
{
    mon_scene_error error;
    ck_assert(!mon_scene_set_effects(scene, NULL, "\"night.json\"", &error));
    ck_assert_str_eq(error.path, "effects");
    ck_assert_str_eq(error.message, "the file `night.json` cannot be loaded");
}
END_TEST

START_TEST(every_node_is_saved_with_the_scene)
{
    ck_assert(set_both());
    ck_assert_int_gt(corner_red(), 0);
    mon_premul before[SIDE * SIDE];
    memcpy(before, pixels, sizeof before);
    scene = reloaded(compositor, scene);
    ck_assert_int_eq(draw(), MON_OK);
    ck_assert_mem_eq(pixels, before, sizeof before);
}
END_TEST

START_TEST(a_steady_frame_allocates_nothing)
{
    ck_assert(set_both());
    ck_assert_int_eq(draw(), MON_OK);
    ledger_refuse_after(&books, 0);
    ck_assert_int_eq(draw(), MON_OK);
    ck_assert(!ledger_has_refused(&books));
}
END_TEST

START_TEST(any_failed_allocation_is_reported_and_leaves_the_layer_as_it_was)
{
    int failures = 0;
    for (bool done = false; !done; failures += !done) {
        tear_down();
        set_up();
        mon_layer_at(compositor, 0)->opacity = 0.5F;
        ledger_refuse_after(&books, failures);
        done = set_both() && draw() == MON_OK;
        ck_assert(done == !ledger_has_refused(&books));
        ck_assert(mon_layer_at(compositor, 0)->opacity == 0.5F);
    }
    ck_assert_int_gt(failures, 4);
}
END_TEST

START_TEST(the_longest_chain_needs_one_buffer_and_a_run_of_overlays_two)
{
    const char *links[] = {"{\"type\":\"tint\"}", "{\"type\":\"overlay\",\"top\":\"source\"}"};
    char text[4096];
    int used = 0;
    for (int i = 0; i < MON_GRAPH_MAX_NODES; i++)
        used +=
            snprintf(text + used, sizeof text - (size_t)used, "%c%s]", i ? ',' : '[', links[_i]) -
            1;
    ck_assert(mon_scene_set_effects(scene, NULL, text, NULL));
    ck_assert_int_eq(mon_effects_of(scene, NULL)->buffer_count, _i + 1);
}
END_TEST

START_TEST(effects_are_replaced_whole_or_not_at_all)
{
    mon_scene_error error;
    ck_assert(mon_scene_set_effects(scene, "a", red, &error));
    ck_assert(!mon_scene_set_effects(scene, "a", "[{\"type\":\"blur\",\"input\":\"x\"}]", &error));
    ck_assert_str_eq(error.path, "effects[0].input");
    ck_assert(!mon_scene_set_effects(scene, "a", "[{", &error));
    ck_assert_int_eq(error.line, 1);
    ck_assert(!mon_scene_set_effects(scene, "b", red, &error));
    ck_assert_str_eq(error.message, "no layer is called `b`");
    ck_assert_int_eq(corner_red(), 255);
    ck_assert(mon_scene_set_effects(scene, "a", _i ? "[]" : NULL, &error));
    ck_assert_int_eq(corner_red(), 0);
}
END_TEST

START_TEST(effects_follow_a_renamed_layer_and_go_with_a_removed_one)
{
    ck_assert(mon_scene_set_effects(scene, "a", red, NULL));
    mon_layer_find(compositor, "a")->name = "b";
    ck_assert_int_eq(corner_red(), 255);
    scene = reloaded(compositor, scene);
    ck_assert_int_eq(corner_red(), 255);
    ck_assert_int_eq(mon_layer_remove(compositor, "b"), MON_OK);
    ck_assert_int_eq(corner_red(), 0);
    mon_layer_add(compositor, "b", 0);
    ck_assert_int_eq(corner_red(), 0);
}
END_TEST

START_TEST(the_gaps_between_a_targets_rows_are_left_alone)
{
    ck_assert(mon_scene_set_effects(scene, _i ? "a" : NULL, red, NULL));
    memset(pixels, 7, sizeof pixels);
    ck_assert_int_eq(mon_scene_draw(scene, 0, (mon_surface){pixels, 5, SIDE, SIDE}), MON_OK);
    for (int i = 0; i < SIDE * SIDE; i++)
        ck_assert_int_eq(pixels[i].r, i % SIDE < 5 ? 255 : 7);
}
END_TEST

Suite *mon_test_suite(void)
{
    TCase *tests = tcase_create("effects");
    tcase_add_checked_fixture(tests, set_up, tear_down);
    tcase_set_timeout(tests, 60);
    tcase_add_test(tests, every_node_is_saved_with_the_scene);
    tcase_add_test(tests, effects_that_would_close_a_cycle_are_refused);
    tcase_add_test(tests, a_taken_layer_can_be_renamed_and_a_removed_one_is_clear_and_stops_a_save);
    tcase_add_test(tests, effects_that_are_set_again_and_again_take_no_more_memory);
    tcase_add_test(tests, a_file_of_effects_needs_a_host_that_has_it);
    tcase_add_test(tests, a_steady_frame_allocates_nothing);
    tcase_add_test(tests, any_failed_allocation_is_reported_and_leaves_the_layer_as_it_was);
    tcase_add_loop_test(tests, the_longest_chain_needs_one_buffer_and_a_run_of_overlays_two, 0, 2);
    tcase_add_loop_test(tests, effects_are_replaced_whole_or_not_at_all, 0, 2);
    tcase_add_test(tests, effects_follow_a_renamed_layer_and_go_with_a_removed_one);
    tcase_add_loop_test(tests, the_gaps_between_a_targets_rows_are_left_alone, 0, 2);
    Suite *suite = suite_create("effects");
    suite_add_tcase(suite, tests);
    return suite;
}
