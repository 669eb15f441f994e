#include "project/gate/orphans.h"

#include <string.h>

#include "os/file_name.h"
#include "os/path.h"
#include "project/gate/neighbours.h"
#include "project/gate/own_files.h"

static bool is_within(mon_arena *arena, const char *folder, const char *path)
{
    return !mon_path_leads_out(mon_path_relative(arena, mon_path_resolve(arena, folder), path));
}

static mon_listing find_unused(mon_ownership *ownership, mon_exported_files exported)
{
    mon_arena *arena = ownership->arena;
    const mon_output *output = &ownership->catalog->output;
    const mon_last_manifest *last = mon_ownership_last_manifest(ownership);
    mon_claims spared = {.arena = arena};
    for (size_t i = 0; i < exported.count; i++)
        mon_claims_add(&spared, (mon_claim){.path = exported.files[i].path});
    mon_listing unused = {0};
    for (size_t i = 0; i < last->count; i++) {
        const char *path = last->files[i].path;
        if (mon_ownership_claim(ownership, path) || mon_claims_find(&spared, path))
            continue;
        const char *real = mon_path_resolve(arena, path);
        if ((is_within(arena, output->root, real) || is_within(arena, output->sheets, real)) &&
            mon_output_has_hash(path, last->files[i].hash)) {
            *MON_PUSH(arena, unused.names, unused.count) = path;
            // The manifest may list it twice.
            mon_claims_add(&spared, (mon_claim){.path = path});
        }
    }
    return unused;
}

static void spare_files_of(mon_ownership *other, mon_listing *orphans)
{
    size_t count = 0;
    for (size_t i = 0; i < orphans->count; i++)
        if (!mon_ownership_claim(other, orphans->names[i]) &&
            !mon_is_exported(other->arena, other->catalog, orphans->names[i]))
            orphans->names[count++] = orphans->names[i];
    orphans->count = count;
}

mon_listing mon_find_orphans(mon_ownership *ownership, mon_exported_files exported)
{
    mon_arena *arena = ownership->arena;
    const mon_catalog *catalog = ownership->catalog;
    if (mon_manifest_names_another(arena, catalog, mon_ownership_last_manifest(ownership)))
        return (mon_listing){0};
    mon_listing orphans = find_unused(ownership, exported);
    for (size_t i = 0; orphans.count && i < mon_ownership_count_neighbours(ownership); i++) {
        // One with the same manifest and header is a spare copy of this catalog.
        const mon_catalog *other = ownership->neighbours[i].catalog;
        if (!mon_paths_alike(arena, other->output.manifest, catalog->output.manifest) ||
            !mon_paths_alike(arena, other->output.header, catalog->output.header))
            spare_files_of(&ownership->neighbours[i], &orphans);
    }
    return orphans;
}
