// A sheet whose shape has changed since the game was compiled.
#include <string.h>

#include "stage.h"

static const mon_sheet_desc compiled = {
    .id = "rat_walk",
    .frame_width = 4,
    .frame_height = 4,
    .directions = 4,
    .compass = {MON_COMPASS_S, MON_COMPASS_W, MON_COMPASS_N, MON_COMPASS_E},
    .frames = 2,
    .fps = 10};
static const mon_color art[256];

#define ENTRY(id, frames, rest)                                                                    \
    "- id: " id "\r\n  layout: grid\r\n  frame_width: 6\r\n  frame_height: 5\r\n  pivot_x: 3\r\n"  \
    "  pivot_y: 4\r\n  directions: [e, \"n\"]\r\n  frames: " frames "\r\n  fps: 1.25e+01\r\n"      \
    "  loop: true\r\n" rest

static const char manifest[] = "version: 1\r\nassets:\r\n" ENTRY("rat_walk_far", "9", "")
    ENTRY("rat_walk", "3",
          "  durations_ms: [20, 199.5, 20.5]\r\n  passes:\r\n    mask:\r\n") "exports:\r\n";

static void start(void)
{
    mon_sheets_add(stage.compositor, &compiled, 1);
    ck_assert_int_eq(mon_sheet_load(stage.compositor, 0, art, 4, 32, 0), MON_OK);
    ck_assert_int_eq(mon_sheet_load_pass(stage.compositor, 0, MON_PASS_SHADOW, art, 4, 32, 0),
                     MON_OK);
}

static const mon_draw *shown(int direction, double seconds)
{
    mon_layer_clear(stage.layer);
    mon_add_monster(stage.layer, 0, direction, seconds, 20, 30);
    return show();
}

START_TEST(the_manifest_gives_its_new_cell_frames_directions_and_timing)
{
    start();
    ck_assert_int_eq(mon_sheet_load(stage.compositor, 0, art, 18, 10, 0), MON_BAD_ARGUMENT);
    for (int again = 0; again < 2; again++) {
        ck_assert_int_eq(
            mon_sheet_reload_from_manifest(stage.compositor, 0, manifest, art, 18, 10, 0), MON_OK);
        assert_rect(shown(2, 0.21)->source, 6, 5, 6, 5);
        assert_rect(shown(3, 0.46)->source, 12, 0, 6, 5);
        assert_rect(shown(0, 0)->bounds, 17, 26, 6, 5);
        ck_assert_uint_eq(stage.list.count, 1);
    }
    const mon_sheet_desc *now = mon_sheet_desc_of(stage.compositor, 0);
    ck_assert(now->id == compiled.id && now->fps == 12.5);
    ck_assert_int_eq(mon_sheet_load_pass(stage.compositor, 0, MON_PASS_SHADOW, art, 18, 10, 0),
                     MON_OK);
}
END_TEST

START_TEST(a_description_of_ones_own_is_copied)
{
    start();
    mon_sheet_desc longer = compiled;
    longer.frames = 3;
    double durations_ms[] = {10, 10, 500};
    ck_assert_int_eq(mon_sheet_reload(stage.compositor, 0, &longer, durations_ms, art, 4, 48, 0),
                     MON_OK);
    longer.frames = 1;
    durations_ms[0] = 1000;
    assert_rect(shown(1, 0.03)->source, 0, 20, 4, 4);
}
END_TEST

// As a game might read one that is half written.
START_TEST(a_failure_changes_nothing)
{
    start();
    char cut[sizeof manifest];
    for (size_t length = 0;
         length < (size_t)(strstr(manifest, "1.25e+01\r\n  loop: true\r\n  dur") - manifest);
         length++) {
        memcpy(cut, manifest, length);
        cut[length] = '\0';
        ck_assert_int_ne(mon_sheet_reload_from_manifest(stage.compositor, 0, cut, art, 18, 10, 0),
                         MON_OK);
    }
    ck_assert_int_eq(mon_sheet_reload_from_manifest(stage.compositor, 0, manifest, art, 18, 11, 0),
                     MON_BAD_ARGUMENT);
    ck_assert_int_eq(
        mon_sheet_reload(stage.compositor, 0, &compiled, (double[]){10, 0}, art, 4, 32, 0),
        MON_BAD_ARGUMENT);
    ck_assert_int_eq(mon_sheet_reload(stage.compositor, 1, &compiled, NULL, art, 4, 32, 0),
                     MON_NOT_FOUND);
    ck_assert_ptr_eq(mon_sheet_desc_of(stage.compositor, 0), &compiled);
    assert_rect(shown(1, 0.1)->source, 0, 12, 4, 4);
}
END_TEST

Suite *mon_test_suite(void)
{
    TCase *tests = stage_case("reloading");
    tcase_add_test(tests, the_manifest_gives_its_new_cell_frames_directions_and_timing);
    tcase_add_test(tests, a_description_of_ones_own_is_copied);
    tcase_add_test(tests, a_failure_changes_nothing);
    return stage_suite();
}
