// Sleeps until something changes in a set of folders, or the user asks to stop. A change counts
// from the moment its folder is added, however much later the wait begins. So whoever adds a folder
// before reading it misses nothing.
#ifndef MON_OS_WATCHER_H
#define MON_OS_WATCHER_H

#include <stdbool.h>

#include "base/error.h"

typedef struct mon_watcher mon_watcher;

// Whether a change to the entry `name` of a folder matters. It is asked only during a wait.
typedef bool mon_watcher_filter(void *context, const char *name);

// NULL on failure. While it lives, Ctrl-C and its like end its wait and not the process.
mon_watcher *mon_watcher_new(mon_error *error);
void mon_watcher_free(mon_watcher *watcher);

// Watches the folder's own entries, not those further down. A folder that is gone or forbidden is
// skipped. `folder` and `context` must last until the watcher is cleared.
void mon_watcher_add(mon_watcher *watcher, const char *folder, mon_watcher_filter *filter,
                     void *context);
// Forgets every folder and every change.
void mon_watcher_clear(mon_watcher *watcher);

// Fails if the system refused a folder. A wait keeps trying those, and ends once it has them all.
bool mon_watcher_check(const mon_watcher *watcher, mon_error *error);

// True after a burst of changes, and false if it is time to stop.
bool mon_watcher_wait(mon_watcher *watcher);

#endif
