#include "project/check/art_cache.h"

#include "image/png/png.h"
#include "os/threads.h"
#include "pack/pack.h"
#include "project/check/fix_trial.h"

typedef struct {
    mon_project *project;
    const mon_evidence *evidence;
    bool in_full; // otherwise a summary will do
    const mon_asset **assets;
    size_t count;
} profiling;

static bool profile_file(mon_project *project, const mon_asset *asset, mon_bytes png,
                         mon_error *error)
{
    mon_sheet sheet;
    mon_png_contents found;
    if (!mon_sheet_decode(png, asset->sheet_path, mon_asset_shape(asset), &sheet, &found, error))
        return false;
    if (sheet.cells)
        mon_project_profile(project, asset, &sheet, found.hash);
    else
        project->profiles[asset->index] = (mon_profile){
            .state = MON_SHEET_MISFIT, .sheet_size = found.size, .pixel_hash = found.hash};
    mon_sheet_free(&sheet);
    return true;
}

static bool read_sheet(const profiling *job, const mon_asset *asset, mon_error *error)
{
    mon_project *project = job->project;
    const mon_sheet_record *record = &project->cache.sheets[asset->index][MON_PASS_COLOR];
    mon_buffer file = {0};
    bool ok = mon_image_file_read(asset->sheet_path, &file, error);
    if (ok && !job->in_full && record->file == mon_hash_bytes(file.data, file.size) &&
        record->settings == mon_pack_settings_hash(asset))
        project->profiles[asset->index] = mon_profile_summary(asset, record->pixels);
    else if (ok)
        ok = profile_file(project, asset, mon_buffer_bytes(&file), error);
    mon_buffer_free(&file);
    return ok;
}

static bool profile_sheet(const profiling *job, const mon_asset *asset, mon_error *error)
{
    mon_project *project = job->project;
    mon_profile *profile = &project->profiles[asset->index];
    mon_sheet_shape shape = mon_asset_shape(asset);
    size_t room =
        mon_budget_take(project->budget, mon_sheet_reading_bytes(shape, asset->sheet_path));
    bool ok = (mon_profile_is_summary(profile) &&
               mon_cache_load_profile(&project->cache, asset, profile)) ||
              read_sheet(job, asset, error);
    mon_budget_give_back(project->budget, room);
    return ok;
}

static bool profile_source(const profiling *job, const mon_asset *asset, mon_error *error)
{
    mon_project *project = job->project;
    size_t room = mon_budget_take(project->budget, mon_project_packing_bytes(project, asset));
    mon_sheet sheet;
    bool packed = mon_project_pack(project, asset, &sheet, error);
    if (packed)
        mon_project_profile(project, asset, &sheet, mon_sheet_hash(&sheet));
    mon_sheet_free(&sheet);
    mon_budget_give_back(project->budget, room);
    return packed;
}

static bool profile_asset(void *context, size_t index, mon_error *error)
{
    const profiling *job = context;
    const mon_asset *asset = job->assets[index];
    bool on_disk = job->evidence->outputs != NULL;
    bool ok = on_disk ? profile_sheet(job, asset, error) : profile_source(job, asset, error);
    mon_progress_advance(job->project->progress, 1);
    if (ok)
        return true;
    // A sheet that is only there for comparison does not stop the others from being checked.
    job->project->profiles[asset->index] = (mon_profile){.state = MON_SHEET_MISSING};
    if (!mon_evidence_selects(job->evidence, asset))
        return true;
    return on_disk && (error->kind == MON_ERROR_MISSING ||
                       MON_HINT(error, "run `monster-assets sync` to pack it again"));
}

// With no `cached`, this gets each sheet's state and hash. With it, this gets full profiles for the
// groups whose findings are not cached, and for assets with accepted findings.
static bool profile_assets(mon_project *project, const mon_evidence *evidence,
                           const mon_cached_findings *cached, mon_error *error)
{
    const mon_catalog *catalog = &project->catalog;
    profiling job = {.project = project, .evidence = evidence, .in_full = cached != NULL};
    for (const mon_asset *asset = catalog->assets; asset < catalog->assets + catalog->asset_count;
         asset++) {
        const mon_profile *profile = &project->profiles[asset->index];
        bool due = profile->state == MON_SHEET_UNREAD;
        if (cached && mon_profile_is_summary(profile))
            due = !cached->at[asset->species->index].known ||
                  (evidence->acceptances && evidence->acceptances->of_asset[asset->index].count) ||
                  (asset == asset->species->reference &&
                   !cached->at[mon_group_of_pairs(catalog)].known);
        if (due && mon_validate_needs(evidence, asset))
            *MON_PUSH(&project->arena, job.assets, job.count) = asset;
    }
    mon_progress_begin(project->progress, "reading sheets", job.count);
    return mon_parallel_for(job.count, project->jobs, profile_asset, &job, error);
}

static mon_hash add_sheet(mon_hash key, const mon_profile *profile)
{
    const mon_hash parts[] = {profile->state, profile->pixel_hash};
    return mon_hash_more(key, parts, sizeof parts);
}

// A species' findings depend on its settings and all of its sheets. Those of pairs depend on every
// species' settings and reference clip, and on which pairs are accepted.
static mon_hash key_of(const mon_project *project, size_t place)
{
    const mon_catalog *catalog = &project->catalog;
    if (place == mon_group_of_pairs(catalog)) {
        mon_hash key = project->acceptances->hash;
        for (const mon_species *species = catalog->species;
             species < catalog->species + catalog->species_count; species++)
            key = add_sheet(mon_hash_more(key, &species->hash, sizeof key),
                            &project->profiles[species->reference->index]);
        return key;
    }
    mon_hash key = catalog->species[place].hash;
    for (size_t i = 0; i < catalog->species[place].asset_count; i++)
        key = add_sheet(key, &project->profiles[catalog->species[place].assets[i].index]);
    return key;
}

static void recall(const mon_project *project, mon_cached_findings *cached)
{
    for (size_t place = 0; place <= project->catalog.species_count; place++)
        if (project->cache.findings[place].key == key_of(project, place))
            mon_cached_findings_decode(cached, &project->catalog, place,
                                       project->cache.findings[place].bytes);
}

static void remember(mon_project *project, const mon_cached_findings *cached)
{
    mon_buffer bytes = {0};
    for (size_t place = 0; place <= project->catalog.species_count; place++) {
        bytes.size = 0;
        mon_cached_findings_encode(cached, &project->catalog, place, &bytes);
        project->cache.findings[place] = (mon_keyed_record){
            key_of(project, place),
            {mon_arena_copy(&project->arena, bytes.data, bytes.size), bytes.size}};
    }
    mon_buffer_free(&bytes);
}

bool mon_check_art(mon_project *project, const mon_evidence *evidence, mon_cached_findings *cached,
                   mon_error *error)
{
    // What is reported of a species depends on whether all of it was asked for.
    bool uses_cache =
        evidence->outputs && evidence->selection.count == project->catalog.asset_count;
    *cached = mon_cached_findings_new(&project->arena, &project->catalog);
    if (!profile_assets(project, evidence, NULL, error))
        return false;
    if (uses_cache)
        recall(project, cached);
    if (!profile_assets(project, evidence, cached, error)) {
        for (size_t place = 0; place <= project->catalog.species_count; place++)
            mon_findings_free(&cached->at[place].findings);
        return false;
    }
    mon_validate_art(evidence, cached);
    mon_try_fixes(project, evidence, cached);
    if (uses_cache && project->saves_cache)
        remember(project, cached);
    return true;
}
