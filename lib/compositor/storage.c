#include "compositor/storage.h"

#include <string.h>

void *mon_storage_new(const mon_allocator *allocator, size_t count, size_t size)
{
    void *block = count && count <= SIZE_MAX / size
                      ? allocator->resize(allocator->user, NULL, count * size)
                      : NULL;
    return block ? memset(block, 0, count * size) : NULL;
}

void mon_storage_free(const mon_allocator *allocator, void *block)
{
    if (block)
        allocator->resize(allocator->user, block, 0);
}

bool mon_array_grow(const mon_allocator *allocator, mon_array *array, size_t capacity, size_t size)
{
    if (capacity > SIZE_MAX / 2 / size)
        return false;
    capacity = capacity > 2 * array->capacity ? capacity : 2 * array->capacity;
    void *items = capacity <= SIZE_MAX / size
                      ? allocator->resize(allocator->user, array->items, capacity * size)
                      : NULL;
    if (items)
        *array = (mon_array){items, array->count, capacity};
    return items != NULL;
}
