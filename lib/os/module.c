#include "os/module.h"

#include <uv.h>

#include "os/file.h"
#include "os/path.h"

static const char *locate(mon_arena *arena, const char *file_name)
{
    char program[4096] = "";
    if (uv_exepath(program, &(size_t){sizeof program}) != 0)
        return NULL;
    const char *folder = mon_path_folder(arena, program);
    const char *beside = mon_path_join(arena, folder, file_name);
    if (mon_file_type_of(beside) == MON_FILE_REGULAR)
        return beside;
    return mon_path_join(arena, mon_path_join(arena, folder, "../lib/monster-assets"), file_name);
}

static const void *load(const char *path, const char *symbol, mon_error *error)
{
    uv_lib_t library;
    void *address = NULL;
    if (uv_dlopen(path, &library) == 0 && uv_dlsym(&library, symbol, &address) == 0)
        return address;
    mon_error_set(error, MON_ERROR_READ, path, (mon_mark){0}, "cannot be loaded (%s)",
                  uv_dlerror(&library));
    uv_dlclose(&library);
    return NULL;
}

const void *mon_module_symbol(const char *file_name, const char *symbol, mon_error *error)
{
    mon_arena arena = {0};
    const char *path = locate(&arena, file_name);
    const void *address = NULL;
    if (path && mon_file_type_of(path) == MON_FILE_REGULAR)
        address = load(path, symbol, error);
    else
        mon_error_set(error, MON_ERROR_MISSING, path, (mon_mark){0}, "is missing (%s)",
                      path ? path : file_name);
    mon_arena_free(&arena);
    return address;
}
