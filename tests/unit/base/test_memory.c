#include <setjmp.h>
#include <stdalign.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "suite.h"

START_TEST(allocations_are_zeroed_aligned_and_apart)
{
    enum { COUNT = 200, STEP = 61 };
    mon_arena arena = {0};
    unsigned char *pieces[COUNT];
    for (size_t i = 0; i < COUNT; i++) {
        pieces[i] = MON_NEW(&arena, unsigned char, i *STEP + 1);
        ck_assert_uint_eq((uintptr_t)pieces[i] % alignof(max_align_t), 0);
        ck_assert_uint_eq(pieces[i][0] | pieces[i][i * STEP], 0);
        memset(pieces[i], (int)i, i * STEP + 1);
    }
    for (size_t i = 0; i < COUNT; i++)
        ck_assert(pieces[i][0] == i && pieces[i][i * STEP] == i);
    mon_arena_free(&arena);
}
END_TEST

START_TEST(pushing_keeps_earlier_elements)
{
    mon_arena arena = {0};
    size_t *items = NULL;
    size_t count = 0;
    for (size_t i = 0; i < 3000; i++)
        *MON_PUSH(&arena, items, count) = i + 1;
    for (size_t i = 0; i < 3000; i++)
        ck_assert_uint_eq(items[i], i + 1);
    count--;
    ck_assert_uint_eq(*MON_PUSH(&arena, items, count), 0);
    mon_arena_free(&arena);
}
END_TEST

START_TEST(adopted_memory_outlives_its_first_arena)
{
    mon_arena keeper = {0};
    mon_arena worker = {0};
    const char *first = mon_arena_copy(&worker, "walking", 4);
    mon_arena_adopt(&keeper, &worker);
    const char *second = mon_arena_copy(&worker, "hit", 3);
    mon_arena_adopt(&keeper, &worker);
    ck_assert_ptr_null(worker.blocks);
    mon_arena_free(&worker);
    ck_assert_str_eq(mon_arena_copy(&keeper, "death", 5), "death");
    ck_assert_str_eq(first, "walk");
    ck_assert_str_eq(second, "hit");
    mon_arena_free(&keeper);
}
END_TEST

static jmp_buf handled;

static void jump_out(void)
{
    longjmp(handled, 1);
}

START_TEST(a_size_that_overflows_goes_to_the_handler)
{
    mon_on_out_of_memory(jump_out);
    if (setjmp(handled) == 0) {
        free(mon_alloc(SIZE_MAX / 2 + 2, 2));
        ck_abort_msg("the size wrapped round");
    }
}
END_TEST

Suite *mon_test_suite(void)
{
    TCase *tests = tcase_create("memory");
    tcase_add_test(tests, allocations_are_zeroed_aligned_and_apart);
    tcase_add_test(tests, pushing_keeps_earlier_elements);
    tcase_add_test(tests, adopted_memory_outlives_its_first_arena);
    tcase_add_test(tests, a_size_that_overflows_goes_to_the_handler);
    Suite *suite = suite_create("memory");
    suite_add_tcase(suite, tests);
    return suite;
}
