// The sample's atlas table, with noise for art, against sheets of the same frames.
#include <stdlib.h>
#include <string.h>

#include "ledger.h"
#include "monster_atlas.h"
#include "stage.h"

static const int passes[] = {MON_PASS_COLOR, MON_PASS_SHADOW, MON_PASS_MASK};
static uint32_t seed = 1;

static int below(int limit)
{
    seed = seed * 1664525 + 1013904223;
    return (int)((seed >> 8) % (uint32_t)limit);
}

static float between(float low, float high)
{
    return low + (high - low) * (float)below(10000) / 10000;
}

static mon_compositor *compositor_new(const mon_allocator *allocator)
{
    mon_compositor *compositor = mon_compositor_new(allocator);
    ck_assert_int_eq(mon_sheets_add(compositor, MONSTER_SHEETS, MONSTER_ASSET_COUNT), 0);
    ck_assert_int_eq(
        mon_sheets_add_extras(compositor, 0, MONSTER_SHEET_EXTRAS, MONSTER_ASSET_COUNT), MON_OK);
    mon_layer_add(compositor, "main", 0.5F);
    return compositor;
}

static void load_sheet(mon_compositor *compositor, int asset, int pass, const mon_color *page)
{
    const mon_sheet_desc *sheet = &MONSTER_SHEETS[asset];
    int width = sheet->frame_width, cells = sheet->directions * sheet->frames;
    mon_color *art =
        calloc((size_t)width * (size_t)sheet->frame_height, (size_t)cells * sizeof *art);
    for (int cell = 0; cell < cells; cell++) {
        const mon_frame_desc *part =
            &MONSTER_ATLAS.frames[MONSTER_ATLAS.first_frames[asset] + cell];
        int top = cell * sheet->frame_height + sheet->pivot_y - part->pivot_y;
        for (int y = 0; y < part->area.height; y++)
            memcpy(&art[(top + y) * width + sheet->pivot_x - part->pivot_x],
                   &page[(part->area.y + y) * MONSTER_ATLAS_PAGES->width + part->area.x],
                   (size_t)part->area.width * sizeof *art);
    }
    ck_assert_int_eq(
        mon_sheet_load_pass(compositor, asset, pass, art, width, cells * sheet->frame_height, 0),
        MON_OK);
    free(art);
}

// Even the padding is noise, so a texel from outside a frame would show.
static void load_both(mon_compositor *from_atlas, mon_compositor *from_sheets)
{
    ck_assert_int_eq(MONSTER_ATLAS_PAGE_COUNT, 1);
    ck_assert_int_eq(mon_atlas_add(from_atlas, 0, &MONSTER_ATLAS), 0);
    int width = MONSTER_ATLAS_PAGES->width, height = MONSTER_ATLAS_PAGES->height;
    mon_color *page = calloc((size_t)width * (size_t)height, sizeof *page);
    for (int i = 0; i < COUNT_OF(passes); i++) {
        for (int at = 0; at < width * height; at++)
            page[at] = (mon_color){(uint8_t)below(256), (uint8_t)below(256), (uint8_t)below(256),
                                   (uint8_t)(below(3) ? 255 * below(2) : below(256))};
        ck_assert_int_eq(mon_page_load(from_atlas, 0, passes[i], page, width, height, 0), MON_OK);
        for (int asset = 0; asset < MONSTER_ASSET_COUNT; asset++)
            load_sheet(from_sheets, asset, passes[i], page);
    }
    free(page);
}

static void add_any_monster(mon_layer *layer)
{
    static const float scales[] = {1, 1, -1, 2, 0.5F, 1.5F};
    mon_element *monster =
        mon_add_monster(layer, below(MONSTER_ASSET_COUNT), below(8), between(0, 1),
                        between(-10, WIDTH + 10), between(0, HEIGHT + 40));
    monster->x = below(2) ? monster->x : (float)(int)(2 * monster->x) / 2;
    monster->z = (float)below(2) * between(0, 9);
    monster->scale_x = below(5) ? scales[below(COUNT_OF(scales))] : between(-3, 3);
    monster->scale_y = below(2) ? monster->scale_x : 1;
    monster->rotation_deg = below(3) ? 0 : below(2) ? 90 * (float)below(4) : between(0, 360);
    monster->blend = below(4) ? MON_BLEND_NORMAL : (mon_blend)below(5);
    monster->opacity = below(3) ? 1 : 0.5F;
    monster->as.monster.team = below(2) ? RED : (mon_color){0};
}

START_TEST(it_gives_the_pixels_and_picks_of_sheets)
{
    mon_compositor *both[] = {compositor_new(NULL), compositor_new(NULL)};
    mon_surface screens[] = {screen_new(WIDTH, HEIGHT, 0), screen_new(WIDTH, HEIGHT, 3)};
    load_both(both[0], both[1]);
    int hits = 0;
    for (uint32_t round = 0; round < 1500; round++) {
        bool picked[2];
        for (int side = 0; side < 2; side++) {
            seed = round * 7919;
            mon_layer *layer = mon_layer_at(both[side], 0);
            mon_layer_clear(layer);
            add_any_monster(layer);
            mon_view_of(both[side])->background = (mon_color){90, 120, 40, 200};
            mon_view_of(both[side])->linear_light = round % 8 == 0;
            mon_draw_list list;
            ck_assert_int_eq(mon_plan(both[side], WIDTH, HEIGHT, &list), MON_OK);
            mon_draw_band(&list, screens[side], 0, 20);
            mon_draw_band(&list, screens[side], 20, HEIGHT);
            picked[side] = mon_pick(&list, WIDTH / 2, HEIGHT / 2, NULL);
        }
        ck_assert_msg(same_pixels(screens[0], screens[1]) && picked[0] == picked[1], "round %u",
                      round);
        hits += picked[0];
    }
    ck_assert_int_gt(hits, 50);
    for (int side = 0; side < 2; side++) {
        screen_free(screens[side]);
        mon_compositor_free(both[side]);
    }
}
END_TEST

static const mon_sheet_desc tiny = {.frame_width = 8,
                                    .frame_height = 8,
                                    .pivot_x = 4,
                                    .pivot_y = 6,
                                    .directions = 1,
                                    .frames = 2,
                                    .fps = 1};
static const mon_page_desc pages[] = {{.width = 4, .height = 4}, {.width = 2, .height = 1}};
static const mon_frame_desc frames[] = {{0, {1, 1, 2, 3}, 1, 3}, {1, {0, 0, 2, 1}, -1, 0}};
static const mon_atlas_desc two_pages = {pages, 2, frames, (const int[]){0, 2}, 1, true};

START_TEST(a_draw_is_the_trimmed_rectangle_of_its_page)
{
    const mon_color half[] = {{100, 0, 0, 128}, {0, 0, 100, 128}};
    mon_sheets_add(stage.compositor, &tiny, 1);
    ck_assert_int_eq(mon_atlas_add(stage.compositor, 0, &two_pages), 0);
    ck_assert_int_eq(mon_page_load(stage.compositor, 0, MON_PASS_COLOR, half, 2, 1, 0),
                     MON_BAD_ARGUMENT);
    ck_assert_int_eq(mon_page_load(stage.compositor, 2, MON_PASS_COLOR, half, 2, 1, 0),
                     MON_NOT_FOUND);
    ck_assert_int_eq(mon_page_load(stage.compositor, 1, MON_PASS_COLOR, half, 2, 1, 0), MON_OK);
    mon_add_monster(stage.layer, 0, 0, 0, 20, 30);
    mon_add_monster(stage.layer, 0, 0, 1, 20, 30);
    const mon_draw *draw = show();
    ck_assert_uint_eq(stage.list.invalid, 1);
    assert_rect(draw->source, 0, 0, 2, 1);
    ck_assert(draw->transform.x0 == 21 && draw->transform.y0 == 30);
    assert_pixel(21, 30, 100, 0, 0, 128);
}
END_TEST

START_TEST(an_atlas_of_other_sheets_is_refused)
{
    static const mon_frame_desc unsound[] = {{2, {0, 0, 2, 1}, 0, 0}, {1, {1, 0, 2, 1}, 0, 0},
                                             {1, {0, 0, 2, 1}, 5, 0}, {1, {0, 0, 2, 1}, -3, 0},
                                             {1, {0, 0, 0, 1}, 0, 0}, {-1, {0, 0, 2, 1}, 0, 0}};
    mon_atlas_desc atlas = two_pages;
    mon_sheets_add(stage.compositor, &tiny, 1);
    ck_assert_int_eq(mon_atlas_add(stage.compositor, 1, &atlas), -1);
    for (int i = 0; i < COUNT_OF(unsound); i++) {
        const mon_frame_desc changed[] = {frames[0], unsound[i]};
        atlas.frames = changed;
        ck_assert_int_eq(mon_atlas_add(stage.compositor, 0, &atlas), -1);
    }
    atlas = two_pages;
    atlas.first_frames = (const int[]){0, 1};
    ck_assert_int_eq(mon_atlas_add(stage.compositor, 0, &atlas), -1);
}
END_TEST

START_TEST(running_out_of_memory_leaks_nothing)
{
    static const mon_color art[16];
    for (int granted = 0, refused = 1; refused; granted++) {
        ledger books = {0};
        mon_compositor *compositor = mon_compositor_new(&(mon_allocator){ledger_resize, &books});
        mon_sheets_add(compositor, &tiny, 1);
        mon_add_monster(mon_layer_add(compositor, "main", 0), 0, 0, 0, 9, 9)->as.monster.team = RED;
        ledger_refuse_after(&books, granted);
        bool worked = mon_atlas_add(compositor, 0, &two_pages) == 0;
        for (int i = 0; worked && i < COUNT_OF(passes); i++)
            worked = mon_page_load(compositor, 0, passes[i], art, 4, 4, 0) == MON_OK;
        worked = worked && mon_compose(compositor, stage.screen) == MON_OK;
        refused = ledger_has_refused(&books);
        ck_assert(worked == !refused);
        mon_compositor_free(compositor);
        ck_assert_int_eq(books.live, 0);
    }
}
END_TEST

Suite *mon_test_suite(void)
{
    TCase *tests = stage_case("atlas");
    tcase_set_timeout(tests, 120);
    tcase_add_test(tests, it_gives_the_pixels_and_picks_of_sheets);
    tcase_add_test(tests, a_draw_is_the_trimmed_rectangle_of_its_page);
    tcase_add_test(tests, an_atlas_of_other_sheets_is_refused);
    tcase_add_test(tests, running_out_of_memory_leaks_nothing);
    return stage_suite();
}
