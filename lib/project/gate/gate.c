#include "project/gate/gate.h"

#include <stdlib.h>

#include "os/path.h"
#include "os/staging.h"
#include "os/threads.h"
#include "project/gate/orphans.h"
#include "project/gate/ownership.h"

struct mon_gate {
    mon_staging *staging;        // NULL in a dry run
    mon_source_store *own_store; // NULL if it has the project's
    mon_mutex *mutex;            // guards the rest
    mon_arena arena;
    mon_ownership ownership;
};

mon_gate *mon_gate_new(const mon_catalog *catalog, mon_source_store *store, mon_gate_mode mode)
{
    mon_gate *gate = mon_alloc(1, sizeof *gate);
    gate->staging = mode == MON_GATE_WRITE ? mon_staging_new() : NULL;
    gate->own_store = store ? NULL : mon_source_store_new();
    gate->mutex = mon_mutex_new();
    gate->ownership = mon_ownership_of(&gate->arena, catalog, store ? store : gate->own_store);
    return gate;
}

void mon_gate_free(mon_gate *gate)
{
    if (!gate)
        return;
    mon_staging_free(gate->staging);
    mon_source_store_free(gate->own_store);
    mon_mutex_free(gate->mutex);
    mon_arena_free(&gate->arena);
    free(gate);
}

bool mon_gate_is_dry_run(const mon_gate *gate)
{
    return !gate->staging;
}

void mon_gate_protect(mon_gate *gate, const char *path, const char *what)
{
    mon_claims_add(&gate->ownership.job_inputs,
                   (mon_claim){.role = MON_ROLE_INPUT, .path = path, .what = what});
}

const char *mon_gate_use_of(mon_gate *gate, const char *path)
{
    const mon_claim *claim = mon_ownership_claim(&gate->ownership, path);
    return claim ? claim->what : NULL;
}

bool mon_gate_reserve(mon_gate *gate, mon_target target, mon_error *error)
{
    mon_mutex_lock(gate->mutex);
    bool spare = mon_ownership_check_use(&gate->ownership, target, error);
    mon_mutex_unlock(gate->mutex);
    return spare;
}

bool mon_gate_check(mon_gate *gate, mon_target target, mon_error *error)
{
    mon_mutex_lock(gate->mutex);
    bool admitted = mon_ownership_check_use(&gate->ownership, target, error) &&
                    mon_ownership_check_contents(&gate->ownership, target, error);
    mon_mutex_unlock(gate->mutex);
    return admitted;
}

bool mon_gate_write(mon_gate *gate, mon_target target, mon_bytes bytes, mon_error *error)
{
    if (!gate->staging)
        return mon_gate_reserve(gate, target, error);
    return mon_gate_check(gate, target, error) &&
           mon_staging_write(gate->staging, target.path, bytes, error);
}

mon_listing mon_gate_remove_orphans(mon_gate *gate, mon_exported_files exported)
{
    mon_listing orphans = mon_find_orphans(&gate->ownership, exported);
    for (size_t i = 0; gate->staging && i < orphans.count; i++)
        mon_staging_remove(gate->staging, orphans.names[i]);
    return orphans;
}

void mon_gate_remove(mon_gate *gate, mon_target target)
{
    mon_error not_ours;
    if (gate->staging && mon_file_type_of(target.path) == MON_FILE_REGULAR &&
        !mon_path_link_target(&gate->arena, target.path) && mon_gate_check(gate, target, &not_ours))
        mon_staging_remove(gate->staging, target.path);
}

void mon_gate_sweep_folder(const mon_gate *gate, const char *folder)
{
    if (gate->staging)
        mon_staging_sweep(folder);
}

void mon_gate_sweep(mon_gate *gate)
{
    const mon_catalog *catalog = gate->ownership.catalog;
    if (!gate->staging)
        return;
    mon_staging_sweep(catalog->output.sheets);
    mon_staging_sweep(mon_path_folder(&gate->arena, catalog->output.manifest));
    mon_staging_sweep(mon_path_folder(&gate->arena, catalog->output.header));
    mon_staging_sweep(mon_path_join(&gate->arena, catalog->output.root, MON_CACHE_FOLDER));
    for (size_t i = 0; i < catalog->export_count; i++)
        mon_staging_sweep(mon_path_folder(&gate->arena, catalog->exports[i].path));
}

bool mon_gate_commit(mon_gate *gate, mon_error *error)
{
    return !gate->staging || mon_staging_commit(gate->staging, error);
}

bool mon_gate_save(mon_gate *gate, mon_target target, mon_bytes bytes, mon_error *error)
{
    return mon_gate_write(gate, target, bytes, error) && mon_gate_commit(gate, error);
}

static bool is_behind_link(const char *path)
{
    mon_arena scratch = {0};
    bool linked = mon_path_link_target(&scratch, path) ||
                  mon_path_link_target(&scratch, mon_path_folder(&scratch, path));
    mon_arena_free(&scratch);
    return linked;
}

void mon_gate_write_cache(const char *path, mon_bytes bytes)
{
    mon_error ignored;
    if (!is_behind_link(path))
        mon_file_write(path, bytes, &ignored);
}

void mon_gate_remove_cache(const char *path)
{
    if (!is_behind_link(path))
        mon_file_remove(path);
}
