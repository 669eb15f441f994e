// qsort() leaves the order of equal items to the C library, so outputs would differ from one system
// to the next. This keeps them in the order in which they came.
#ifndef MON_BASE_SORT_H
#define MON_BASE_SORT_H

#include <stddef.h>

void mon_stable_sort(void *items, size_t count, size_t item_size,
                     int (*compare)(const void *a, const void *b));

#endif
