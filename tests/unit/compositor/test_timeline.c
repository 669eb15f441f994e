#include <math.h>

#include "stage.h"

static const struct {
    int frames;
    bool loop;
    double fps;
    double seconds;
    int frame;
    double durations_ms[8];
} cases[] = {
#define EVEN(...) {__VA_ARGS__, {0}},
#define TIMED(loop, seconds, frame, ...)                                                           \
    {COUNT_OF(((double[]){__VA_ARGS__})), loop, 1, seconds, frame, {__VA_ARGS__}},
#include "../../timeline_cases.inc"
};

START_TEST(a_monster_shows_the_frame_that_the_shared_cases_give)
{
    static const mon_color art[256];
    static mon_sheet_desc sheet;
    sheet = (mon_sheet_desc){.layout = MON_SHEET_ROW,
                             .frame_width = 1,
                             .frame_height = 1,
                             .directions = 1,
                             .frames = cases[_i].frames,
                             .loop = cases[_i].loop,
                             .fps = cases[_i].fps};
    ck_assert_int_eq(mon_sheets_add(stage.compositor, &sheet, 1), 0);
    mon_sheet_extras extras = {sizeof extras, 1, .durations_ms = cases[_i].durations_ms};
    if (extras.durations_ms[0] > 0)
        ck_assert_int_eq(mon_sheets_add_extras(stage.compositor, 0, &extras, 1), MON_OK);
    ck_assert_int_eq(mon_sheet_load(stage.compositor, 0, art, sheet.frames, 1, 0), MON_OK);
    mon_add_monster(stage.layer, 0, 0, cases[_i].seconds, 20, 30);
    assert_rect(show()->source, cases[_i].frame, 0, 1, 1);
}
END_TEST

Suite *mon_test_suite(void)
{
    TCase *tests = stage_case("timeline");
    tcase_add_loop_test(tests, a_monster_shows_the_frame_that_the_shared_cases_give, 0,
                        COUNT_OF(cases));
    return stage_suite();
}
