// Running independent tasks on several cores, with results that do not depend on how many.
#ifndef MON_OS_THREADS_H
#define MON_OS_THREADS_H

#include <stdatomic.h>
#include <stdbool.h>
#include <stddef.h>

#include "base/error.h"

typedef bool mon_task(void *context, size_t index, mon_error *error);

// The number of cores that this process may use.
int mon_core_count(void);

// Runs `task` for each index under `count`, started in order on at most `jobs` threads, the
// caller's among them. After a failure no more are started, and `error` is that of the lowest
// index that failed, as it would be on one thread.
bool mon_parallel_for(size_t count, int jobs, mon_task *task, void *context, mon_error *error);

typedef struct mon_mutex mon_mutex;

mon_mutex *mon_mutex_new(void);
void mon_mutex_lock(mon_mutex *mutex);
void mon_mutex_unlock(mon_mutex *mutex);
void mon_mutex_free(mon_mutex *mutex);

// Runs `set_up` unless `done`, which starts false, says that it has run. Threads that arrive
// meanwhile wait for it. `set_up` must not call mon_once() itself.
void mon_once(atomic_bool *done, void (*set_up)(void));

#endif
