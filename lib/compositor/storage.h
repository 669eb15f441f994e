// Memory from the game's allocator. Arrays only ever grow, which is why a steady frame allocates
// nothing.
#ifndef MON_COMPOSITOR_STORAGE_H
#define MON_COMPOSITOR_STORAGE_H

#include "monster_assets/compositor.h"

// A zeroed array is empty and ready.
typedef struct {
    void *items;
    size_t count, capacity;
} mon_array;

// Zeroed, or NULL.
void *mon_storage_new(const mon_allocator *allocator, size_t count, size_t size);
// It accepts NULL.
void mon_storage_free(const mon_allocator *allocator, void *block);

// Makes room for `capacity` items of `size` bytes. False, with no change, if memory runs out.
bool mon_array_grow(const mon_allocator *allocator, mon_array *array, size_t capacity, size_t size);

static inline bool mon_array_reserve(const mon_allocator *allocator, mon_array *array,
                                     size_t capacity, size_t size)
{
    return capacity <= array->capacity || mon_array_grow(allocator, array, capacity, size);
}

// A new last item, not initialised; or NULL.
static inline void *mon_array_push(const mon_allocator *allocator, mon_array *array, size_t size)
{
    return mon_array_reserve(allocator, array, array->count + 1, size)
               ? (char *)array->items + size * array->count++
               : NULL;
}

#endif
