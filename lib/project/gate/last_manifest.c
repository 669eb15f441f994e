#include "project/gate/last_manifest.h"

#include "base/text.h"
#include "os/path.h"
#include "project/check/read_outputs.h"
#include "project/gate/own_files.h"

static const char *text_at(const mon_yaml *entry, const char *key)
{
    const mon_yaml *value = mon_yaml_get(entry, key);
    return value ? value->text : "";
}

static const char *path_from(const mon_last_manifest *manifest, const char *written)
{
    mon_arena *arena = manifest->listed.arena;
    return mon_path_join(arena, mon_path_folder(arena, manifest->path), written);
}

static void add_file(mon_last_manifest *manifest, mon_listed_file file)
{
    file.path = path_from(manifest, file.path);
    *MON_PUSH(manifest->listed.arena, manifest->files, manifest->count) = file;
    // A link that has taken an output's place may lead to anybody's file.
    if (!mon_path_link_target(manifest->listed.arena, file.path) ||
        mon_output_has_hash(file.path, file.hash))
        mon_claims_add(&manifest->listed, (mon_claim){.path = file.path});
}

static void add_passes(mon_last_manifest *manifest, const mon_yaml *passes, const char *id)
{
    for (int pass = MON_PASS_NORMAL; passes && pass < MON_PASS_COUNT; pass++) {
        const mon_yaml *entry = mon_yaml_get(passes, mon_pass_names[pass]);
        mon_listed_file sheet = {text_at(entry, "sheet"), text_at(entry, "pixel_hash"), id};
        const char *name =
            mon_text_format(manifest->listed.arena, "%s.%s.png", id, mon_pass_names[pass]);
        if (mon_text_equal(mon_path_name(sheet.path), name))
            add_file(manifest, sheet);
    }
}

mon_last_manifest mon_last_manifest_load(mon_arena *arena, const mon_catalog *catalog)
{
    mon_last_manifest manifest = {.path = catalog->output.manifest, .listed.arena = arena};
    const mon_yaml *root = NULL;
    mon_error fault;
    if (!mon_manifest_load(arena, catalog, manifest.path, &root, &fault)) {
        manifest.is_malformed = fault.kind != MON_ERROR_MISSING;
        return manifest;
    }
    if (*text_at(root, "catalog"))
        manifest.catalog = path_from(&manifest, text_at(root, "catalog"));
    const mon_yaml *assets = mon_yaml_get(root, "assets");
    for (size_t i = 0; assets && i < assets->count; i++) {
        const mon_yaml *entry = assets->values[i];
        mon_listed_file sheet = {text_at(entry, "sheet"), text_at(entry, "pixel_hash"),
                                 text_at(entry, "id")};
        if (mon_text_equal(mon_path_name(sheet.path), mon_text_format(arena, "%s.png", sheet.id)))
            add_file(&manifest, sheet);
        add_passes(&manifest, mon_yaml_get(entry, "passes"), sheet.id);
    }
    const mon_yaml *exports = mon_yaml_get(root, "exports");
    for (size_t i = 0; exports && i < exports->count; i++)
        add_file(&manifest, (mon_listed_file){.path = text_at(exports->values[i], "file"),
                                              .hash = text_at(exports->values[i], "hash")});
    return manifest;
}

bool mon_last_manifest_lists(mon_last_manifest *manifest, const char *path)
{
    if (!manifest->is_malformed)
        return mon_claims_find(&manifest->listed, path) != NULL;
    // A merge conflict spoils the YAML, but leaves the paths in it.
    mon_arena *arena = manifest->listed.arena;
    const char *written = mon_path_relative(arena, mon_path_folder(arena, manifest->path), path);
    return mon_own_file_contains(manifest->path, mon_text_format(arena, ": %s", written));
}
