#include "project/check/run.h"

#include "base/text.h"
#include "project/check/art_cache.h"
#include "project/check/id_literals.h"
#include "project/check/read_outputs.h"
#include "source/find/files.h"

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
    mon_evidence evidence = {
        .catalog = &project->catalog,
        .selection = selection,
        .profiles = project->profiles,
        .documents = documents,
        .keep_measures = !documents,
        .jobs = project->jobs,
        .progress = project->progress,
    };
    mon_verdicts verdicts;
    if (!mon_judge(project, &evidence, &verdicts, error))
        return false;
    mon_validate(&evidence, &verdicts, report);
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
    mon_project_claim_outputs(project, false);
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
