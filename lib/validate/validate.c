#include "validate/validate.h"

#include <stdlib.h>

#include "base/threads.h"
#include "validate/check.h"

typedef struct {
    const mon_evidence *evidence;
    bool *hidden;
    mon_report *reports; // by species, so that threads share nothing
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

// Runs each rule of one species, or with NULL each rule of the whole catalog.
static void run_rules(const validation *job, const mon_species *species, mon_report *report)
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
                           .hidden = job->hidden};
        if (!species && rule->check_catalog)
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
    const mon_species *species = &job->evidence->catalog->species[index];
    if (selects_species(job->evidence->selection, species))
        run_rules(job, species, &job->reports[index]);
    combine_moves(&job->reports[index]);
    return true;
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

void mon_validate(const mon_evidence *evidence, mon_report *report)
{
    const mon_catalog *catalog = evidence->catalog;
    validation job = {
        .evidence = evidence,
        .hidden = mon_alloc(catalog->asset_count, sizeof(bool)),
        .reports = mon_alloc(catalog->species_count, sizeof(mon_report)),
    };
    mon_error unused;
    mon_parallel_for(catalog->species_count, evidence->jobs, check_species, &job, &unused);
    for (size_t i = 0; i < catalog->species_count; i++)
        mon_report_merge(report, &job.reports[i]);
    run_rules(&job, NULL, report);
    note_skips(evidence, report);
    mon_report_sort(report);
    report->asset_count = evidence->selection.count;
    free(job.hidden);
    free(job.reports);
}
