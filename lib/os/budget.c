#include "os/budget.h"

#include <stdlib.h>
#include <uv.h>
#ifdef __GLIBC__
#include <malloc.h>
#endif

#include "base/memory.h"

struct mon_budget {
    size_t limit;
    uv_mutex_t mutex; // guards the rest
    uv_cond_t changed;
    size_t taken, kept;
    size_t next_ticket, ticket_due;
};

mon_budget *mon_budget_new(size_t limit_bytes)
{
    mon_budget *budget = mon_alloc(1, sizeof *budget);
    budget->limit = limit_bytes;
    if (uv_mutex_init(&budget->mutex) < 0 || uv_cond_init(&budget->changed) < 0)
        mon_allocated(NULL);
    return budget;
}

void mon_budget_free(mon_budget *budget)
{
    if (!budget)
        return;
    uv_cond_destroy(&budget->changed);
    uv_mutex_destroy(&budget->mutex);
    free(budget);
}

size_t mon_budget_limit(const mon_budget *budget)
{
    return budget->limit;
}

size_t mon_budget_take(mon_budget *budget, size_t bytes)
{
    uv_mutex_lock(&budget->mutex);
    size_t ticket = budget->next_ticket++;
    while (ticket != budget->ticket_due ||
           (budget->taken && budget->taken + bytes + budget->kept > budget->limit))
        uv_cond_wait(&budget->changed, &budget->mutex);
    budget->taken += bytes;
    budget->ticket_due++;
    uv_cond_broadcast(&budget->changed);
    uv_mutex_unlock(&budget->mutex);
    return bytes;
}

void mon_budget_give_back(mon_budget *budget, size_t bytes)
{
    uv_mutex_lock(&budget->mutex);
#ifdef __GLIBC__
    // Each thread's heap would keep what it has freed, even while the thread waits for its turn.
    // Where another allocator is in use, the first call sets up glibc's, and must not run beside
    // another call.
    enum { WORTH_RETURNING = 8 << 20 };
    if (bytes >= WORTH_RETURNING)
        malloc_trim(0);
#endif
    budget->taken -= bytes;
    uv_cond_broadcast(&budget->changed);
    uv_mutex_unlock(&budget->mutex);
}

void mon_budget_keep(mon_budget *budget, size_t bytes)
{
    uv_mutex_lock(&budget->mutex);
    budget->kept = MON_MIN(budget->kept + bytes, budget->limit / 2);
    uv_mutex_unlock(&budget->mutex);
}
