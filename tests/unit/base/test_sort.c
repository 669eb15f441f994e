#include "base/sort.h"
#include "suite.h"

typedef struct {
    int key, place, padding;
} item;

static int by_key(const void *a, const void *b)
{
    return ((const item *)a)->key - ((const item *)b)->key;
}

// The counts reach past what is sorted without allocating.
static const int counts[] = {0, 1, 2, 3, 17, 1000};

START_TEST(equal_items_keep_their_order)
{
    static item items[1000];
    int count = counts[_i];
    for (int i = 0; i < count; i++)
        items[i] = (item){.key = (count - i) * 5 % 7, .place = i};
    mon_stable_sort(items, (size_t)count, sizeof *items, by_key);
    const item *next = items;
    for (int key = 0; key < 7; key++)
        for (int i = 0; i < count; i++)
            if ((count - i) * 5 % 7 == key)
                ck_assert_int_eq((next++)->place, i);
}
END_TEST

Suite *mon_test_suite(void)
{
    TCase *tests = tcase_create("sort");
    tcase_add_loop_test(tests, equal_items_keep_their_order, 0, sizeof counts / sizeof *counts);
    Suite *suite = suite_create("sort");
    suite_add_tcase(suite, tests);
    return suite;
}
