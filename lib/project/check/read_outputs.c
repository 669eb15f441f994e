#include "project/check/read_outputs.h"

#include <stdint.h>

#include "base/text.h"
#include "os/file.h"
#include "os/file_name.h"
#include "os/path.h"
#include "render/state.h"

// A catalog within its limits can give a manifest past those of YAML, so each asset gets more than
// its entry can take: 73 nodes, a duration and an event for each frame, and a path to each of its
// sheets.
enum { ENTRY_NODES = 128 + 2 * MON_MAX_FRAMES, ENTRY_SIZE = 16384 };

bool mon_manifest_load(mon_arena *arena, const mon_catalog *catalog, const char *path,
                       const mon_yaml **manifest, mon_error *error)
{
    mon_yaml_limits needed = {.size = catalog->asset_count * ENTRY_SIZE,
                              .nodes = catalog->asset_count * ENTRY_NODES};
    return mon_yaml_load_large(arena, path, needed, manifest, error);
}

static bool load_manifest(mon_arena *arena, const mon_catalog *catalog, mon_output_files *outputs,
                          mon_error *error)
{
    if (mon_manifest_load(arena, catalog, catalog->output.manifest, &outputs->manifest, error)) {
        if (outputs->manifest->type == MON_YAML_NULL)
            outputs->manifest = NULL;
        return true;
    }
    outputs->manifest = NULL;
    if (error->kind == MON_ERROR_SYNTAX)
        outputs->manifest_fault = mon_arena_copy(arena, error, sizeof *error);
    return error->kind == MON_ERROR_SYNTAX || error->kind == MON_ERROR_MISSING;
}

static bool load_header(mon_arena *arena, const char *path, mon_output_files *outputs,
                        mon_error *error)
{
    mon_buffer text = {0};
    bool found = mon_file_read(path, INT32_MAX, &text, error);
    if (found)
        outputs->header = (mon_bytes){mon_arena_copy(arena, text.data, text.size), text.size};
    mon_buffer_free(&text);
    return found || error->kind == MON_ERROR_MISSING;
}

// The neighbours are other people's files, so one that does not load is not ours to complain of.
static void load_neighbours(mon_arena *arena, const char *manifest, mon_output_files *outputs)
{
    const char *folder = mon_path_folder(arena, manifest);
    mon_listing listing;
    mon_error ignored;
    if (!mon_folder_list(arena, folder, &listing, &ignored))
        return;
    for (size_t i = 0; i < listing.count; i++) {
        const char *name = listing.names[i];
        bool is_yaml = mon_text_ends_nocase(name, ".yaml") || mon_text_ends_nocase(name, ".yml");
        if (!is_yaml || mon_file_name_is_litter(name) ||
            mon_text_equal(name, mon_path_name(manifest)))
            continue;
        mon_yaml_file file = {.path = mon_path_join(arena, folder, name)};
        if (mon_yaml_load(arena, file.path, &file.root, &ignored))
            *MON_PUSH(arena, outputs->neighbours, outputs->neighbour_count) = file;
    }
}

static mon_staleness staleness_of(mon_render_state *state, const mon_asset *asset,
                                  const mon_lock_entry *entry)
{
    mon_arena *arena = state->recipes.arena;
    mon_staleness found = mon_recipe_compare(&state->recipes, asset, entry);
    for (int pass = MON_PASS_NORMAL; !found.reason && pass < MON_PASS_COUNT; pass++)
        if (asset->passes[pass] && mon_pass_record_of(arena, entry, asset, pass).is_stale)
            found = (mon_staleness){
                mon_text_format(arena, "the inputs of its %s pass changed", mon_pass_names[pass]),
                state->recipes.catalog->path};
    return found;
}

static void load_staleness(mon_arena *arena, const mon_catalog *catalog, mon_output_files *outputs)
{
    mon_render_state state;
    mon_error fault;
    if (!mon_render_state_load(arena, catalog, &state, &fault)) {
        outputs->lock_fault = mon_arena_copy(arena, &fault, sizeof fault);
        return;
    }
    outputs->staleness = MON_NEW(arena, mon_staleness, catalog->asset_count);
    for (size_t i = 0; i < catalog->asset_count; i++) {
        const mon_lock_entry *entry = mon_render_entry(&state, &catalog->assets[i]);
        if (entry)
            outputs->staleness[i] = staleness_of(&state, &catalog->assets[i], entry);
    }
}

bool mon_output_files_read(mon_arena *arena, const mon_catalog *catalog, mon_output_files *outputs,
                           mon_error *error)
{
    *outputs = (mon_output_files){0};
    load_staleness(arena, catalog, outputs);
    load_neighbours(arena, catalog->output.manifest, outputs);
    return load_manifest(arena, catalog, outputs, error) &&
           load_header(arena, catalog->output.header, outputs, error);
}
