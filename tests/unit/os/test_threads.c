#include <sched.h>
#include <stdatomic.h>

#include "os/budget.h"
#include "os/threads.h"
#include "suite.h"

static bool count_visit(void *context, size_t index, mon_error *error)
{
    (void)error;
    int *visits = context;
    visits[index]++;
    return true;
}

START_TEST(each_index_runs_once_on_any_number_of_threads)
{
    int visits[100] = {0};
    mon_error error;
    ck_assert(mon_parallel_for(0, 4, count_visit, visits, &error));
    ck_assert(mon_parallel_for(100, 1, count_visit, visits, &error));
    ck_assert(mon_parallel_for(100, mon_core_count(), count_visit, visits, &error));
    ck_assert(mon_parallel_for(100, 8, count_visit, visits, &error));
    for (size_t i = 0; i < 100; i++)
        ck_assert_int_eq(visits[i], 3);
}
END_TEST

// Task 0 fails only after task 1 has, so it needs two threads.
static bool fail_in_reverse(void *context, size_t index, mon_error *error)
{
    atomic_int *failures = context;
    while (index == 0 && atomic_load(failures) == 0)
        sched_yield();
    atomic_fetch_add(failures, 1);
    return MON_FAIL(error, MON_ERROR_READ, NULL, "task %zu", index);
}

START_TEST(the_lowest_failure_is_reported_and_no_more_tasks_start)
{
    atomic_int failures = 0;
    mon_error error;
    ck_assert(!mon_parallel_for(100, 2, fail_in_reverse, &failures, &error));
    ck_assert_str_eq(error.message, "task 0");
    ck_assert_int_eq(atomic_load(&failures), 2);
}
END_TEST

typedef struct {
    mon_budget *budget;
    size_t each;
    int wanted; // tasks at once
    atomic_int running;
    atomic_bool has_met, has_overrun;
} crowd;

// No task ends until as many as are wanted have run side by side.
static bool join_crowd(void *context, size_t index, mon_error *error)
{
    (void)index;
    (void)error;
    crowd *all = context;
    mon_budget_take(all->budget, all->each);
    int running = atomic_fetch_add(&all->running, 1) + 1;
    all->has_overrun |= running > all->wanted;
    all->has_met |= running == all->wanted;
    do
        sched_yield();
    while (!all->has_met);
    atomic_fetch_sub(&all->running, 1);
    mon_budget_give_back(all->budget, all->each);
    return true;
}

static const struct {
    size_t each, kept;
    int wanted;
} crowds[] = {{30, 0, 3}, {25, 0, 4}, {500, 0, 1}, {25, 25, 3}, {25, 1000, 2}};

START_TEST(as_many_tasks_run_at_once_as_the_budget_has_room_for)
{
    crowd all = {
        .budget = mon_budget_new(100), .each = crowds[_i].each, .wanted = crowds[_i].wanted};
    mon_budget_keep(all.budget, crowds[_i].kept);
    mon_error error;
    ck_assert(mon_parallel_for(60, 8, join_crowd, &all, &error));
    ck_assert(!all.has_overrun);
    mon_budget_free(all.budget);
}
END_TEST

Suite *mon_test_suite(void)
{
    TCase *tests = tcase_create("threads");
    tcase_add_test(tests, each_index_runs_once_on_any_number_of_threads);
    tcase_add_test(tests, the_lowest_failure_is_reported_and_no_more_tasks_start);
    tcase_add_loop_test(tests, as_many_tasks_run_at_once_as_the_budget_has_room_for, 0,
                        sizeof crowds / sizeof *crowds);
    Suite *suite = suite_create("threads");
    suite_add_tcase(suite, tests);
    return suite;
}
