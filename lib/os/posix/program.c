#include "os/program.h"

#include <signal.h>
#ifdef __GLIBC__
#include <malloc.h>
#endif

// NOLINTNEXTLINE(readability-non-const-parameter): Windows counts the arguments anew
char **mon_program_start(int *argc, char **argv)
{
    (void)argc;
    (void)signal(SIGXFSZ, SIG_IGN); // a limit on file size is then a failed write like any other
#ifdef __GLIBC__
    // Each sheet's buffers would otherwise go back to the system, to be faulted in again for the
    // next. Each thread keeps up to the second amount, which is outside --memory.
    mallopt(M_MMAP_THRESHOLD, 16 << 20);
    mallopt(M_TRIM_THRESHOLD, 4 << 20);
#endif
    return argv;
}

void mon_program_outlive_readers(void)
{
    (void)signal(SIGPIPE, SIG_IGN);
}
