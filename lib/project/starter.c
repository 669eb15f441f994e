#include "project/starter.h"

#include "os/path.h"
#include "project/gate/gate.h"

static const mon_named_bytes starter[] = {
#include "starter.inc"
};

static mon_target new_file(mon_arena *arena, const char *folder, const char *name)
{
    return (mon_target){.role = MON_ROLE_STARTER, .path = mon_path_join(arena, folder, name)};
}

bool mon_new_files(mon_arena *arena, const char *folder, const mon_named_bytes *files, size_t count,
                   mon_listing *written, mon_error *error)
{
    *written = (mon_listing){.names = MON_NEW(arena, const char *, count), .count = count};
    mon_gate *gate = mon_gate_new(NULL, NULL, MON_GATE_WRITE);
    // A new catalog.yaml would not overwrite this one, but every command would find it first.
    bool ok = mon_gate_check(gate, new_file(arena, folder, "catalog/" MON_CATALOG_NAME), error);
    for (size_t i = 0; ok && i < count; i++) {
        mon_target target = new_file(arena, folder, files[i].path);
        written->names[i] = target.path;
        ok = mon_gate_write(gate, target, files[i].bytes, error);
    }
    ok = ok && mon_gate_commit(gate, error);
    mon_gate_free(gate);
    return ok;
}

bool mon_new_starter(mon_arena *arena, const char *folder, mon_listing *written, mon_error *error)
{
    return mon_new_files(arena, folder, starter, MON_COUNT_OF(starter), written, error);
}
