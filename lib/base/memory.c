#include "base/memory.h"

#include <stdalign.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

enum { BLOCK_SIZE = 32 << 10 };

// Allocations of this size and up have a block each. Under AddressSanitizer they all do, since it
// sees an overrun only at the end of a block.
#if defined(__SANITIZE_ADDRESS__)
#define OWN_BLOCK_FROM 1
#elif defined(__has_feature)
#define OWN_BLOCK_FROM (__has_feature(address_sanitizer) ? 1 : BLOCK_SIZE / 4)
#else
#define OWN_BLOCK_FROM (BLOCK_SIZE / 4)
#endif

// An arena's first block is the one being filled.
typedef struct mon_arena_block {
    struct mon_arena_block *next;
    size_t used;
    size_t capacity;
    alignas(max_align_t) unsigned char bytes[];
} block;

static void (*out_of_memory_handler)(void);

static _Noreturn void out_of_memory(void)
{
    if (out_of_memory_handler)
        out_of_memory_handler();
    abort();
}

// Never 0, for which malloc() may return NULL, and never so large that adding a header overflows.
static size_t array_size(size_t count, size_t size)
{
    if (size > 0 && count > (size_t)PTRDIFF_MAX / size)
        out_of_memory();
    return MON_MAX(count * size, 1);
}

void mon_on_out_of_memory(void (*handler)(void))
{
    out_of_memory_handler = handler;
}

void *mon_allocated(void *pointer)
{
    if (!pointer)
        out_of_memory();
    return pointer;
}

void *mon_alloc(size_t count, size_t size)
{
    return mon_allocated(calloc(1, array_size(count, size)));
}

void *mon_realloc(void *pointer, size_t count, size_t size)
{
    return mon_allocated(realloc(pointer, array_size(count, size)));
}

// Links `first` to `last` in behind the block being filled, which keeps its place.
static void splice(mon_arena *arena, block *first, block *last)
{
    block **link = arena->blocks ? &arena->blocks->next : &arena->blocks;
    last->next = *link;
    *link = first;
}

static void *alloc_alone(mon_arena *arena, size_t size)
{
    block *own = mon_alloc(1, sizeof *own + size);
    splice(arena, own, own);
    return own->bytes;
}

static void *alloc_shared(mon_arena *arena, size_t size)
{
    size_t padded = (size + alignof(max_align_t) - 1) & ~(alignof(max_align_t) - 1);
    block *current = arena->blocks;
    if (!current || current->capacity - current->used < padded) {
        current = mon_realloc(NULL, 1, sizeof *current + BLOCK_SIZE);
        *current = (block){.next = arena->blocks, .capacity = BLOCK_SIZE};
        arena->blocks = current;
    }
    void *start = current->bytes + current->used;
    current->used += padded;
    return memset(start, 0, size);
}

void *mon_arena_alloc(mon_arena *arena, size_t count, size_t size)
{
    size_t total = array_size(count, size);
    return total >= OWN_BLOCK_FROM ? alloc_alone(arena, total) : alloc_shared(arena, total);
}

void *mon_arena_copy(mon_arena *arena, const void *data, size_t size)
{
    void *copy = mon_arena_alloc(arena, size + 1, 1);
    return size > 0 ? memcpy(copy, data, size) : copy;
}

void *mon_arena_grow(mon_arena *arena, void *items, size_t count, size_t size)
{
    if (count == 0)
        return mon_arena_alloc(arena, 1, size);
    bool full = (count & (count - 1)) == 0;
    if (full)
        return memcpy(mon_arena_alloc(arena, count * 2, size), items, count * size);
    // The caller may have dropped an element that was here.
    memset((char *)items + count * size, 0, size);
    return items;
}

void mon_arena_adopt(mon_arena *arena, mon_arena *from)
{
    if (!from->blocks)
        return;
    block *last = from->blocks;
    while (last->next)
        last = last->next;
    splice(arena, from->blocks, last);
    from->blocks = NULL;
}

void mon_arena_free(mon_arena *arena)
{
    while (arena->blocks) {
        block *next = arena->blocks->next;
        free(arena->blocks);
        arena->blocks = next;
    }
}
