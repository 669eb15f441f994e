#include "base/name_table.h"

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

void mon_name_table_reserve(mon_arena *arena, mon_name_table *table, size_t more)
{
    size_t needed = 2 * (table->count + more);
    if (needed <= table->capacity)
        return;
    mon_name_table old = *table;
    for (table->capacity = 8; table->capacity < needed;)
        table->capacity *= 2;
    table->slots = MON_NEW(arena, name_slot, table->capacity);
    for (size_t i = 0; i < old.capacity; i++)
        if (old.slots[i].name)
            *probe(table, old.slots[i].name) = old.slots[i];
}

const void **mon_name_table_at(mon_arena *arena, mon_name_table *table, const char *name)
{
    mon_name_table_reserve(arena, table, 1);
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
