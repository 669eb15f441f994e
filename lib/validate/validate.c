#include "validate/validate.h"

#include <stdlib.h>

#include "os/threads.h"
#include "validate/check.h"

typedef struct {
    const mon_evidence *evidence;
    mon_cached_findings *cached;
    const mon_species **due;
    size_t due_count;
} validation;

static bool selects_species(const mon_evidence *evidence, const mon_species *species)
{
    mon_selection selection = evidence->selection;
    return species >= selection.assets[0].species &&
           species <= selection.assets[selection.count - 1].species &&
           !mon_evidence_leaves_out(evidence, species);
}

bool mon_validate_needs(const mon_evidence *evidence, const mon_asset *asset)
{
    return selects_species(evidence, asset->species) || asset == asset->species->reference;
}

typedef enum { OF_SPECIES, OF_PAIRS, OF_CATALOG } scope;

static const char *check_of(const mon_finding *finding)
{
    const mon_rule *rule = mon_rules[finding->rule];
    // A pair is one fault, whichever limit its likeness has reached.
    for (int i = 0; !finding->twin && i < MON_RULE_MAX_LIMITS && rule->schema.limits[i].key; i++)
        if (finding->measure.gauge == &rule->gauges[i] &&
            !mon_text_equal(rule->schema.limits[i].key, "limit"))
            return rule->schema.limits[i].key;
    return "";
}

// Fills in what accepted.yaml knows a finding by.
static void identify(mon_findings *findings, mon_finding *finding, const mon_profile *profiles)
{
    if (!finding->check)
        finding->check = check_of(finding);
    if (!finding->fix.whole_species)
        return;
    const mon_species *species = finding->asset->species;
    for (const mon_asset *clip = species->assets; clip < species->assets + species->asset_count;
         clip++)
        if (clip != finding->asset && profiles[clip->index].state == MON_SHEET_PROFILED)
            *MON_PUSH(&findings->arena, finding->also, finding->also_count) = clip;
}

// `species` is NULL in the other scopes.
static void run_rules(const validation *job, scope of, const mon_species *species,
                      mon_findings *findings)
{
    mon_arena scratch = {0};
    mon_check check = {.evidence = job->evidence,
                       .catalog = job->evidence->catalog,
                       .findings = findings,
                       .scratch = &scratch,
                       .hidden = job->cached->hidden};
    for (; check.rule < MON_RULE_COUNT; check.rule++) {
        const mon_rule *rule = mon_rules[check.rule];
        check.said = (mon_name_table){0};
        if (of == OF_PAIRS && rule->check_pairs)
            rule->check_pairs(&check);
        if (of == OF_CATALOG && rule->check_catalog)
            rule->check_catalog(&check);
        if (of == OF_CATALOG && rule->check_outputs && job->evidence->outputs)
            rule->check_outputs(&check);
        if (species && rule->check_species)
            rule->check_species(&check, species);
        for (size_t i = 0; species && rule->check_clip && i < species->asset_count; i++)
            if (mon_check_profile(&check, &species->assets[i]))
                rule->check_clip(&check, &species->assets[i]);
        mon_arena_free(&scratch);
    }
    free(check.diagnoses);
    for (size_t i = 0; of != OF_CATALOG && i < findings->count; i++)
        identify(findings, findings->items[i], job->evidence->profiles);
}

// With `mirror`, a fault in one drawn view shows in two views. The searches expect one, and may
// blame the wrong views. So only a fix for all views is trusted: a move up or down, or exchanging
// left and right.
static bool suits_mirror(const mon_fix *fix, const mon_rose *rose)
{
    for (mon_direction d = MON_S; d < MON_DIRECTION_COUNT; d++) {
        if (fix->reorders && mon_rose_slot(rose, d) >= 0 &&
            fix->order.view_at[d] != mon_direction_mirror(d))
            return false;
        if (fix->moves_of[d].x || fix->moves_of[d].y)
            return false;
    }
    return fix->move.x == 0;
}

static void withhold_unsuited_fixes(mon_findings *findings)
{
    for (size_t i = 0; i < findings->count; i++) {
        mon_finding *finding = findings->items[i];
        if (!mon_fix_exists(&finding->fix) || !finding->asset->source.mirror ||
            suits_mirror(&finding->fix, &finding->asset->geometry.directions))
            continue;
        finding->fix = (mon_fix){0};
        finding->hint =
            "with `mirror`, a fault in one direction can show up in another; check that each drawn "
            "direction faces the right way, and stands on the pivot or on `source.origin`";
    }
}

// An `offset` replaces the one before it, so each fix has to hold all the moves that apply to its
// clip. Then they can be merged in any order. But a safe fix must not bring in an unsafe one, and
// what is accepted stays where it is. `findings` is of one species.
static void combine_moves(mon_findings *findings)
{
    for (size_t i = 0; i < findings->count; i++) {
        mon_fix *fix = &findings->items[i]->fix;
        for (size_t k = 0; k < findings->count && fix->moves; k++) {
            const mon_fix *other = &findings->items[k]->fix;
            bool same_clip =
                !fix->whole_species && findings->items[i]->asset == findings->items[k]->asset;
            if (k != i && other->moves && !findings->items[k]->accepted_for &&
                (other->whole_species || same_clip) &&
                (other->verdict == MON_FIX_SAFE || fix->verdict != MON_FIX_SAFE))
                mon_fix_carry(fix, other);
        }
    }
}

static bool check_species(void *context, size_t index, mon_error *error)
{
    (void)error;
    const validation *job = context;
    const mon_species *species = job->due[index];
    mon_finding_group *group = &job->cached->at[species->index];
    for (size_t i = 0; i < species->asset_count; i++)
        job->cached->hidden[species->assets[i].index] = false;
    mon_profile *profiles = job->evidence->profiles + species->assets->index;
    size_t room = 0;
    for (size_t i = 0; i < species->asset_count; i++)
        room += mon_profile_judging_bytes(&profiles[i]);
    mon_budget_take(job->evidence->budget, room);
    for (size_t i = 0; i < species->asset_count; i++)
        mon_profile_open_masks(&profiles[i]);
    run_rules(job, OF_SPECIES, species, &group->findings);
    for (size_t i = 0; i < species->asset_count; i++)
        mon_profile_close_masks(&profiles[i]);
    mon_budget_give_back(job->evidence->budget, room);
    withhold_unsuited_fixes(&group->findings);
    group->known = group->is_new = true;
    mon_progress_advance(job->evidence->progress, 1);
    return true;
}

void mon_validate_art(const mon_evidence *evidence, mon_cached_findings *cached)
{
    const mon_catalog *catalog = evidence->catalog;
    validation job = {evidence, cached, mon_alloc(catalog->species_count, sizeof(mon_species *)),
                      0};
    for (size_t i = 0; i < catalog->species_count; i++)
        if (!cached->at[i].known && selects_species(evidence, &catalog->species[i]))
            job.due[job.due_count++] = &catalog->species[i];
    mon_error unused;
    mon_progress_begin(evidence->progress, "checking species", job.due_count);
    mon_parallel_for(job.due_count, evidence->jobs, check_species, &job, &unused);
    free(job.due);
    mon_finding_group *pairs = &cached->at[mon_group_of_pairs(catalog)];
    if (!pairs->known)
        run_rules(&job, OF_PAIRS, NULL, &pairs->findings);
    pairs->known = true;
}

// Each of a rule's reasons is given once, however many assets it holds for.
static void note_skips(const mon_evidence *evidence, mon_rule_id id, mon_findings *findings)
{
    mon_arena *arena = &findings->arena;
    size_t first = findings->skip_count;
    size_t due = 0;
    for (size_t i = 0; mon_rules[id]->skip_reason && i < evidence->selection.count; i++) {
        const mon_asset *asset = &evidence->selection.assets[i];
        if (asset->rules[id].severity == MON_OFF || !mon_evidence_selects(evidence, asset))
            continue;
        due++;
        const char *reason = mon_rules[id]->skip_reason(evidence->catalog, asset);
        if (!reason)
            continue;
        size_t k = first;
        while (k < findings->skip_count && !mon_text_equal(findings->skips[k].reason, reason))
            k++;
        if (k == findings->skip_count)
            *MON_PUSH(arena, findings->skips, findings->skip_count) =
                (mon_skip){.rule = id, .reason = reason};
        *MON_PUSH(arena, findings->skips[k].assets, findings->skips[k].asset_count) = asset;
    }
    for (size_t k = first; k < findings->skip_count; k++) {
        mon_skip *skip = &findings->skips[k];
        const char *more = skip->asset_count > 1
                               ? mon_text_format(arena, " and %zu more", skip->asset_count - 1)
                               : "";
        if (skip->asset_count == due)
            skip->asset_count = 0;
        else
            skip->reason =
                mon_text_format(arena, "%s (%s%s)", skip->reason, skip->assets[0]->id, more);
    }
}

void mon_validate(const mon_evidence *evidence, mon_cached_findings *cached, mon_findings *findings)
{
    for (size_t place = 0; place <= evidence->catalog->species_count; place++) {
        mon_findings *group = &cached->at[place].findings;
        if (cached->at[place].is_new)
            *MON_PUSH(&findings->arena, findings->judged, findings->judged_count) =
                &evidence->catalog->species[place];
        if (evidence->acceptances)
            mon_acceptances_apply(evidence->acceptances, evidence->profiles, group);
        if (place != mon_group_of_pairs(evidence->catalog))
            combine_moves(group);
        mon_findings_merge(findings, group);
    }
    // Once they fail nothing, blank cells must not hide a stale manifest.
    for (size_t i = 0; i < findings->count; i++)
        if (findings->items[i]->accepted_for && findings->items[i]->rule == MON_RULE_EMPTY_CELL)
            cached->hidden[findings->items[i]->asset->index] = false;
    run_rules(&(validation){.evidence = evidence, .cached = cached}, OF_CATALOG, NULL, findings);
    for (mon_rule_id id = 0; id < MON_RULE_COUNT; id++)
        note_skips(evidence, id, findings);
    mon_findings_sort(findings);
    mon_findings_set_aside_accepted(findings);
}
