#include "base/memo.h"

#include <string.h>

#include "base/records.h"
#include "base/text.h"

static void set(mon_memo *memo, mon_hash key, mon_bytes value)
{
    const char *name = mon_text_copy(&memo->arena, mon_hash_to_hex(key).text);
    *mon_name_table_at(&memo->arena, &memo->entries, name) =
        mon_arena_copy(&memo->arena, &value, sizeof value);
}

static void keep_for_next_run(mon_memo *memo, mon_hash key, mon_bytes value)
{
    MON_WRITE(&memo->used, key);
    mon_write_bytes(&memo->used, value);
}

// Of two values for a key, the later counts.
void mon_memo_load(mon_memo *memo, mon_bytes saved)
{
    mon_reader reader = {
        .rest = {mon_arena_copy(&memo->arena, saved.data, saved.size), saved.size}};
    while (reader.rest.size && !reader.failed) {
        mon_hash key = 0;
        MON_READ(&reader, key);
        set(memo, key, mon_read_bytes(&reader));
    }
}

void mon_memo_free(mon_memo *memo)
{
    mon_arena_free(&memo->arena);
    mon_buffer_free(&memo->used);
    *memo = (mon_memo){0};
}

bool mon_memo_get(mon_memo *memo, mon_hash key, void *value, size_t size)
{
    const mon_bytes *found = mon_name_table_get(&memo->entries, mon_hash_to_hex(key).text);
    if (!found || found->size != size)
        return false;
    memcpy(value, found->data, size);
    keep_for_next_run(memo, key, *found);
    return true;
}

void mon_memo_put(mon_memo *memo, mon_hash key, const void *value, size_t size)
{
    mon_bytes copy = {mon_arena_copy(&memo->arena, value, size), size};
    set(memo, key, copy);
    keep_for_next_run(memo, key, copy);
}
