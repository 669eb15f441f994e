#include "catalog/name_table.h"

#include <string.h>

#include "base/hash.h"
#include "base/text.h"

typedef struct mon_name_slot {
    const char *name;
    const void *value;
} name_slot;

// The capacity is a power of two, and at least half of the slots are free.
static name_slot *probe(const mon_name_table *table, const char *name)
{
    size_t mask = table->capacity - 1;
    size_t at = (size_t)mon_hash_bytes(name, strlen(name)) & mask;
    while (table->slots[at].name && !mon_text_equal(table->slots[at].name, name))
        at = (at + 1) & mask;
    return &table->slots[at];
}

static void grow(mon_arena *arena, mon_name_table *table)
{
    mon_name_table old = *table;
    table->capacity = MON_MAX(old.capacity * 2, 8);
    table->slots = MON_NEW(arena, name_slot, table->capacity);
    for (size_t i = 0; i < old.capacity; i++)
        if (old.slots[i].name)
            *probe(table, old.slots[i].name) = old.slots[i];
}

const void **mon_name_table_at(mon_arena *arena, mon_name_table *table, const char *name)
{
    if (table->count * 2 >= table->capacity)
        grow(arena, table);
    name_slot *slot = probe(table, name);
    if (!slot->name) {
        slot->name = name;
        table->count++;
    }
    return &slot->value;
}

const void *mon_name_table_get(const mon_name_table *table, const char *name)
{
    return table->capacity ? probe(table, name)->value : NULL;
}
