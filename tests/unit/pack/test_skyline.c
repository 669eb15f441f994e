#include <stdint.h>
#include <string.h>

#include "base/memory.h"
#include "pack/atlas/skyline.h"
#include "suite.h"

enum { MOST = 400, ROUNDS = 40 };

static int random_up_to(uint64_t *state, int most)
{
    *state = *state * 6364136223846793005U + 1442695040888963407U;
    return 1 + (int)((*state >> 33) % (uint64_t)most);
}

// From specks to slivers and slabs, and from one to hundreds. Returns how many.
static size_t random_rects(int seed, mon_rect *rects)
{
    uint64_t state = (uint64_t)seed;
    int count = random_up_to(&state, seed % 2 ? 12 : MOST);
    mon_size most = {random_up_to(&state, 90), random_up_to(&state, 90)};
    for (int i = 0; i < count; i++) {
        rects[i] = (mon_rect){.width = random_up_to(&state, most.width)};
        rects[i].height = random_up_to(&state, most.height);
    }
    return (size_t)count;
}

static bool overlap(mon_rect a, mon_rect b)
{
    return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height &&
           b.y < a.y + a.height;
}

static mon_size pack_and_check(mon_rect *rects, size_t count, int max_side, bool power_of_two)
{
    mon_rect given[MOST];
    memcpy(given, rects, count * sizeof *rects);
    mon_size page = mon_skyline_pack(rects, count, max_side, power_of_two);
    ck_assert_int_le(MON_MAX(page.width, page.height), max_side);
    size_t overlaps = 0;
    for (size_t i = 0; i < count; i++) {
        mon_rect r = rects[i];
        ck_assert(r.width == given[i].width && r.height == given[i].height);
        ck_assert(r.x >= 0 && r.y >= 0 && r.x + r.width <= page.width &&
                  r.y + r.height <= page.height);
        for (size_t k = 0; k < i; k++)
            overlaps += overlap(r, rects[k]);
    }
    ck_assert_uint_eq(overlaps, 0);
    return page;
}

START_TEST(random_sizes_lie_apart_on_the_tightest_page_said_to_fit)
{
    mon_rect rects[MOST];
    size_t count = random_rects(_i, rects);
    int side = 1;
    while (!mon_skyline_fits(rects, count, side))
        side += 1 + side / 50;
    pack_and_check(rects, count, side, false);
}
END_TEST

START_TEST(random_sizes_get_sides_that_are_powers_of_two)
{
    mon_rect rects[MOST];
    mon_size page = pack_and_check(rects, random_rects(_i, rects), 2048, true);
    ck_assert_int_eq(page.width & (page.width - 1), 0);
    ck_assert_int_eq(page.height & (page.height - 1), 0);
}
END_TEST

START_TEST(the_same_sizes_get_the_same_places)
{
    mon_rect first[MOST];
    mon_rect second[MOST];
    size_t count = random_rects(_i, first);
    pack_and_check(first, count, 2048, false);
    memcpy(second, first, count * sizeof *first);
    pack_and_check(second, count, 2048, false);
    ck_assert_mem_eq(first, second, count * sizeof *first);
}
END_TEST

START_TEST(sizes_like_sprites_fill_93_percent)
{
    uint64_t state = (uint64_t)_i;
    mon_rect rects[MOST];
    size_t count = 16 + (size_t)_i * (size_t)_i / 5;
    int area = 0;
    for (size_t i = 0; i < count; i++) {
        rects[i] = (mon_rect){.width = 16 + random_up_to(&state, 24)};
        rects[i].height = 32 + random_up_to(&state, 16);
        area += rects[i].width * rects[i].height;
    }
    mon_size page = pack_and_check(rects, count, 2048, false);
    ck_assert_double_ge(area, 0.93 * page.width * page.height);
}
END_TEST

START_TEST(equal_squares_fill_a_page_to_the_pixel)
{
    mon_rect rects[17];
    for (size_t i = 0; i < MON_COUNT_OF(rects); i++)
        rects[i] = (mon_rect){0, 0, 16, 16};
    ck_assert(mon_skyline_fits(rects, 16, 64));
    ck_assert(!mon_skyline_fits(rects, 16, 63));
    ck_assert(!mon_skyline_fits(rects, 17, 64));
    pack_and_check(rects, 16, 64, true);
}
END_TEST

START_TEST(one_too_long_either_way_does_not_fit)
{
    ck_assert(!mon_skyline_fits(&(mon_rect){0, 0, 65, 1}, 1, 64));
    ck_assert(!mon_skyline_fits(&(mon_rect){0, 0, 1, 65}, 1, 64));
}
END_TEST

Suite *mon_test_suite(void)
{
    TCase *tests = tcase_create("packing");
    tcase_add_loop_test(tests, random_sizes_lie_apart_on_the_tightest_page_said_to_fit, 0, ROUNDS);
    tcase_add_loop_test(tests, random_sizes_get_sides_that_are_powers_of_two, 0, ROUNDS);
    tcase_add_loop_test(tests, the_same_sizes_get_the_same_places, 0, ROUNDS);
    tcase_add_loop_test(tests, sizes_like_sprites_fill_93_percent, 0, ROUNDS);
    tcase_add_test(tests, equal_squares_fill_a_page_to_the_pixel);
    tcase_add_test(tests, one_too_long_either_way_does_not_fit);
    Suite *suite = suite_create("skyline");
    suite_add_tcase(suite, tests);
    return suite;
}
