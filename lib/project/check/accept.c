#include "project/check/accept.h"

#include "project/check/run.h"
#include "project/settle.h"

static bool save(mon_project *project, const char *path, mon_accepted_file *file, mon_error *error)
{
    mon_buffer yaml = {0};
    mon_accepted_write(file, &yaml);
    // A file past the reader's limits would stop every later run.
    mon_accepted_file again;
    bool saved =
        (mon_accepted_parse(&project->arena, mon_buffer_bytes(&yaml), path, &again, error) ||
         MON_FAIL(error, MON_ERROR_LIMIT, path, "%zu entries are too many for this file",
                  file->count) ||
         MON_HINT(error, "set `variant_of` on species that are meant to look alike, or relax a "
                         "rule in the catalog")) &&
        mon_gate_save(mon_project_gate(project),
                      (mon_target){.role = MON_ROLE_ACCEPTED, .path = path},
                      mon_buffer_bytes(&yaml), error);
    mon_buffer_free(&yaml);
    return saved;
}

// The file is read again under the lock, since another catalog's run may have written it.
static bool update_file(mon_project *project, const mon_accept_request *request,
                        const mon_findings *findings, mon_accept_result *result, mon_error *error)
{
    mon_arena *arena = &project->arena;
    const char *path = mon_accepted_path(arena, &project->catalog);
    mon_revision *revision = &result->revision;
    mon_accepted_file file;
    mon_folder_lock *lock = mon_folder_lock_take(project->catalog.folder, !request->dry_run);
    bool ok = mon_accepted_load(arena, path, &file, error);
    if (ok)
        *revision = mon_accepted_revise(arena, &file, &project->catalog, project->profiles,
                                        findings, request);
    if (ok && !request->dry_run && revision->added_count + revision->dropped_count) {
        ok = save(project, path, &revision->file, error);
        result->written = path;
    }
    mon_folder_lock_release(lock);
    if (ok)
        *project->acceptances = mon_acceptances_of(arena, &revision->file, &project->catalog);
    return ok;
}

static void keep_findings(mon_findings *findings, bool about_art)
{
    size_t kept = 0;
    for (size_t i = 0; i < findings->count; i++)
        if (mon_rule_judges_art(mon_rules[findings->items[i]->rule]) == about_art)
            findings->items[kept++] = findings->items[i];
    findings->count = kept;
}

// The file is written by now, so outputs that cannot be read are no failure of this job.
static void check_outputs(mon_project *project, mon_selection selection, mon_accept_result *result)
{
    mon_hash *packed = MON_NEW(&project->arena, mon_hash, project->catalog.asset_count);
    for (size_t i = 0; i < project->catalog.asset_count; i++) {
        packed[i] = project->profiles[i].pixel_hash;
        mon_profile_free(&project->profiles[i]);
    }
    mon_findings others = {0};
    mon_error unreadable;
    result->outputs_stale = !mon_check_outputs(project, selection, &others, &unreadable);
    for (size_t i = selection.assets->index; i < selection.assets->index + selection.count; i++)
        result->outputs_stale |= project->profiles[i].state != MON_SHEET_MISSING &&
                                 project->profiles[i].pixel_hash != packed[i];
    keep_findings(&result->findings, true);
    keep_findings(&others, false);
    mon_findings_merge(&result->findings, &others);
    mon_findings_sort(&result->findings);
}

bool mon_accept(mon_project *project, const mon_accept_request *request, mon_accept_result *result,
                mon_error *error)
{
    *result = (mon_accept_result){0};
    mon_selection selection = request->selection;
    bool ok = mon_check_read_code(project, selection, error) &&
              mon_settle_from_art(project, selection, error) &&
              mon_check_sources_for_accept(project, selection, &result->present, error) &&
              update_file(project, request, &result->present, result, error) &&
              mon_check_sources(project, selection, &result->findings, error);
    if (ok)
        check_outputs(project, selection, result);
    return ok;
}

void mon_accept_result_free(mon_accept_result *result)
{
    mon_findings_free(&result->present);
    mon_findings_free(&result->findings);
}
