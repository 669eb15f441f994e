#include "project/starter.h"

#include "base/path.h"
#include "base/staging.h"

static const mon_named_bytes starter[] = {
#include "starter.inc"
};

static bool check_is_free(mon_arena *arena, const char *folder, const char *name, mon_error *error)
{
    const char *path = mon_path_join(arena, folder, name);
    return mon_file_type_of(path) == MON_FILE_NONE ||
           MON_FAIL(error, MON_ERROR_WRITE, path,
                    "this exists already, and `init` overwrites nothing") ||
           MON_HINT(error, "name another folder for the project, or move this away");
}

bool mon_new_files(mon_arena *arena, const char *folder, const mon_named_bytes *files, size_t count,
                   mon_listing *written, mon_error *error)
{
    *written = (mon_listing){MON_NEW(arena, const char *, count), count};
    // A new catalog.yaml would not overwrite this one, but every command would find it first.
    bool ok = check_is_free(arena, folder, "catalog/catalog.yaml", error);
    mon_staging *staging = mon_staging_new();
    for (size_t i = 0; ok && i < count; i++) {
        written->names[i] = mon_path_join(arena, folder, files[i].path);
        ok = check_is_free(arena, folder, files[i].path, error) &&
             mon_staging_write(staging, written->names[i], files[i].bytes, error);
    }
    ok = ok && mon_staging_commit(staging, error);
    mon_staging_free(staging);
    return ok;
}

bool mon_new_starter(mon_arena *arena, const char *folder, mon_listing *written, mon_error *error)
{
    return mon_new_files(arena, folder, starter, MON_COUNT_OF(starter), written, error);
}
