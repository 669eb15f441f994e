// A map from names to pointers. A catalog can hold tens of thousands of keys, anchors and IDs, too
// many to compare in pairs. It cannot be walked, so no output can depend on its order.
#ifndef MON_BASE_NAME_TABLE_H
#define MON_BASE_NAME_TABLE_H

#include <stddef.h>

#include "base/memory.h"

// A zeroed table is empty and ready.
typedef struct {
    struct mon_name_slot *slots;
    size_t capacity;
    size_t count;
} mon_name_table;

// Where the value for `name` is kept, until the next call. A new name's value is NULL. The table
// keeps `name` without copying it.
const void **mon_name_table_at(mon_arena *arena, mon_name_table *table, const char *name);
// The value for `name`, or NULL. It adds nothing.
const void *mon_name_table_get(const mon_name_table *table, const char *name);
// Makes room for `more` names at once, which spares the table its growth in steps.
void mon_name_table_reserve(mon_arena *arena, mon_name_table *table, size_t more);

#endif
