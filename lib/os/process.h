// Runs another program to its end, with no shell between. Any thread may.
#ifndef MON_OS_PROCESS_H
#define MON_OS_PROCESS_H

#include <stdatomic.h>
#include <stdbool.h>
#include <stddef.h>

#include "base/error.h"
#include "base/hash.h"
#include "base/memory.h"

typedef struct {
    const char *const *arguments; // the program's path first, and NULL last
    // Changes to our own environment, ending in NULL: "NAME=value" sets, and "NAME" unsets.
    const char *const *environment;
    // Gets each line of standard output and standard error, without its end.
    void (*on_line)(void *context, const char *line);
    void *context;
    const atomic_bool *cancelled; // optional: it stops the program, as an interrupt does
} mon_process;

typedef struct {
    int status;
    int signal;   // that ended it, or 0
    bool stopped; // by us
} mon_process_end;

// Fails only if the program cannot be started. Whatever it started in turn ends with it. Its
// standard input stays open and silent, so that it can tell if this process dies.
bool mon_process_run(const mon_process *process, mon_process_end *end, mon_error *error);

// A hash of the running program's own file, which tells any two builds of it apart.
mon_hash mon_program_hash(void);

// The absolute path of an executable, looked for in PATH if `name` has no folder; or NULL. On
// Windows, `name` may leave out ".exe".
const char *mon_process_find(mon_arena *arena, const char *name);

// A value of PATH with which a child finds the system's own programs before any others.
const char *mon_process_path_with_system_first(mon_arena *arena);

#endif
