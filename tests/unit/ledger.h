// An allocator for the compositor that keeps count, and can refuse one request.
#ifndef MON_TESTS_LEDGER_H
#define MON_TESTS_LEDGER_H

#include <stdbool.h>
#include <stddef.h>

typedef struct {
    int requests, live;
    int failing; // the request that is refused, counted from 1
} ledger;

// The `resize` of a mon_allocator whose `user` is a ledger.
void *ledger_resize(void *user, void *block, size_t size);

// Grants `granted` more requests, and refuses the one after them.
void ledger_refuse_after(ledger *books, int granted);
bool ledger_has_refused(const ledger *books);

#endif
