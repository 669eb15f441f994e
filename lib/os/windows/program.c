#include "os/program.h"

#include <uv.h>

#include "os/windows/console.h"
#include "os/windows/wide.h"

// The C library's own parser, which wmain() would use. No header declares it.
__declspec(dllimport) int __wgetmainargs(int *argc, wchar_t ***argv, wchar_t ***environment,
                                         int expands_wildcards, int *new_mode);

// The current folder may be spelled with a short name, a junction or a substituted drive. Resolved
// paths never are, and would all seem to lie outside it.
static void enter_real_folder(void)
{
    uv_fs_t request;
    if (uv_fs_realpath(NULL, &request, ".", NULL) == 0)
        uv_chdir(request.ptr);
    uv_fs_req_cleanup(&request);
}

char **mon_program_start(int *argc, char **argv)
{
    static mon_arena arena;
    mon_console_prepare();
    enter_real_folder();
    wchar_t **wide = NULL, **environment = NULL;
    if (__wgetmainargs(argc, &wide, &environment, 0, &(int){0}) < 0)
        mon_allocated(NULL);
    argv = MON_NEW(&arena, char *, (size_t)*argc + 1);
    for (int i = 0; i < *argc; i++)
        argv[i] = mon_narrow(&arena, wide[i]);
    return argv;
}

// Windows never ends a program for that.
void mon_program_outlive_readers(void)
{
}
