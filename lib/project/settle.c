#include "project/settle.h"

#include <math.h>
#include <stdlib.h>

#include "emit/manifest.h"
#include "os/threads.h"
#include "project/check/read_outputs.h"
#include "source/load.h"
#include "validate/manifest_index.h"
#include "validate/rule.h"

typedef struct {
    mon_project *project;
    mon_survey_record *records; // by asset
    const mon_asset **assets;   // to survey: by species
    size_t count;
    mon_error **faults; // by place in `assets`; NULL to stop at the first
    bool is_partial;    // a species' cell need hold only the clips that have art
} settling;

static bool any_unsettled(mon_selection selection)
{
    for (size_t i = 0; i < selection.count; i++)
        if (selection.assets[i].unsettled)
            return true;
    return false;
}

// The passes of an asset with `cell: auto` must fit it too.
static bool is_surveyed(const mon_asset *asset, int pass)
{
    return pass == MON_PASS_COLOR ||
           (asset->open.cell && asset->passes[pass] && mon_pass_is_seen(pass));
}

static bool load(const settling *job, mon_arena *arena, const mon_asset *asset,
                 mon_source_files *source, mon_error *error)
{
    const mon_project *project = job->project;
    return mon_source_load(arena, project->store, &project->catalog, asset, source, error) &&
           (!asset->source.awaits_lock ||
            MON_FAIL(error, MON_ERROR_SOURCE, source->files[0].path,
                     "`cell: auto` needs the size of the frames of %s, and render.lock does not "
                     "have it",
                     asset->id));
}

static bool survey(const settling *job, const mon_asset *asset, mon_error *error)
{
    mon_survey_record *record = &job->records[asset->index];
    mon_arena scratch = {0};
    mon_asset open[MON_PASS_COUNT];
    mon_source_files sources[MON_PASS_COUNT];
    size_t count = 0;
    mon_hash key = 0;
    bool ok = true;
    for (int pass = 0; ok && pass < MON_PASS_COUNT; pass++) {
        if (!is_surveyed(asset, pass))
            continue;
        open[count] = mon_asset_in_pass(&scratch, asset, pass);
        // It may have been settled from a manifest that is older than the art.
        open[count].unsettled = true;
        ok = load(job, &scratch, &open[count], &sources[count], error);
        const mon_hash parts[] = {mon_survey_settings_hash(&open[count]),
                                  ok ? mon_source_hash(&sources[count]) : 0};
        key = mon_hash_more(key, parts, sizeof parts);
        count++;
    }
    for (size_t i = 0; ok && record->key != key && i < count; i++) {
        mon_survey of_pass;
        ok = mon_survey_source(job->project->store, &open[i], &sources[i],
                               i ? &of_pass : &record->survey, error);
        if (ok && i)
            mon_reach_add(&record->survey.reach, of_pass.reach, 0);
    }
    record->key = ok ? key : 0;
    mon_arena_free(&scratch);
    return ok;
}

static bool survey_asset(void *context, size_t index, mon_error *error)
{
    const settling *job = context;
    mon_asset open = *job->assets[index];
    open.unsettled = true;
    size_t room =
        mon_budget_take(job->project->budget, mon_project_packing_bytes(job->project, &open));
    bool ok = survey(job, job->assets[index], error);
    mon_budget_give_back(job->project->budget, room);
    mon_progress_advance(job->project->progress, 1);
    if (ok || !job->faults)
        return ok;
    job->faults[index] = mon_alloc(1, sizeof *error);
    *job->faults[index] = *error;
    return true;
}

// One cell holds all of a species' clips that have `cell: auto`, so all of those are measured,
// but for any that has never been rendered.
static void add_species(settling *job, const mon_species *species, mon_selection selection)
{
    const mon_asset *end = species->assets + species->asset_count;
    bool needs_cell = false;
    for (const mon_asset *asset = species->assets; asset < end; asset++)
        needs_cell |= asset->unsettled && asset->open.cell && mon_selection_has(selection, asset);
    for (const mon_asset *asset = species->assets; asset < end; asset++)
        if ((asset->unsettled && mon_selection_has(selection, asset)) ||
            (needs_cell && asset->open.cell && !asset->source.awaits_lock))
            *MON_PUSH(&job->project->arena, job->assets, job->count) = asset;
}

int mon_settle_clearance(const mon_asset *asset)
{
    return (int)fmax(ceil(mon_asset_limit(asset, MON_RULE_EDGE_CLEARANCE, 0, 1)), 1);
}

// Settles the assets from `first` up to `end`, which are of one species.
static bool settle_species(const settling *job, size_t first, size_t end, mon_error *error)
{
    mon_project *project = job->project;
    mon_reach reach = mon_no_reach;
    const mon_error *cell_fault = NULL;
    for (size_t i = first; i < end; i++) {
        const mon_asset *asset = job->assets[i];
        if (asset->open.cell && job->faults && job->faults[i])
            cell_fault = cell_fault ? cell_fault : job->faults[i];
        else if (asset->open.cell)
            mon_reach_add(&reach, job->records[asset->index].survey.reach,
                          mon_settle_clearance(asset));
    }
    for (size_t i = first; i < end; i++) {
        mon_asset asset = *job->assets[i];
        if (!asset.unsettled)
            continue;
        const mon_error *fault = job->faults ? job->faults[i] : NULL;
        if (!fault && asset.open.cell && !job->is_partial)
            fault = cell_fault;
        if (!fault && mon_survey_apply(&project->arena, &job->records[asset.index].survey, reach,
                                       project->catalog.path, &asset, error))
            mon_asset_settle(&project->catalog, &asset);
        else if (job->faults)
            project->faults[asset.index] =
                mon_arena_copy(&project->arena, fault ? fault : error, sizeof *error);
        else
            return false;
    }
    return true;
}

typedef enum { STOP, SKIP_SPECIES, SKIP_CLIP } on_fault;

static bool settle(mon_project *project, mon_selection selection, on_fault then, mon_error *error)
{
    bool goes_on = then != STOP;
    if (!any_unsettled(selection))
        return true;
    // Records are checked against the art, so a job that holds no lock can use them too.
    settling job = {
        .project = project, .records = project->cache.surveys, .is_partial = then == SKIP_CLIP};
    if (!job.records)
        job.records = mon_cache_load(&project->arena, &project->catalog).surveys;
    for (const mon_species *species = selection.assets[0].species;
         species <= selection.assets[selection.count - 1].species; species++)
        add_species(&job, species, selection);
    if (goes_on)
        job.faults = MON_NEW(&project->arena, mon_error *, job.count);

    mon_progress_begin(project->progress, "measuring art", job.count);
    bool ok = mon_parallel_for(job.count, project->jobs, survey_asset, &job, error);
    for (size_t first = 0, end = 0; ok && first < job.count; first = end) {
        while (end < job.count && job.assets[end]->species == job.assets[first]->species)
            end++;
        ok = settle_species(&job, first, end, error);
    }
    for (size_t i = 0; goes_on && i < job.count; i++)
        free(job.faults[i]);
    return ok;
}

bool mon_settle_from_art(mon_project *project, mon_selection selection, mon_error *error)
{
    return settle(project, selection, STOP, error);
}

void mon_settle_what_art_allows(mon_project *project)
{
    mon_error kept_by_asset;
    settle(project, mon_selection_all(&project->catalog), SKIP_SPECIES, &kept_by_asset);
}

void mon_settle_what_has_art(mon_project *project)
{
    mon_error kept_by_asset;
    settle(project, mon_selection_all(&project->catalog), SKIP_CLIP, &kept_by_asset);
}

void mon_settle_from_manifest(mon_project *project)
{
    mon_catalog *catalog = &project->catalog;
    mon_arena scratch = {0};
    const mon_yaml *manifest = NULL;
    mon_error unreadable;
    if (any_unsettled(mon_selection_all(catalog)) &&
        mon_manifest_load(&scratch, catalog, catalog->output.manifest, &manifest, &unreadable)) {
        mon_manifest_index index = mon_manifest_index_make(&scratch, catalog, manifest);
        for (size_t i = 0; i < catalog->asset_count; i++) {
            mon_asset asset = catalog->assets[i];
            if (asset.unsettled &&
                mon_manifest_recall(&project->arena, index.of_asset[i].entry, &asset))
                mon_asset_settle(catalog, &asset);
        }
    }
    mon_arena_free(&scratch);
}
