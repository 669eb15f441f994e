#include "ledger.h"
#include "random_scene.h"
#include "stage.h"

// With linear light and nested groups, which have buffers of their own.
static bool build(mon_compositor *compositor)
{
    if (!compositor || !random_scene(compositor, 1, WIDTH, HEIGHT))
        return false;
    mon_view_of(compositor)->linear_light = true;
    mon_view_of(compositor)->camera_z = 5;
    mon_layer_find(compositor, "objects")->opacity = 0.5F;
    mon_layer_find(compositor, "objects")->floors.height = 10;
    return true;
}

START_TEST(a_steady_frame_allocates_nothing_even_if_its_elements_are_added_anew)
{
    ledger books = {0};
    mon_compositor *compositor = mon_compositor_new(&(mon_allocator){ledger_resize, &books});
    ck_assert(build(compositor));
    mon_layer *crowd = mon_layer_add(compositor, "crowd", 0);
    int after_first = 0;
    for (int frame = 0; frame < 20; frame++) {
        mon_layer_clear(crowd);
        for (int i = 0; i < 100; i++)
            mon_add_monster(crowd, 0, i % 4, frame / 10.0, 30, (float)(10 + (i + frame) % 30));
        ck_assert_int_eq(mon_compose(compositor, stage.screen), MON_OK);
        after_first = frame ? after_first : books.requests;
    }
    ck_assert_int_gt(after_first, 0);
    ck_assert_int_eq(books.requests, after_first);
    mon_compositor_free(compositor);
    ck_assert_int_eq(books.live, 0);
}
END_TEST

START_TEST(each_failed_allocation_is_reported_and_leaks_nothing_and_the_next_frame_works)
{
    bool refused = true;
    int failing = 0;
    while (refused) {
        ledger books = {.failing = ++failing};
        mon_compositor *compositor = mon_compositor_new(&(mon_allocator){ledger_resize, &books});
        bool built = build(compositor);
        mon_status status = built ? mon_compose(compositor, stage.screen) : MON_OUT_OF_MEMORY;
        refused = books.requests >= failing;
        ck_assert_int_eq(status, refused ? MON_OUT_OF_MEMORY : MON_OK);
        if (compositor)
            ck_assert_int_eq(mon_compose(compositor, stage.screen), MON_OK);
        mon_compositor_free(compositor);
        ck_assert_int_eq(books.live, 0);
    }
    ck_assert_int_gt(failing, 40);
}
END_TEST

START_TEST(a_preset_that_runs_out_of_memory_adds_no_layer)
{
    ledger books = {0};
    mon_compositor *compositor = mon_compositor_new(&(mon_allocator){ledger_resize, &books});
    books.failing = books.requests + 5;
    ck_assert_int_eq(mon_layers_add_preset(compositor, MON_PRESET_SIDESCROLLER), MON_OUT_OF_MEMORY);
    ck_assert_ptr_null(mon_layer_at(compositor, 0));
    mon_compositor_free(compositor);
}
END_TEST

START_TEST(a_freed_texture_gives_its_memory_back)
{
    static const mon_color art[16 * 16];
    ledger books = {0};
    mon_compositor *compositor = mon_compositor_new(&(mon_allocator){ledger_resize, &books});
    mon_texture_new(compositor, art, 16, 16, 0);
    int before = books.live;
    mon_texture_free(compositor, mon_texture_new(compositor, art, 16, 16, 0));
    ck_assert_int_eq(books.live, before);
    mon_compositor_free(compositor);
}
END_TEST

Suite *mon_test_suite(void)
{
    TCase *tests = stage_case("memory");
    tcase_add_test(tests, a_steady_frame_allocates_nothing_even_if_its_elements_are_added_anew);
    tcase_add_test(tests,
                   each_failed_allocation_is_reported_and_leaks_nothing_and_the_next_frame_works);
    tcase_add_test(tests, a_preset_that_runs_out_of_memory_adds_no_layer);
    tcase_add_test(tests, a_freed_texture_gives_its_memory_back);
    return stage_suite();
}
