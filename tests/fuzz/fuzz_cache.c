// The input is what a file of the cache holds inside its checksum, after a letter that says which:
// the index, with its findings and exports, or a sheet's profile. Whole jobs then run on it.
#include "base/records.h"
#include "fixture.h"
#include "harness.h"
#include "os/path.h"

enum { INDEX = 'i', PROFILE = 'p' };

static mon_project built;
static const char *index_path;

void fuzz_prepare(void)
{
    fixture_build("exports: [{format: json-hash, path: generated/atlas.json}]\n");
    fixture_open(&built);
    REQUIRE(fixture_check_sync(&built, &(mon_sync_result){0}));
    index_path = mon_path_join(&built.arena, built.cache.folder, "index");

    mon_buffer seed = {0};
    mon_buffer_printf(&seed, "%c", INDEX);
    mon_buffer_append(&seed, built.cache.as_loaded.data, built.cache.as_loaded.size);
    fuzz_add_seed("index", mon_buffer_bytes(&seed));
    seed.size = 0;
    mon_buffer_printf(&seed, "%c", PROFILE);
    REQUIRE(mon_cache_load_profile(&built.cache, built.catalog.assets, built.profiles));
    mon_profile_encode(built.profiles, &seed);
    fuzz_add_seed("profile", mon_buffer_bytes(&seed));
    mon_buffer_free(&seed);
    mon_folder_lock_release(built.lock);
}

// An index that passes its checksum is believed, so one that lies about a sheet may stop the sync.
static bool open_with_index(mon_project *project, mon_bytes index)
{
    mon_buffer sealed = {0};
    mon_hash seal = mon_hash_more(built.cache.tool, index.data, index.size);
    mon_buffer_append(&sealed, index.data, index.size);
    MON_WRITE(&sealed, seal);
    fuzz_write(index_path, mon_buffer_bytes(&sealed));
    mon_buffer_free(&sealed);
    fixture_open(project);
    bool synced = fixture_check_sync(project, &(mon_sync_result){0});
    // Otherwise the checksum has changed, and no input gets past it.
    REQUIRE(project->cache.as_loaded.size == index.size);
    return synced;
}

// The rules read the profile only if no findings are cached.
static bool open_with_profile(mon_project *project, mon_bytes profile)
{
    REQUIRE(open_with_index(project, built.cache.as_loaded));
    for (size_t place = 0; place <= project->catalog.species_count; place++)
        project->cache.findings[place].key = 0;
    REQUIRE(mon_profile_is_summary(project->profiles));
    return mon_profile_decode(project->profiles, profile);
}

void fuzz_one(mon_bytes input)
{
    if (!input.size)
        return;
    const char *letter = input.data;
    mon_bytes contents = {letter + 1, input.size - 1};
    mon_project project;
    if (*letter == PROFILE ? open_with_profile(&project, contents)
                           : open_with_index(&project, contents))
        fixture_validate(&project);
    mon_project_close(&project);
}
