#include "project/fix/job.h"

#include <stdint.h>
#include <stdlib.h>

#include "base/text.h"
#include "project/check/run.h"
#include "project/fix/catalog_edit.h"
#include "validate/formats/text.h"

// Twice what a clip can need: an order, one direction's move, and a move in x and in y.
#define MAX_FIXES_OF_A_CLIP 8

// Unsafe fixes can undo each other for ever. A species that gets that far is started again, and
// given only the fixes that led to its fewest findings. A second run then finds the same.
typedef struct {
    size_t applied, allowed;
    size_t fewest_findings, applied_then;
    bool changed; // in this round
} species_progress;

typedef struct {
    mon_project *project;
    const mon_fix_options *options;
    mon_fix_result *result;
    species_progress *progress;
    bool starts_again;
} fixing;

bool mon_fix_is_within(const mon_finding *finding, mon_selection selection)
{
    return mon_fix_exists(&finding->fix) &&
           mon_fix_scope(&finding->fix, finding->asset).count <= selection.count;
}

// Among the findings of one species. Safe fixes go first; then reorderings, since moves go by
// direction; then fixes of all clips, which suit them only while none has a fix of its own.
static const mon_finding *choose(const fixing *job, mon_selection selection,
                                 mon_finding *const *findings, size_t count)
{
    const mon_finding *best = NULL;
    int best_rank = -1;
    for (size_t i = 0; i < count; i++) {
        const mon_fix *fix = &findings[i]->fix;
        bool is_safe = fix->verdict == MON_FIX_SAFE;
        int rank = 4 * is_safe + 2 * fix->reorders + fix->whole_species;
        if (mon_fix_is_within(findings[i], selection) && (is_safe || job->options->unsafe) &&
            rank > best_rank) {
            best = findings[i];
            best_rank = rank;
        }
    }
    return best;
}

static void record(mon_fix_result *result, const mon_finding *finding)
{
    mon_arena *arena = &result->arena;
    mon_fix fix = mon_fix_alone(&finding->fix);
    cJSON *source = mon_json_new();
    mon_buffer values = {0};
    mon_fix_describe(&fix, finding->asset, source);
    mon_json_finish(source, &values);
    *MON_PUSH(arena, result->applied, result->count) =
        (mon_applied_fix){.asset = mon_text_copy(arena, finding->asset->id),
                          .statement = mon_format_statement(arena, finding),
                          .rule = finding->rule,
                          .fix = fix,
                          .values = mon_buffer_to_arena(arena, &values),
                          .frames = mon_fix_frames(&fix, finding->asset)};
}

static bool mend_species(fixing *job, mon_selection selection, mon_finding *const *findings,
                         size_t count, mon_buffer *text, mon_error *error)
{
    const mon_catalog *catalog = &job->project->catalog;
    const mon_species *species = findings[0]->asset->species;
    species_progress *progress = &job->progress[species->index];
    if (!progress->applied || count < progress->fewest_findings) {
        progress->fewest_findings = count;
        progress->applied_then = progress->applied;
    }
    const mon_finding *chosen = choose(job, selection, findings, count);
    if (!chosen || progress->applied == progress->allowed)
        return true;
    if (progress->applied == MAX_FIXES_OF_A_CLIP * species->asset_count) {
        progress->allowed = progress->applied_then;
        job->starts_again = true;
        return true;
    }
    progress->applied++;
    progress->changed = true;
    record(job->result, chosen);
    return mon_catalog_edit(text, catalog->path, catalog->output.overrides, &chosen->fix,
                            chosen->asset, error);
}

// The species that did not change are not packed again.
static bool reopen_for_next_round(const fixing *job, mon_bytes text, mon_error *error)
{
    mon_project *project = job->project;
    size_t count = project->catalog.asset_count;
    mon_profile *kept = mon_alloc(count, sizeof *kept);
    for (size_t i = 0; i < count; i++) {
        if (!job->progress[project->catalog.assets[i].species->index].changed) {
            kept[i] = project->profiles[i];
            project->profiles[i] = (mon_profile){0};
        }
    }
    bool reopened = mon_project_reopen(project, text, error);
    for (size_t i = 0; i < count; i++)
        if (project->profiles[i].state == MON_SHEET_UNREAD)
            project->profiles[i] = kept[i];
    free(kept);
    return reopened;
}

static bool run_round(fixing *job, mon_error *error)
{
    mon_project *project = job->project;
    size_t applied = job->result->count;
    mon_selection selection;
    mon_findings findings = {0};
    mon_buffer text = {0};
    mon_buffer_append(&text, project->catalog_text.data, project->catalog_text.size);
    for (size_t i = 0; i < project->catalog.species_count; i++)
        job->progress[i].changed = false;
    bool ok =
        mon_select(&project->catalog, job->options->kind, job->options->clip, &selection, error) &&
        mon_check_sources(project, selection, &findings, error);
    mon_finding *const *items = findings.items;
    for (size_t first = 0, end = 0; ok && first < findings.count && items[first]->asset;
         first = end) {
        while (end < findings.count && items[end]->asset &&
               items[end]->asset->species == items[first]->asset->species)
            end++;
        ok = mend_species(job, selection, items + first, end - first, &text, error);
    }
    mon_findings_free(&findings);
    if (ok && job->result->count > applied)
        ok = reopen_for_next_round(job, mon_buffer_bytes(&text), error);
    mon_buffer_free(&text);
    return ok;
}

static bool run_rounds(fixing *job, mon_error *error)
{
    job->starts_again = false;
    job->result->applied = NULL;
    job->result->count = 0;
    for (size_t i = 0; i < job->project->catalog.species_count; i++)
        job->progress[i].applied = 0;
    size_t applied = 0;
    do {
        applied = job->result->count;
        if (!run_round(job, error))
            return false;
    } while (job->result->count > applied);
    return true;
}

bool mon_fix_catalog(mon_project *project, const mon_fix_options *options, mon_fix_result *result,
                     mon_error *error)
{
    mon_arena *arena = &result->arena;
    mon_bytes text = project->catalog_text;
    result->original = (mon_bytes){mon_arena_copy(arena, text.data, text.size), text.size};
    fixing job = {project, options, result,
                  MON_NEW(arena, species_progress, project->catalog.species_count), false};
    for (size_t i = 0; i < project->catalog.species_count; i++)
        job.progress[i].allowed = SIZE_MAX;
    if (!run_rounds(&job, error) ||
        (job.starts_again &&
         !(mon_project_reopen(project, result->original, error) && run_rounds(&job, error))))
        return false;
    // The next job must not take the profiles of source art for those of sheets.
    return mon_project_reopen(project, project->catalog_text, error);
}
