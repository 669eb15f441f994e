// Setting something up on first use, whichever thread comes first.
#ifndef MON_OS_ONCE_H
#define MON_OS_ONCE_H

#include <stdatomic.h>

// Runs `set_up` unless `done`, which starts false, says that it has run. Threads that arrive
// meanwhile wait for it. `set_up` must not call mon_once() itself.
void mon_once(atomic_bool *done, void (*set_up)(void));

#endif
