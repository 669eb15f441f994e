// Keeps the memory of tasks that run side by side within a limit. A task says beforehand how much
// it may need, and waits until that is free. One that needs more than the limit runs alone.
#ifndef MON_OS_BUDGET_H
#define MON_OS_BUDGET_H

#include <stddef.h>

typedef struct mon_budget mon_budget;

mon_budget *mon_budget_new(size_t limit_bytes);
void mon_budget_free(mon_budget *budget);
size_t mon_budget_limit(const mon_budget *budget);

// Tasks get their turns in the order in which they ask. A task takes once, and waits for no other
// that takes, or else both could wait for ever. Returns `bytes`.
size_t mon_budget_take(mon_budget *budget, size_t bytes);
void mon_budget_give_back(mon_budget *budget, size_t bytes);

// Counts memory that outlasts its task. It takes at most half of the limit from later tasks: past
// that, running fewer of them would cost much time and save little.
void mon_budget_keep(mon_budget *budget, size_t bytes);

#endif
