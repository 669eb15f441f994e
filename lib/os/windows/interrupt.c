#include "os/interrupt.h"

#include <stdatomic.h>
#include <windows.h>

static atomic_int depth;
static atomic_bool interrupted;

// Windows calls it on a thread of its own.
static BOOL WINAPI on_event(DWORD event)
{
    if (!depth)
        return FALSE;
    interrupted = true;
    // Once a console has closed, returning ends the process. Waiting gives it a few seconds.
    if (event != CTRL_C_EVENT && event != CTRL_BREAK_EVENT)
        Sleep(INFINITE);
    return TRUE;
}

void mon_interrupt_defer(void)
{
    // It is never removed, because that would wait for a call of it to return.
    static bool is_installed;
    depth++;
    is_installed = is_installed || SetConsoleCtrlHandler(on_event, TRUE);
}

void mon_interrupt_restore(void)
{
    depth--;
}

bool mon_interrupted(void)
{
    return interrupted;
}
