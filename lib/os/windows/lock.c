// Windows cannot lock a folder, and a lock file would be left behind by a kill. So the lock is a
// set of mutexes named for the folder, which the system frees when their holder dies. A reader
// takes any one of them, and a writer all.
#include "os/system.h"

#include <string.h>

#include "base/hash.h"
#include "base/text.h"
#include "os/file_name.h"
#include "os/path.h"
#include "os/windows/wide.h"

enum { MOST_READERS = 16 };

struct mon_system_lock {
    HANDLE seats[MOST_READERS];
    DWORD count;
};

mon_system_lock *mon_system_lock_folder(mon_arena *arena, const char *path, bool for_writing)
{
    const char *real =
        mon_file_name_fold(arena, mon_path_absolute(arena, mon_path_resolve(arena, path)));
    mon_hash folder = mon_hash_bytes(real, strlen(real));
    mon_system_lock *lock = MON_NEW(arena, mon_system_lock, 1);
    for (; lock->count < MOST_READERS; lock->count++) {
        const char *name = mon_text_format(arena, "Global\\monster-assets-%s-%lu",
                                           mon_hash_to_hex(folder).text, lock->count);
        lock->seats[lock->count] = CreateMutexW(NULL, FALSE, mon_wide(arena, name));
        if (!lock->seats[lock->count]) {
            mon_system_unlock_folder(lock);
            return NULL;
        }
    }
    WaitForMultipleObjects(lock->count, lock->seats, for_writing, INFINITE);
    return lock;
}

void mon_system_unlock_folder(mon_system_lock *lock)
{
    for (DWORD i = 0; i < lock->count; i++) {
        ReleaseMutex(lock->seats[i]); // which does nothing to one that is not ours
        CloseHandle(lock->seats[i]);
    }
}
