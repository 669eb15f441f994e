// Makes runs that share a folder take turns. The lock leaves no file behind, and
// the system lifts it if its holder dies.
#ifndef MON_OS_FOLDER_LOCK_H
#define MON_OS_FOLDER_LOCK_H

#include <stdbool.h>

typedef struct mon_folder_lock mon_folder_lock;

// Waits for its turn. Readers share theirs, and for a writer the folder is made if need be. Where a
// folder cannot be locked, as on some network disks, the lock holds nothing.
mon_folder_lock *mon_folder_lock_take(const char *path, bool for_writing);

// Also removes the folders that it made, if they are still empty. It accepts NULL.
void mon_folder_lock_release(mon_folder_lock *lock);

#endif
