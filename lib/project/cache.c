#include "project/cache.h"

#include <stdint.h>
#include <string.h>

#include "base/name_table.h"
#include "base/records.h"
#include "base/text.h"
#include "os/file.h"
#include "os/path.h"
#include "os/process.h"
#include "os/threads.h"
#include "project/gate/gate.h"

// An ID has a '_', so no profile has one of these names.
#define INDEX_NAME "index"
#define MEMO_NAME "exports"
// No species or asset can have this name.
#define PAIRS_NAME "*"

bool mon_cache_read_sealed(const char *path, mon_hash key, mon_buffer *contents)
{
    mon_error absent;
    mon_hash seal = 0;
    if (!mon_file_read(path, INT32_MAX, contents, &absent) || contents->size < sizeof seal)
        return false;
    contents->size -= sizeof seal;
    memcpy(&seal, contents->data + contents->size, sizeof seal);
    return seal == mon_hash_more(key, contents->data, contents->size);
}

void mon_cache_write_sealed(const char *path, mon_hash key, mon_buffer *contents)
{
    mon_hash seal = mon_hash_more(key, contents->data, contents->size);
    MON_WRITE(contents, seal);
    mon_gate_write_cache(path, mon_buffer_bytes(contents));
}

static const char *group_name(const mon_catalog *catalog, size_t place)
{
    return place < catalog->species_count ? catalog->species[place].name : PAIRS_NAME;
}

// The index is a list of names with a record each, for sheets and then for findings. The record of
// the exports ends it.
static mon_name_table read_section(mon_reader *reader, mon_arena *arena)
{
    mon_name_table records = {0};
    for (int left = mon_read_int(reader, 0, INT32_MAX); left > 0 && !reader->failed; left--) {
        const char *name = mon_read_text(reader, arena);
        mon_bytes *record = MON_NEW(arena, mon_bytes, 1);
        *record = mon_read_bytes(reader);
        *mon_name_table_at(arena, &records, name) = record;
    }
    return records;
}

static mon_reader find_record(mon_arena *arena, mon_name_table *records, const char *name)
{
    const mon_bytes *record = *mon_name_table_at(arena, records, name);
    return record ? (mon_reader){.rest = *record} : (mon_reader){0};
}

static void read_index(mon_cache *cache)
{
    const mon_catalog *catalog = cache->catalog;
    mon_arena scratch = {0};
    mon_reader index = {.rest = cache->as_loaded};
    mon_name_table sheets = read_section(&index, &scratch);
    mon_name_table findings = read_section(&index, &scratch);
    for (size_t i = 0; i < catalog->asset_count; i++) {
        mon_reader record = find_record(&scratch, &sheets, catalog->assets[i].id);
        mon_survey_record *survey = &cache->surveys[i];
        mon_read(&record, survey, (size_t)mon_read_int(&record, 0, sizeof *survey));
        while (record.rest.size && !record.failed) {
            int pass = mon_read_int(&record, 0, MON_PASS_COUNT - 1);
            MON_READ(&record, cache->sheets[i][pass]);
        }
    }
    for (size_t place = 0; place <= catalog->species_count; place++) {
        mon_reader record = find_record(&scratch, &findings, group_name(catalog, place));
        MON_READ(&record, cache->findings[place].key);
        cache->findings[place].bytes = record.rest;
    }
    MON_READ(&index, cache->exports.key);
    cache->exports.bytes = mon_read_bytes(&index);
    mon_arena_free(&scratch);
}

static void write_index(const mon_cache *cache, mon_buffer *index)
{
    const mon_catalog *catalog = cache->catalog;
    mon_buffer record = {0};
    mon_write_int(index, (int)catalog->asset_count);
    for (size_t i = 0; i < catalog->asset_count; i++) {
        record.size = 0;
        // Without the durations of the frames that it does not have.
        const mon_survey_record *survey = &cache->surveys[i];
        size_t size = offsetof(mon_survey_record, survey.durations_ms) +
                      (size_t)survey->survey.frames * sizeof(int);
        mon_write_int(&record, (int)size);
        mon_buffer_append(&record, survey, size);
        for (int pass = 0; pass < MON_PASS_COUNT; pass++) {
            if (!mon_asset_has_pass(&catalog->assets[i], pass))
                continue;
            mon_write_int(&record, pass);
            MON_WRITE(&record, cache->sheets[i][pass]);
        }
        mon_write_text(index, catalog->assets[i].id);
        mon_write_bytes(index, mon_buffer_bytes(&record));
    }
    mon_write_int(index, (int)catalog->species_count + 1);
    for (size_t place = 0; place <= catalog->species_count; place++) {
        const mon_keyed_record *group = &cache->findings[place];
        record.size = 0;
        MON_WRITE(&record, group->key);
        if (group->bytes.size)
            mon_buffer_append(&record, group->bytes.data, group->bytes.size);
        mon_write_text(index, group_name(catalog, place));
        mon_write_bytes(index, mon_buffer_bytes(&record));
    }
    mon_buffer_free(&record);
    MON_WRITE(index, cache->exports.key);
    mon_write_bytes(index, cache->exports.bytes);
}

const char *mon_cache_folder(mon_arena *arena, const mon_catalog *catalog)
{
    // Catalogs that share a root differ in their manifests.
    const char *manifest = mon_path_relative(arena, catalog->output.root, catalog->output.manifest);
    const char *name =
        mon_text_format(arena, MON_CACHE_FOLDER "/%s",
                        mon_hash_to_hex(mon_hash_bytes(manifest, strlen(manifest))).text);
    return mon_path_join(arena, catalog->output.root, name);
}

void mon_cache_keep_out_of_git(const char *folder)
{
    mon_arena scratch = {0};
    const char *ignore_file = mon_path_join(&scratch, folder, "../.gitignore");
    if (mon_file_type_of(ignore_file) == MON_FILE_NONE)
        mon_gate_write_cache(ignore_file, (mon_bytes){"*\n", 2});
    mon_arena_free(&scratch);
}

mon_cache mon_cache_load(mon_arena *arena, const mon_catalog *catalog)
{
    mon_cache cache = {
        .catalog = catalog,
        .folder = mon_cache_folder(arena, catalog),
        .tool = mon_program_hash(),
        .sheets = (void *)MON_NEW(arena, mon_sheet_record, catalog->asset_count * MON_PASS_COUNT),
        .surveys = MON_NEW(arena, mon_survey_record, catalog->asset_count),
        .findings = MON_NEW(arena, mon_keyed_record, catalog->species_count + 1),
        .unsaved_profiles = MON_NEW(arena, bool, catalog->asset_count),
    };
    mon_buffer index = {0};
    if (mon_cache_read_sealed(mon_path_join(arena, cache.folder, INDEX_NAME), cache.tool, &index))
        cache.as_loaded = (mon_bytes){mon_arena_copy(arena, index.data, index.size), index.size};
    mon_buffer_free(&index);
    read_index(&cache);
    return cache;
}

void mon_cache_load_memo(mon_cache *cache)
{
    mon_arena scratch = {0};
    mon_buffer saved = {0};
    if (mon_cache_read_sealed(mon_path_join(&scratch, cache->folder, MEMO_NAME), cache->tool,
                              &saved))
        mon_memo_load(&cache->memo, mon_buffer_bytes(&saved));
    mon_buffer_free(&saved);
    mon_arena_free(&scratch);
}

static mon_hash profile_key(const mon_cache *cache, const mon_asset *asset,
                            const mon_profile *profile)
{
    const mon_hash parts[] = {cache->tool, mon_profile_key(asset, profile)};
    return mon_hash_bytes(parts, sizeof parts);
}

static const char *profile_path(mon_arena *arena, const mon_cache *cache, const mon_asset *asset)
{
    return mon_path_join(arena, cache->folder, asset->id);
}

bool mon_cache_load_profile(const mon_cache *cache, const mon_asset *asset, mon_profile *profile)
{
    mon_arena scratch = {0};
    mon_buffer bytes = {0};
    bool found = mon_cache_read_sealed(profile_path(&scratch, cache, asset),
                                       profile_key(cache, asset, profile), &bytes) &&
                 mon_profile_decode(profile, mon_buffer_bytes(&bytes));
    mon_buffer_free(&bytes);
    mon_arena_free(&scratch);
    return found;
}

typedef struct {
    const mon_cache *cache;
    const mon_profile *profiles;
    const mon_asset **assets;
    size_t count;
} saving;

static bool save_profile(void *context, size_t index, mon_error *error)
{
    (void)error;
    const saving *job = context;
    const mon_asset *asset = job->assets[index];
    const mon_profile *profile = &job->profiles[asset->index];
    mon_arena scratch = {0};
    mon_buffer bytes = {0};
    mon_profile_encode(profile, &bytes);
    mon_cache_write_sealed(profile_path(&scratch, job->cache, asset),
                           profile_key(job->cache, asset, profile), &bytes);
    mon_buffer_free(&bytes);
    mon_arena_free(&scratch);
    return true;
}

// Clears out the profiles of assets that are gone, and whatever a killed run left.
static void tidy(mon_arena *scratch, const mon_cache *cache)
{
    mon_name_table kept = {0};
    for (size_t i = 0; i < cache->catalog->asset_count; i++)
        *mon_name_table_at(scratch, &kept, cache->catalog->assets[i].id) = cache;
    *mon_name_table_at(scratch, &kept, INDEX_NAME) = cache;
    if (mon_catalog_has_exports(cache->catalog))
        *mon_name_table_at(scratch, &kept, MEMO_NAME) = cache;
    mon_listing listing;
    mon_error ignored;
    if (mon_folder_list(scratch, cache->folder, &listing, &ignored))
        for (size_t i = 0; i < listing.count; i++)
            if (!*mon_name_table_at(scratch, &kept, listing.names[i]))
                mon_gate_remove_cache(mon_path_join(scratch, cache->folder, listing.names[i]));
    mon_cache_keep_out_of_git(cache->folder);
}

void mon_cache_save(mon_cache *cache, const mon_profile *profiles, int jobs)
{
    mon_arena scratch = {0};
    saving job = {.cache = cache, .profiles = profiles};
    for (size_t i = 0; i < cache->catalog->asset_count; i++)
        if (cache->unsaved_profiles[i] && profiles[i].state == MON_SHEET_PROFILED)
            *MON_PUSH(&scratch, job.assets, job.count) = &cache->catalog->assets[i];
    mon_buffer index = {0};
    write_index(cache, &index);
    // Even with nothing to save: the change that a killed run was saving may have been undone.
    tidy(&scratch, cache);
    if (cache->memo.used.size)
        mon_cache_write_sealed(mon_path_join(&scratch, cache->folder, MEMO_NAME), cache->tool,
                               &cache->memo.used);
    if (job.count || index.size != cache->as_loaded.size ||
        memcmp(index.data, cache->as_loaded.data, index.size) != 0) {
        mon_error unused;
        mon_parallel_for(job.count, jobs, save_profile, &job, &unused);
        mon_cache_write_sealed(mon_path_join(&scratch, cache->folder, INDEX_NAME), cache->tool,
                               &index);
    }
    mon_buffer_free(&index);
    mon_arena_free(&scratch);
}
