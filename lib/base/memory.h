// Allocation that never returns NULL. Sizes that come from users' files are checked against the
// limits first, so running out of memory is not a fault of the input and has one handler, which
// the program supplies. Arenas group small allocations by lifetime.
#ifndef MON_BASE_MEMORY_H
#define MON_BASE_MEMORY_H

#include <stddef.h>

#define MON_COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))
#define MON_MIN(a, b) ((a) < (b) ? (a) : (b))
#define MON_MAX(a, b) ((a) > (b) ? (a) : (b))

// `handler` must not return. Without one, a failed allocation aborts.
void mon_on_out_of_memory(void (*handler)(void));

// Returns `pointer`, which another library allocated, or calls the handler if it is NULL.
void *mon_allocated(void *pointer);

// Zeroed. Release with free().
void *mon_alloc(size_t count, size_t size);
// Like realloc(): new bytes are not zeroed. Release with free().
void *mon_realloc(void *pointer, size_t count, size_t size);

// A zeroed arena is empty and ready. One thread uses it at a time.
typedef struct {
    struct mon_arena_block *blocks;
} mon_arena;

// Zeroed and aligned for any type.
void *mon_arena_alloc(mon_arena *arena, size_t count, size_t size);
// A copy of `size` bytes with a NUL after them.
void *mon_arena_copy(mon_arena *arena, const void *data, size_t size);
// Returns an array that holds `items` and has room for one more, which is zeroed. `items` is NULL
// or comes from this function, which doubles it whenever `count` reaches a power of two.
void *mon_arena_grow(mon_arena *arena, void *items, size_t count, size_t size);
// Gives all that `from` holds the lifetime of `arena`, and leaves `from` empty.
void mon_arena_adopt(mon_arena *arena, mon_arena *from);
void mon_arena_free(mon_arena *arena);

#define MON_NEW(arena, type, count) ((type *)mon_arena_alloc(arena, count, sizeof(type)))

// Appends a zeroed element to the arena array `items` of `count` elements, and points to it.
// NOLINTBEGIN(bugprone-sizeof-expression): the elements may well be pointers
#define MON_PUSH(arena, items, count)                                                              \
    ((items) = mon_arena_grow(arena, items, count, sizeof *(items)), &(items)[(count)++])
// NOLINTEND(bugprone-sizeof-expression)

#endif
