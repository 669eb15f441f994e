// Runs one file's suite. CK_RUN_CASE picks a case; CK_FORK=no keeps a debugger attached, and the
// tests then share one folder.
#include <ftw.h>
#include <pthread.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#include "suite.h"

enum { OPEN_FOLDER_LIMIT = 16 };

static pid_t runner_pid;

static void require(bool done, const char *what)
{
    if (!done) {
        perror(what);
        _exit(EXIT_FAILURE);
    }
}

// `name` ends in XXXXXX, which is filled in.
static void enter_new_folder(char *name)
{
    require(mkdtemp(name) && chdir(name) == 0, name);
}

// Check cannot add a fixture to every case of a suite, but it forks once for each test. A process
// that a test starts itself stays in that test's folder.
static void enter_test_folder(void)
{
    if (getppid() == runner_pid) {
        char name[] = "test-XXXXXX";
        enter_new_folder(name);
    }
}

static int unlock_folder(const char *path, const struct stat *status, int type, struct FTW *walk)
{
    (void)status;
    (void)walk;
    return type == FTW_D || type == FTW_DNR ? chmod(path, S_IRWXU) : 0;
}

static int remove_entry(const char *path, const struct stat *status, int type, struct FTW *walk)
{
    (void)status;
    (void)type;
    (void)walk;
    return remove(path);
}

// Tests of failed writes leave read-only folders behind.
static void remove_tree(const char *path)
{
    require(nftw(path, unlock_folder, OPEN_FOLDER_LIMIT, FTW_PHYS) == 0, path);
    require(nftw(path, remove_entry, OPEN_FOLDER_LIMIT, FTW_PHYS | FTW_DEPTH) == 0, path);
}

static bool run_suite(void)
{
    // Check's own 4 s is too little for a sanitized build on a busy machine.
    require(setenv("CK_DEFAULT_TIMEOUT", "600", 0) == 0, "setenv");
    SRunner *runner = srunner_create(mon_test_suite());
    srunner_run_all(runner, CK_ENV);
    int ran = srunner_ntests_run(runner);
    int failed = srunner_ntests_failed(runner);
    srunner_free(runner);
    if (ran == 0) {
        fputs("no tests ran\n", stderr);
    }
    return ran > 0 && failed == 0;
}

int main(void)
{
    const char *temporary = getenv("TMPDIR");
    require(chdir(temporary && *temporary ? temporary : "/tmp") == 0, "temporary folder");
    char scratch[] = "monster-assets-XXXXXX";
    enter_new_folder(scratch);
    runner_pid = getpid();
    require(pthread_atfork(NULL, NULL, enter_test_folder) == 0, "pthread_atfork");

    bool passed = run_suite();

    require(chdir("..") == 0, scratch);
    remove_tree(scratch);
    return passed ? EXIT_SUCCESS : EXIT_FAILURE;
}
