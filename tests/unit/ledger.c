#include "ledger.h"

#include <stdlib.h>

void *ledger_resize(void *user, void *block, size_t size)
{
    ledger *books = user;
    if (!size) {
        books->live--;
        free(block);
        return NULL;
    }
    if (++books->requests == books->failing)
        return NULL;
    books->live += !block;
    return realloc(block, size);
}

void ledger_refuse_after(ledger *books, int granted)
{
    books->failing = books->requests + granted + 1;
}

bool ledger_has_refused(const ledger *books)
{
    return books->requests >= books->failing;
}
