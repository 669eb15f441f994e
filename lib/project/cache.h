// What one run leaves for the next, under the output root. Everything in it is keyed by content and
// by this very build of the tool, and is checked when it is read. So it is disposable: whatever is
// missing, damaged or foreign is only worked out again, and a failure to write it is no failure.
#ifndef MON_PROJECT_CACHE_H
#define MON_PROJECT_CACHE_H

#include <stdbool.h>

#include "base/buffer.h"
#include "base/hash.h"
#include "base/memo.h"
#include "catalog/catalog.h"
#include "measure/profile.h"
#include "pack/survey.h"

// These settings and this source art gave these pixels, and the sheet's file had these bytes.
typedef struct {
    mon_hash settings, source, pixels, file;
} mon_sheet_record;

// The settings and the source art that hash to `key` gave this survey.
typedef struct {
    mon_hash key;
    mon_survey survey;
} mon_survey_record;

typedef struct {
    mon_hash key;
    mon_bytes bytes;
} mon_keyed_record;

// Records that were not found are zeroed.
typedef struct {
    const mon_catalog *catalog;
    const char *folder;
    mon_hash tool;
    mon_sheet_record (*sheets)[MON_PASS_COUNT]; // by asset
    mon_survey_record *surveys;                 // by asset
    mon_keyed_record *findings;                 // by species, and then one for pairs of species
    mon_keyed_record exports;
    // Intermediate results of the exports. Only a run that makes an export loads and saves them.
    mon_memo memo;
    bool *unsaved_profiles; // by asset: worked out in this run
    mon_bytes as_loaded;
} mon_cache;

mon_cache mon_cache_load(mon_arena *arena, const mon_catalog *catalog);

void mon_cache_load_memo(mon_cache *cache);

// Writes the records if they have changed, and the `profiles` that are unsaved.
void mon_cache_save(mon_cache *cache, const mon_profile *profiles, int jobs);

// Completes a `profile` that is only a summary, if the cache has it. Any thread may call it.
bool mon_cache_load_profile(const mon_cache *cache, const mon_asset *asset, mon_profile *profile);

// The pose cache uses the functions below too.
const char *mon_cache_folder(mon_arena *arena, const mon_catalog *catalog);
// `folder` is mon_cache_folder(), or a folder beside it.
void mon_cache_keep_out_of_git(const char *folder);
// A sealed file ends with a hash of its contents, seeded with `key`. Writing appends the hash to
// `contents`.
bool mon_cache_read_sealed(const char *path, mon_hash key, mon_buffer *contents);
void mon_cache_write_sealed(const char *path, mon_hash key, mon_buffer *contents);

#endif
