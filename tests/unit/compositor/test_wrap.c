// Wrapped sheets, against the same cells in a column.
#include <stdio.h>

#include "stage.h"

enum { CELL_WIDTH = 9, CELL_HEIGHT = 5, FRAMES = 3, CELLS = 4 * FRAMES };
enum { COLUMN, WRAPPED }; // the assets

#define SHEET(kind)                                                                                \
    {                                                                                              \
        .id = "rat_walk", .layout = (kind), .frame_width = CELL_WIDTH,                             \
        .frame_height = CELL_HEIGHT, .pivot_x = 4, .pivot_y = 4, .directions = 4,                  \
        .compass = {0, 2, 4, 6}, .frames = FRAMES, .fps = 1                                        \
    }

static const mon_sheet_desc sheets[] = {SHEET(MON_SHEET_COLUMN), SHEET(MON_SHEET_WRAP)};
static mon_color art[2 * CELLS * CELL_WIDTH * CELL_HEIGHT];

// Gives the height. No two cells or passes are alike, and some pixels are clear.
static int paint(int columns, int pass)
{
    int height = 0;
    for (int cell = 0, left = 0; cell < CELLS; cell++, left = (left + 1) % columns) {
        height += left ? 0 : CELL_HEIGHT;
        for (int i = 0; i < CELL_WIDTH * CELL_HEIGHT; i++) {
            int x = left * CELL_WIDTH + i % CELL_WIDTH;
            int y = height - CELL_HEIGHT + i / CELL_WIDTH;
            art[y * columns * CELL_WIDTH + x] =
                (mon_color){(uint8_t)(20 * cell), (uint8_t)(5 * i), (uint8_t)(50 * pass),
                            (uint8_t)((i + cell + pass) % 4 * 85)};
        }
    }
    return height;
}

static mon_status load(int asset, int pass, int columns)
{
    int height = paint(columns, pass);
    return mon_sheet_load_pass(stage.compositor, asset, pass, art, columns * CELL_WIDTH, height, 0);
}

static void load_passes(int asset, int columns)
{
    for (int pass = MON_PASS_COLOR; pass <= MON_PASS_MASK; pass++)
        ck_assert_int_eq(load(asset, pass, columns), MON_OK);
}

static mon_status add_extras(int columns, uint32_t size)
{
    mon_sheet_extras extras = {size, 4, {0, 2, 4, 6}, {0, 1, 2, 3}, .columns = columns};
    return mon_sheets_add_extras(stage.compositor, WRAPPED, &extras, 1);
}

static void start(void)
{
    ck_assert_int_eq(mon_sheets_add(stage.compositor, sheets, 2), 0);
    load_passes(COLUMN, 1);
}

static void start_with(int columns)
{
    start();
    ck_assert_int_eq(add_extras(columns, sizeof(mon_sheet_extras)), MON_OK);
    load_passes(WRAPPED, columns);
}

// Every cell, and every other one scaled and turned. `picks` gets the tag at each pixel.
static void draw_all(int asset, mon_surface screen, uintptr_t picks[HEIGHT][WIDTH])
{
    mon_layer_clear(stage.layer);
    for (int cell = 0; cell < CELLS; cell++) {
        int direction = cell / FRAMES, frame = cell % FRAMES;
        mon_element *monster =
            mon_add_monster(stage.layer, asset, direction, frame, (float)(10 + 20 * frame),
                            (float)(9 + 11 * direction));
        monster->tag = (uintptr_t)cell + 1;
        monster->as.monster.team = frame ? RED : (mon_color){0};
        monster->scale_x = cell % 2 ? -1.7F : 1;
        monster->rotation_deg = cell % 2 ? 20 : 0;
    }
    ck_assert_int_eq(mon_plan(stage.compositor, WIDTH, HEIGHT, &stage.list), MON_OK);
    ck_assert_uint_eq(stage.list.count, 2 * (size_t)CELLS);
    ck_assert_int_eq(mon_draw_band(&stage.list, screen, 0, HEIGHT), MON_OK);
    for (int i = 0; i < WIDTH * HEIGHT; i++) {
        const mon_draw *draw = mon_pick(&stage.list, i % WIDTH, i / WIDTH, NULL);
        picks[i / WIDTH][i % WIDTH] = draw ? draw->tag : 0;
    }
}

static void assert_as_the_column(void)
{
    static uintptr_t picks[2][HEIGHT][WIDTH];
    mon_surface other = screen_new(WIDTH, HEIGHT, 0);
    draw_all(COLUMN, stage.screen, picks[COLUMN]);
    draw_all(WRAPPED, other, picks[WRAPPED]);
    ck_assert(same_pixels(stage.screen, other));
    ck_assert_mem_eq(picks[COLUMN], picks[WRAPPED], sizeof *picks);
    screen_free(other);
}

START_TEST(any_number_of_columns_draws_and_picks_as_a_column_does)
{
    start_with(_i);
    assert_as_the_column();
}

START_TEST(nothing_is_loaded_or_planned_until_the_extras_give_the_columns)
{
    start();
    ck_assert_int_eq(add_extras(0, sizeof(mon_sheet_extras)), MON_BAD_ARGUMENT);
    ck_assert_int_eq(add_extras(CELLS + 1, sizeof(mon_sheet_extras)), MON_BAD_ARGUMENT);
    ck_assert_int_eq(add_extras(5, offsetof(mon_sheet_extras, columns)), MON_BAD_ARGUMENT);
    ck_assert_int_eq(load(WRAPPED, MON_PASS_COLOR, 5), MON_NEEDS_EXTRAS);
    ck_assert_int_eq(mon_plan(stage.compositor, WIDTH, HEIGHT, &stage.list), MON_NEEDS_EXTRAS);
}

START_TEST(pixels_or_extras_of_other_columns_are_refused)
{
    start_with(5);
    ck_assert_int_eq(load(WRAPPED, MON_PASS_COLOR, 4), MON_BAD_ARGUMENT);
    ck_assert_int_eq(add_extras(4, sizeof(mon_sheet_extras)), MON_BAD_ARGUMENT);
    assert_as_the_column();
}

START_TEST(a_reloaded_sheet_has_the_columns_of_its_image)
{
    start_with(5);
    int height = paint(7, MON_PASS_COLOR);
    const int bad[][2] = {{62, height}, {63, height + CELL_HEIGHT}, {8, height}, {117, 5}};
    for (int i = 0; i < COUNT_OF(bad); i++)
        ck_assert_int_eq(mon_sheet_reload(stage.compositor, WRAPPED, &sheets[WRAPPED], NULL, art,
                                          bad[i][0], bad[i][1], 0),
                         MON_BAD_ARGUMENT);
    ck_assert_int_eq(
        mon_sheet_reload(stage.compositor, WRAPPED, &sheets[WRAPPED], NULL, art, 63, height, 0),
        MON_OK);
    load_passes(WRAPPED, 7);
    assert_as_the_column();
}

static mon_status reload(int asset, const char *layout, int columns)
{
    char manifest[256];
    (void)snprintf(manifest, sizeof manifest,
                   "- id: rat_walk\n  layout: %s\n  frame_width: 9\n  frame_height: 5\n"
                   "  pivot_x: 4\n  pivot_y: 4\n  directions: [s, w, \"n\", e]\n  frames: 3\n"
                   "  fps: 1\n  loop: false\n",
                   layout);
    int height = paint(columns, MON_PASS_COLOR);
    return mon_sheet_reload_from_manifest(stage.compositor, asset, manifest, art,
                                          columns * CELL_WIDTH, height, 0);
}

START_TEST(a_manifest_can_begin_and_end_the_wrapping)
{
    start_with(5);
    ck_assert_int_eq(reload(COLUMN, "wrap", 7), MON_BAD_ARGUMENT);
    ck_assert_int_eq(reload(COLUMN, "wrap\n  columns: 8", 7), MON_BAD_ARGUMENT);
    ck_assert_int_eq(reload(COLUMN, "wrap\n  columns: 7", 7), MON_OK);
    ck_assert_int_eq(reload(WRAPPED, "column", 1), MON_OK);
    load_passes(COLUMN, 7);
    load_passes(WRAPPED, 1);
    assert_as_the_column();
}

Suite *mon_test_suite(void)
{
    TCase *tests = stage_case("wrap");
    tcase_add_loop_test(tests, any_number_of_columns_draws_and_picks_as_a_column_does, 1,
                        CELLS + 1);
    tcase_add_test(tests, nothing_is_loaded_or_planned_until_the_extras_give_the_columns);
    tcase_add_test(tests, pixels_or_extras_of_other_columns_are_refused);
    tcase_add_test(tests, a_reloaded_sheet_has_the_columns_of_its_image);
    tcase_add_test(tests, a_manifest_can_begin_and_end_the_wrapping);
    return stage_suite();
}
