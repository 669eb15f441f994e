// libdeflate is the independent reader.
#include <libdeflate.h>
#include <stdlib.h>
#include <string.h>

#include "image/png/sprite_deflate.h"
#include "suite.h"

enum { LINE = 1 + 4 * 50, LINES = 1000, SIZE = LINE * LINES };

static uint8_t data[SIZE];

static uint32_t roll(void)
{
    static uint32_t state = 1;
    state = state * 1664525 + 1013904223;
    return state >> 8;
}

static void leave_blank(void)
{
}

static void fill_with_noise(void)
{
    for (size_t i = 0; i < SIZE; i++)
        data[i] = (uint8_t)roll();
}

// Each value is half as common as the last, which would take codes of over 15 bits.
static void fill_with_rare_values(void)
{
    for (size_t i = 0; i < SIZE; i++)
        data[i] = (uint8_t)(1 + __builtin_ctz((unsigned)i + 1));
}

static void fill_with_runs_of_every_length(void)
{
    for (size_t at = 0, length = 0; at < SIZE; at += ++length)
        data[at] = (uint8_t)(1 + roll() % 255);
}

// Some of them are just too far back to be used.
static void fill_with_repeats_at_every_distance(void)
{
    for (size_t at = 0; at < SIZE;) {
        size_t distance = 1 + roll() % (2U << roll() % 16);
        if (roll() % 8 == 0)
            distance = 32766 + roll() % 5;
        bool repeats = distance <= at && roll() % 4;
        for (size_t end = at + roll() % 300; at < end && at < SIZE; at++)
            data[at] = repeats ? data[at - distance] : (uint8_t)(roll() % 16 ? 0 : roll());
    }
}

static void (*const fillers[])(void) = {leave_blank, fill_with_noise, fill_with_rare_values,
                                        fill_with_runs_of_every_length,
                                        fill_with_repeats_at_every_distance};

// Returns the size of the stream.
static size_t assert_round_trip(size_t lines, size_t lines_a_piece, bool finds_repeats)
{
    static uint8_t inflated[SIZE];
    mon_sprite_deflater deflater = {.line_size = LINE, .finds_repeats = finds_repeats};
    mon_buffer stream = {0};
    for (size_t first = 0; first < lines; first += lines_a_piece) {
        size_t count = lines - first < lines_a_piece ? lines - first : lines_a_piece;
        mon_sprite_deflate(&deflater, (mon_bytes){data + first * LINE, count * LINE},
                           first + count == lines, &stream);
    }
    struct libdeflate_decompressor *inflater = libdeflate_alloc_decompressor();
    size_t used = 0;
    ck_assert_int_eq(libdeflate_zlib_decompress_ex(inflater, stream.data, stream.size, inflated,
                                                   lines * LINE, &used, NULL),
                     LIBDEFLATE_SUCCESS);
    ck_assert_uint_eq(used, stream.size);
    ck_assert(memcmp(inflated, data, lines * LINE) == 0);
    libdeflate_free_decompressor(inflater);
    mon_buffer_free(&stream);
    return used;
}

START_TEST(any_bytes_come_back_however_they_are_split)
{
    memset(data, 0, sizeof data);
    fillers[_i]();
    for (int finds_repeats = 0; finds_repeats < 2; finds_repeats++) {
        assert_round_trip(LINES, LINES, finds_repeats);
        assert_round_trip(LINES, 333, finds_repeats);
        assert_round_trip(20, 1, finds_repeats);
        assert_round_trip(1, 1, finds_repeats);
    }
}
END_TEST

START_TEST(transparency_and_repeated_rows_cost_little_and_noise_hardly_grows)
{
    memset(data, 0, sizeof data);
    ck_assert_uint_lt(assert_round_trip(LINES, LINES, false), SIZE / 100);
    fill_with_noise();
    ck_assert_uint_lt(assert_round_trip(LINES, LINES, true), SIZE + SIZE / 100);
    for (size_t line = 10; line < LINES; line++)
        memcpy(data + line * LINE, data + (line - 10) * LINE, LINE);
    ck_assert_uint_lt(assert_round_trip(LINES, LINES, true), SIZE / 10);
}
END_TEST

Suite *mon_test_suite(void)
{
    TCase *tests = tcase_create("sprite_deflate");
    tcase_add_loop_test(tests, any_bytes_come_back_however_they_are_split, 0,
                        sizeof fillers / sizeof *fillers);
    tcase_add_test(tests, transparency_and_repeated_rows_cost_little_and_noise_hardly_grows);
    Suite *suite = suite_create("sprite_deflate");
    suite_add_tcase(suite, tests);
    return suite;
}
