#include "base/sort.h"

#include <stdbool.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"

typedef struct {
    size_t item_size;
    int (*compare)(const void *a, const void *b);
    char *spare; // room for half of the items
} sorter;

// Most items are pointers or doubles, which a copy of a known size moves without a call.
static void copy_item(char *to, const char *from, size_t size)
{
    if (size == sizeof(double))
        memcpy(to, from, sizeof(double));
    else
        memcpy(to, from, size);
}

static void merge_sort(const sorter *s, char *items, size_t count)
{
    if (count < 2)
        return;
    size_t size = s->item_size;
    char *right = items + count / 2 * size;
    const char *end = items + count * size;
    merge_sort(s, items, count / 2);
    merge_sort(s, right, count - count / 2);
    char *left = memcpy(s->spare, items, (size_t)(right - items));
    const char *left_end = left + (right - items);
    for (; left < left_end; items += size) {
        char **next = right < end && s->compare(left, right) > 0 ? &right : &left;
        copy_item(items, *next, size);
        *next += size;
    }
}

void mon_stable_sort(void *items, size_t count, size_t item_size,
                     int (*compare)(const void *a, const void *b))
{
    max_align_t small[64];
    bool fits = count / 2 * item_size <= sizeof small;
    sorter s = {item_size, compare, fits ? (void *)small : mon_alloc(count / 2, item_size)};
    merge_sort(&s, items, count);
    if (!fits)
        free(s.spare);
}
