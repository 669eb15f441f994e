// The input is a render.lock. What is written of one that loads must load, and be written the same.
#include "harness.h"
#include "os/file.h"
#include "render/lock.h"

static const char *path;

void fuzz_prepare(void)
{
    path = fuzz_path(MON_LOCK_NAME);
}

static bool rewrite(mon_bytes input, mon_buffer *output)
{
    fuzz_write(path, input);
    mon_arena arena = {0};
    mon_lock lock;
    mon_error error;
    bool loaded = mon_lock_load(&arena, path, &lock, &error);
    if (loaded)
        mon_lock_write(&lock, output);
    else
        fuzz_check_error(&error);
    mon_arena_free(&arena);
    return loaded;
}

void fuzz_one(mon_bytes input)
{
    mon_buffer first = {0};
    mon_buffer second = {0};
    if (rewrite(input, &first)) {
        REQUIRE(rewrite(mon_buffer_bytes(&first), &second));
        REQUIRE(mon_file_holds(path, mon_buffer_bytes(&second)));
    }
    mon_buffer_free(&first);
    mon_buffer_free(&second);
}
