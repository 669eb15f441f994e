// Private to lib/os: the steps that differ from one system to the next. posix/ and windows/ each
// have all of them, and CMake compiles one of the two, so that the code above them is written once.
// Those folders also hold the whole of interrupt.h, program.h and terminal.h.
#ifndef MON_OS_SYSTEM_H
#define MON_OS_SYSTEM_H

#include <stdbool.h>
#include <uv.h>

#include "base/memory.h"

typedef struct {
    char list_separator;            // between the folders of PATH
    const char *program_suffix;     // which the name of a program may leave out
    const char *own_programs;       // the folder of the system's programs, or NULL
    const char *temporary_variable; // names the temporary folder
    int stop_signals[4];            // that ask a program to end; the last is 0
    unsigned spawn_flags;           // keep Ctrl-C from reaching a child
    bool has_drives;                // and so a path that starts with "/" is on the current one
    bool reports_parents;           // a change inside a folder is reported as one of the folder too
} mon_system_traits;

extern const mon_system_traits mon_system;

// Paths

// The length of "/", "C:/" or "//server/share/" at the start of `path`; 0 if it is relative.
size_t mon_system_root_length(const char *path);
// From any spelling that the system takes to ours, and back. Either may return `path` itself.
const char *mon_system_path_in(mon_arena *arena, const char *path);
const char *mon_system_path_out(mon_arena *arena, const char *path);
// Whether two names of files, or of environment variables, are one to the system.
bool mon_system_same_name(const char *a, size_t a_length, const char *b, size_t b_length);
// Why no file can have this path, or NULL.
const char *mon_system_path_fault(mon_arena *arena, const char *path);

// Files. The results are libuv's, and UV_EBUSY says that another program has the file open.

// Gives such a program a moment to close it. Any other fault is left for the next step to find.
int mon_system_await_file(const char *path);
int mon_system_replace_file(const char *from, const char *to);
int mon_system_remove_file(const char *path);
// Of a regular file.
bool mon_system_can_run(const char *path);

// Waits for its turn, and gives NULL if the folder cannot be locked. The same thread unlocks it.
typedef struct mon_system_lock mon_system_lock;
mon_system_lock *mon_system_lock_folder(mon_arena *arena, const char *path, bool for_writing);
void mon_system_unlock_folder(mon_system_lock *lock);

// Processes

// A child and all that it starts, such as the real program behind a wrapper.
typedef struct {
    uv_process_t leader;
    void *job; // on Windows
} mon_system_family;

int mon_system_family_start(uv_loop_t *loop, mon_system_family *family,
                            const uv_process_options_t *options);
// It may be called again.
void mon_system_family_kill(mon_system_family *family);

#endif
