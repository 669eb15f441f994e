// Results by the hash of all that they were worked out from, so that a later run can skip the work.
// Only the results that a run has used are saved for the next, so the memo does not keep growing.
#ifndef MON_BASE_MEMO_H
#define MON_BASE_MEMO_H

#include "base/buffer.h"
#include "base/hash.h"
#include "base/name_table.h"

// Zeroed, it is empty. One thread uses it at a time.
typedef struct {
    mon_arena arena;
    mon_name_table entries;
    mon_buffer used; // what mon_memo_load() takes in the next run
} mon_memo;

void mon_memo_load(mon_memo *memo, mon_bytes saved);
void mon_memo_free(mon_memo *memo);

// Fills `value` if there is one of that size.
bool mon_memo_get(mon_memo *memo, mon_hash key, void *value, size_t size);
// It replaces any that is there. `value` has no padding and no pointer.
void mon_memo_put(mon_memo *memo, mon_hash key, const void *value, size_t size);

#endif
