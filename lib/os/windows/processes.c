// libuv's own job lets the children of a child go free, so each family gets a job of its own.
// Closing a job kills all that is in it, and the system closes it if we die.
#include "os/system.h"

const mon_system_traits mon_system = {
    .list_separator = ';',
    .program_suffix = ".exe",
    .temporary_variable = "TMP",
    .stop_signals = {SIGINT, SIGBREAK, SIGHUP},
    .spawn_flags = UV_PROCESS_WINDOWS_HIDE_CONSOLE,
    .has_drives = true,
    .reports_parents = true,
};

// NULL if the system refuses.
static HANDLE job_around(HANDLE process)
{
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits = {.BasicLimitInformation.LimitFlags =
                                                       JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE};
    HANDLE job = CreateJobObjectW(NULL, NULL);
    if (job &&
        !(SetInformationJobObject(job, JobObjectExtendedLimitInformation, &limits, sizeof limits) &&
          AssignProcessToJobObject(job, process))) {
        CloseHandle(job);
        return NULL;
    }
    return job;
}

// A child runs for a moment before it is put in its job. What it starts by then still ends with us.
static void enclose_ourselves(void)
{
    job_around(GetCurrentProcess());
}

int mon_system_family_start(uv_loop_t *loop, mon_system_family *family,
                            const uv_process_options_t *options)
{
    static uv_once_t once = UV_ONCE_INIT;
    uv_once(&once, enclose_ourselves);
    int result = uv_spawn(loop, &family->leader, options);
    family->job = result == 0 ? job_around(family->leader.process_handle) : NULL;
    return result;
}

void mon_system_family_kill(mon_system_family *family)
{
    uv_process_kill(&family->leader, SIGKILL);
    if (family->job)
        CloseHandle(family->job);
    family->job = NULL;
}
