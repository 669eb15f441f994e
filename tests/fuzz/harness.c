#include "harness.h"

#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>

#include "os/file.h"
#include "os/path.h"
#include "os/staging.h"
#include "os/workspace.h"

int LLVMFuzzerInitialize(const int *count, char ***arguments);
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static mon_arena arena;
static const char *folder;

static void remove_folder(void)
{
    mon_workspace_remove(folder);
}

int LLVMFuzzerInitialize(const int *count, char ***arguments)
{
    (void)count;
    (void)arguments;
    mon_error error;
    REQUIRE(mon_workspace_make(&arena, &folder, &error) && atexit(remove_folder) == 0);
    fuzz_prepare();
    return 0;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    fuzz_one((mon_bytes){data, size});
    return 0;
}

void fuzz_fail(const char *file, int line, const char *condition)
{
    fprintf(stderr, "%s:%d: this does not hold: %s\n", file, line, condition);
    abort();
}

void fuzz_check_error(const mon_error *error)
{
    REQUIRE(*error->message && *mon_error_kind_name(error->kind));
    REQUIRE(error->mark.line >= 0 && error->mark.column >= 0);
}

const char *fuzz_path(const char *name)
{
    return mon_path_join(&arena, folder, name);
}

void fuzz_write(const char *path, mon_bytes bytes)
{
    // Some file systems wait for the disk when a rename replaces a file.
    mon_file_remove(path);
    mon_error error;
    REQUIRE(mon_file_write(path, bytes, &error));
}

void fuzz_add_seed(const char *name, mon_bytes bytes)
{
    const char *seeds = getenv("MONSTER_ASSETS_FUZZ_SEEDS");
    if (seeds)
        fuzz_write(mon_path_join(&arena, seeds, name), bytes);
}
