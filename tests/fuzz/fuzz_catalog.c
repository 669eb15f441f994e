// The input is read as a catalog, and as an identity token. A catalog that loads must give a
// header, and a manifest that reads back with no drift.
#include "catalog/identity.h"
#include "catalog/read/identity.h"
#include "emit/header/header.h"
#include "emit/manifest.h"
#include "harness.h"
#include "pack/pack.h"
#include "project/project.h"

static const char *catalog_path, *manifest_path;

void fuzz_prepare(void)
{
    catalog_path = fuzz_path("catalog.yaml");
    manifest_path = fuzz_path("manifest.yaml");
}

static void check_outputs(mon_arena *arena, const mon_catalog *catalog)
{
    mon_buffer text = {0};
    mon_header_write(catalog, &text);
    text.size = 0;
    mon_pixel_hashes *hashes = MON_NEW(arena, mon_pixel_hashes, catalog->asset_count);
    for (size_t i = 0; i < catalog->asset_count; i++)
        for (int pass = 0; pass < MON_PASS_COUNT; pass++)
            hashes[i].of_pass[pass] = mon_pack_settings_hash(&catalog->assets[i]) + (mon_hash)pass;
    mon_manifest_write(catalog, hashes, (mon_exported_files){0}, true, &text);
    // Never to the catalog's own path for it, which the input chooses.
    fuzz_write(manifest_path, mon_buffer_bytes(&text));
    mon_buffer_free(&text);

    const mon_yaml *manifest = NULL;
    mon_error error;
    REQUIRE(mon_yaml_load(arena, manifest_path, &manifest, &error));
    const mon_yaml *entries = mon_yaml_get(manifest, "assets");
    REQUIRE(entries->count == catalog->asset_count);
    mon_manifest_difference *differences = NULL;
    for (size_t i = 0; i < catalog->asset_count; i++)
        REQUIRE(!mon_manifest_compare(arena, catalog, &catalog->assets[i], &hashes[i],
                                      entries->values[i], &differences));
}

void fuzz_one(mon_bytes input)
{
    fuzz_write(catalog_path, input);
    mon_project project;
    mon_error error;
    if (mon_project_open(&(mon_project_options){.catalog_path = catalog_path, .jobs = 1}, &project,
                         &error))
        check_outputs(&project.arena, &project.catalog);
    else
        fuzz_check_error(&error);

    mon_identity identity;
    if (!mon_identity_load_token(&project.arena, catalog_path, &identity, &error))
        fuzz_check_error(&error);
    mon_project_close(&project);
}
