#include "scene/name_index.h"

#include <string.h>

struct mon_name_slot {
    const char *name;
    int number;
};

// By FNV-1a and linear probing. The capacity is a power of two, and at least half of it is free.
static struct mon_name_slot *slot_for(const mon_name_index *index, const char *name)
{
    uint32_t hash = 2166136261U;
    for (const char *at = name; *at; at++)
        hash = (hash ^ (unsigned char)*at) * 16777619U;
    for (size_t i = hash ^ hash >> 16;; i++) {
        struct mon_name_slot *slot = &index->slots[i & (index->capacity - 1)];
        if (!slot->name || strcmp(slot->name, name) == 0)
            return slot;
    }
}

int mon_name_index_find(const mon_name_index *index, const char *name)
{
    const struct mon_name_slot *slot = name && index->count ? slot_for(index, name) : NULL;
    return slot && slot->name ? slot->number : -1;
}

bool mon_name_index_add(const mon_allocator *allocator, mon_name_index *index, const char *name,
                        int number)
{
    if (index->count == index->capacity / 2) {
        mon_name_index grown = {NULL, index->count, index->capacity ? 2 * index->capacity : 16};
        grown.slots = mon_storage_new(allocator, grown.capacity, sizeof *grown.slots);
        if (!grown.slots)
            return false;
        for (size_t i = 0; i < index->capacity; i++)
            if (index->slots[i].name)
                *slot_for(&grown, index->slots[i].name) = index->slots[i];
        mon_storage_free(allocator, index->slots);
        *index = grown;
    }
    *slot_for(index, name) = (struct mon_name_slot){name, number};
    index->count++;
    return true;
}

void mon_name_index_clear(mon_name_index *index)
{
    if (index->count)
        memset(index->slots, 0, index->capacity * sizeof *index->slots);
    index->count = 0;
}
