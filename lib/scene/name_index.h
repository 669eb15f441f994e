// From names to numbers in constant time, so that a file of many ids loads in linear time.
#ifndef MON_SCENE_NAME_INDEX_H
#define MON_SCENE_NAME_INDEX_H

#include "compositor/storage.h"

// A zeroed one is empty and ready. Its owner frees `slots`.
typedef struct {
    struct mon_name_slot *slots;
    size_t count, capacity;
} mon_name_index;

// -1 if it is absent or NULL.
int mon_name_index_find(const mon_name_index *index, const char *name);
// `name` is new, and is not copied. False if memory runs out.
bool mon_name_index_add(const mon_allocator *allocator, mon_name_index *index, const char *name,
                        int number);
// Keeps the memory, so adding as many again cannot fail.
void mon_name_index_clear(mon_name_index *index);

#endif
