#include "validate/validate.h"

#include <stdlib.h>

#include "os/threads.h"
#include "validate/check.h"

typedef struct {
    const mon_evidence *evidence;
    mon_verdicts *verdicts;
    const mon_species **due;
    size_t due_count;
} validation;

static bool selects_species(mon_selection selection, const mon_species *species)
{
    return species >= selection.assets[0].species &&
           species <= selection.assets[selection.count - 1].species;
}

bool mon_validate_needs(mon_selection selection, const mon_asset *asset)
{
    return selects_species(selection, asset->species) || asset == asset->species->reference;
}

typedef enum { OF_SPECIES, OF_PAIRS, OF_CATALOG } scope;

// `species` is NULL in the other scopes.
static void run_rules(const validation *job, scope of, const mon_species *species,
                      mon_report *report)
{
    mon_diagnosis diagnosis = {0};
    for (mon_rule_id id = 0; id < MON_RULE_COUNT; id++) {
        const mon_rule *rule = mon_rules[id];
        mon_arena scratch = {0};
        mon_check check = {.rule = id,
                           .evidence = job->evidence,
                           .catalog = job->evidence->catalog,
                           .report = report,
                           .diagnosis = &diagnosis,
                           .scratch = &scratch,
                           .hidden = job->verdicts->hidden};
        if (of == OF_PAIRS && rule->check_pairs)
            rule->check_pairs(&check);
        if (of == OF_CATALOG && rule->check_catalog)
            rule->check_catalog(&check);
        if (species && rule->check_species)
            rule->check_species(&check, species);
        for (size_t i = 0; species && rule->check_clip && i < species->asset_count; i++)
            if (mon_check_applies(&check, &species->assets[i]))
                rule->check_clip(&check, &species->assets[i]);
        mon_arena_free(&scratch);
    }
    free(diagnosis.clips);
}

static void withhold_unsuited_fixes(mon_report *report)
{
    for (size_t i = 0; i < report->finding_count; i++) {
        mon_finding *finding = report->findings[i];
        if (!mon_fix_exists(&finding->fix) || !finding->asset->source.mirror ||
            mon_fix_suits_mirror(&finding->fix))
            continue;
        finding->fix = (mon_fix){0};
        finding->hint =
            "with `mirror`, a fault can show in other views than its own; check that each drawn "
            "direction faces the way that it should, and stands on the pivot or on `source.origin`";
    }
}

// An `offset` replaces the one before it, so each fix has to hold all the moves that apply to its
// clip. Then they can be pasted in any order. `report` is of one species.
static void combine_moves(mon_report *report)
{
    mon_fix *own = mon_alloc(report->finding_count, sizeof *own);
    for (size_t i = 0; i < report->finding_count; i++)
        own[i] = report->findings[i]->fix;
    for (size_t i = 0; i < report->finding_count; i++) {
        for (size_t k = 0; k < report->finding_count && own[i].moves; k++) {
            bool same_clip =
                !own[i].whole_species && report->findings[i]->asset == report->findings[k]->asset;
            if (k != i && own[k].moves && (own[k].whole_species || same_clip))
                mon_fix_add_moves(&report->findings[i]->fix, &own[k]);
        }
    }
    free(own);
}

static bool check_species(void *context, size_t index, mon_error *error)
{
    (void)error;
    const validation *job = context;
    const mon_species *species = job->due[index];
    mon_verdict *verdict = &job->verdicts->at[species->index];
    for (size_t i = 0; i < species->asset_count; i++)
        job->verdicts->hidden[species->assets[i].index] = false;
    run_rules(job, OF_SPECIES, species, &verdict->report);
    withhold_unsuited_fixes(&verdict->report);
    combine_moves(&verdict->report);
    verdict->known = true;
    mon_progress_advance(job->evidence->progress, 1);
    return true;
}

void mon_validate_art(const mon_evidence *evidence, mon_verdicts *verdicts)
{
    const mon_catalog *catalog = evidence->catalog;
    validation job = {evidence, verdicts, mon_alloc(catalog->species_count, sizeof(mon_species *)),
                      0};
    for (size_t i = 0; i < catalog->species_count; i++)
        if (!verdicts->at[i].known && selects_species(evidence->selection, &catalog->species[i]))
            job.due[job.due_count++] = &catalog->species[i];
    mon_error unused;
    mon_progress_begin(evidence->progress, "checking species", job.due_count);
    mon_parallel_for(job.due_count, evidence->jobs, check_species, &job, &unused);
    free(job.due);
    mon_verdict *pairs = &verdicts->at[mon_verdict_of_pairs(catalog)];
    if (!pairs->known)
        run_rules(&job, OF_PAIRS, NULL, &pairs->report);
    pairs->known = true;
}

static void note_skips(const mon_evidence *evidence, mon_report *report)
{
    for (mon_rule_id id = 0; id < MON_RULE_COUNT; id++) {
        const mon_rule *rule = mon_rules[id];
        const char *reason = rule->skip_reason ? rule->skip_reason(evidence->catalog) : NULL;
        bool wanted = false;
        for (size_t i = 0; reason && i < evidence->selection.count; i++)
            wanted |= evidence->selection.assets[i].rules[id].severity != MON_OFF;
        if (wanted)
            *MON_PUSH(&report->arena, report->skips, report->skip_count) = (mon_skip){id, reason};
    }
}

void mon_validate(const mon_evidence *evidence, mon_verdicts *verdicts, mon_report *report)
{
    for (size_t place = 0; place <= evidence->catalog->species_count; place++)
        mon_report_merge(report, &verdicts->at[place].report);
    run_rules(&(validation){.evidence = evidence, .verdicts = verdicts}, OF_CATALOG, NULL, report);
    note_skips(evidence, report);
    mon_report_sort(report);
    report->asset_count = evidence->selection.count;
}
