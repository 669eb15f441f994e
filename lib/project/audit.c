#include "project/audit.h"

#include "base/text.h"
#include "base/threads.h"
#include "image/png.h"
#include "pack/source_files.h"
#include "project/documents.h"
#include "project/id_literals.h"

typedef struct {
    mon_project *project;
    mon_selection selection;
    bool from_sources;
} profiling;

static bool profile_asset(void *context, size_t index, mon_error *error)
{
    const profiling *job = context;
    const mon_asset *asset = &job->project->catalog.assets[index];
    mon_profile *profile = &job->project->profiles[index];
    if (profile->state != MON_SHEET_UNREAD || !mon_validate_needs(job->selection, asset))
        return true;

    mon_image sheet = {0};
    if (job->from_sources ? mon_project_pack(job->project, asset, &sheet, error)
                          : mon_png_load(asset->sheet_path, &sheet, error)) {
        *profile = mon_profile_make(&job->project->catalog, asset, &sheet);
        mon_image_free(&sheet);
        return true;
    }
    // A sheet that is only there for comparison does not stop the others from being checked.
    profile->state = MON_SHEET_MISSING;
    if (!mon_selection_has(job->selection, asset))
        return true;
    if (job->from_sources)
        return false;
    return error->kind == MON_ERROR_MISSING ||
           MON_HINT(error, "run `monster-assets sync` to pack it again");
}

// Sheets can be checked where the source art is absent, and then the sheet is what there is to
// open.
static void name_files(const mon_project *project, mon_report *report)
{
    for (size_t i = 0; i < report->finding_count; i++) {
        mon_finding *finding = report->findings[i];
        if (finding->file)
            continue;
        mon_arena scratch = {0};
        mon_source_files source;
        mon_error absent;
        finding->file = finding->asset->sheet_path;
        if (mon_source_find(&scratch, project->folders, &project->catalog, finding->asset, &source,
                            &absent))
            finding->file = mon_text_copy(
                &report->arena, mon_source_file_of(&source, finding->direction, finding->frame));
        mon_arena_free(&scratch);
    }
}

// With no `documents`, it is the source art that is checked.
static bool audit(mon_project *project, mon_selection selection, const mon_documents *documents,
                  mon_report *report, mon_error *error)
{
    profiling job = {project, selection, !documents};
    if (!mon_parallel_for(project->catalog.asset_count, project->jobs, profile_asset, &job, error))
        return false;
    mon_evidence evidence = {
        .catalog = &project->catalog,
        .selection = selection,
        .profiles = project->profiles,
        .documents = documents,
        .keep_measures = job.from_sources,
        .jobs = project->jobs,
    };
    mon_validate(&evidence, report);
    name_files(project, report);
    return true;
}

bool mon_audit_prepare(mon_project *project, mon_selection selection, mon_error *error)
{
    project->id_literals = MON_NEW(&project->arena, mon_id_literals, 1);
    return mon_id_literals_find(&project->arena, &project->catalog, selection, project->id_literals,
                                error);
}

bool mon_audit_outputs(mon_project *project, mon_selection selection, mon_report *report,
                       mon_error *error)
{
    mon_documents documents;
    if ((!project->id_literals && !mon_audit_prepare(project, selection, error)) ||
        !mon_documents_load(&project->arena, &project->catalog, &documents, error))
        return false;
    documents.id_literals = *project->id_literals;
    project->id_literals = NULL;
    return audit(project, selection, &documents, report, error);
}

bool mon_audit_sources(mon_project *project, mon_selection selection, mon_report *report,
                       mon_error *error)
{
    return audit(project, selection, NULL, report, error);
}
