#include "project/check/run.h"

#include "base/text.h"
#include "project/check/art_cache.h"
#include "project/check/id_literals.h"
#include "project/check/pass_sheets.h"
#include "project/check/read_outputs.h"
#include "project/settle.h"
#include "source/find/files.h"

// Sheets can be checked where the source art is absent, and then the sheet is what there is to
// open.
static void name_file(const mon_project *project, mon_arena *arena, mon_finding *finding)
{
    mon_arena scratch = {0};
    const mon_asset *asset = finding->asset;
    mon_source_files source;
    mon_error absent;
    finding->file = asset->sheet_path;
    if (mon_source_find(&scratch, project->store, &project->catalog, asset, &source, NULL)) {
        finding->file = mon_text_copy(
            arena, mon_source_file_of(&source, finding->direction, finding->frame)->path);
        if (finding->spot_count && finding->direction != MON_DIRECTION_NONE &&
            finding->frame != MON_NO_FRAME &&
            mon_source_read(&scratch, project->store, asset, &source, &absent))
            finding->place =
                mon_trace_spot(arena, project->store, asset, &source, finding->spots[0]);
    }
    mon_arena_free(&scratch);
}

static void name_files(const mon_project *project, mon_findings *findings)
{
    for (size_t i = 0; i < findings->count + findings->accepted_count; i++) {
        mon_finding *finding =
            i < findings->count ? findings->items[i] : findings->accepted[i - findings->count];
        if (!finding->file)
            name_file(project, &findings->arena, finding);
    }
}

static bool read_accepted(mon_project *project, mon_error *error)
{
    mon_arena *arena = &project->arena;
    mon_accepted_file file;
    if (project->acceptances)
        return true;
    if (!mon_accepted_load(arena, mon_accepted_path(arena, &project->catalog), &file, error))
        return false;
    project->acceptances = MON_NEW(arena, mon_acceptances, 1);
    *project->acceptances = mon_acceptances_of(arena, &file, &project->catalog);
    return true;
}

// With no `outputs`, it is the source art that is checked.
static bool run_rules(mon_project *project, mon_selection selection, const bool *left_out,
                      const mon_output_files *outputs, const mon_acceptances *acceptances,
                      mon_findings *findings, mon_error *error)
{
    mon_evidence evidence = {
        .catalog = &project->catalog,
        .selection = selection,
        .left_out = left_out,
        .profiles = project->profiles,
        .outputs = outputs,
        .acceptances = acceptances,
        .keep_measures = !outputs,
        .jobs = project->jobs,
        .budget = project->budget,
        .progress = project->progress,
    };
    mon_cached_findings cached;
    if (!mon_check_art(project, &evidence, &cached, error))
        return false;
    mon_validate(&evidence, &cached, findings);
    name_files(project, findings);
    return true;
}

bool mon_check_read_code(mon_project *project, mon_selection selection, mon_error *error)
{
    project->id_literals = MON_NEW(&project->arena, mon_id_literals, 1);
    return read_accepted(project, error) &&
           mon_id_literals_find(&project->arena, &project->catalog, selection, project->id_literals,
                                error);
}

bool mon_check_outputs(mon_project *project, mon_selection selection, mon_findings *findings,
                       mon_error *error)
{
    mon_output_files outputs;
    mon_project_claim_outputs(project, false);
    // An asset that neither can settle is not in the manifest, which is a finding.
    mon_settle_from_manifest(project);
    mon_settle_what_art_allows(project);
    if ((!project->id_literals && !mon_check_read_code(project, selection, error)) ||
        !mon_output_files_read(&project->arena, &project->catalog, &outputs, error))
        return false;
    outputs.passes = mon_hash_pass_sheets(project, selection);
    outputs.id_literals = *project->id_literals;
    project->id_literals = NULL;
    return run_rules(project, selection, NULL, &outputs, project->acceptances, findings, error);
}

bool mon_check_sources(mon_project *project, mon_selection selection, mon_findings *findings,
                       mon_error *error)
{
    mon_settle_what_art_allows(project);
    return read_accepted(project, error) &&
           run_rules(project, selection, NULL, NULL, project->acceptances, findings, error);
}

bool mon_check_sources_except(mon_project *project, const bool *left_out, mon_findings *findings,
                              mon_error *error)
{
    mon_settle_what_art_allows(project);
    return read_accepted(project, error) &&
           run_rules(project, mon_selection_all(&project->catalog), left_out, NULL,
                     project->acceptances, findings, error);
}

bool mon_check_sources_for_accept(mon_project *project, mon_selection selection,
                                  mon_findings *findings, mon_error *error)
{
    mon_settle_what_art_allows(project);
    return run_rules(project, selection, NULL, NULL, NULL, findings, error);
}
