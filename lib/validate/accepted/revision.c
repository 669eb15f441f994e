#include "validate/accepted/revision.h"

#include "base/name_table.h"
#include "base/text.h"
#include "validate/accepted/acceptances.h"

typedef enum { UNTOUCHED, NEEDED, RENEWED, DROPPED } fate;

typedef struct {
    mon_arena *arena;
    const mon_accepted_file *file;
    const mon_catalog *catalog;
    const mon_profile *profiles;
    const mon_accept_request *request;
    mon_acceptances before;
    fate *fates;          // by entry of `file`
    mon_name_table added; // two findings may need the same entry
    mon_revision result;
} reviser;

static bool asks_for(const reviser *r, mon_rule_id rule)
{
    return rule < MON_RULE_COUNT && mon_rule_judges_art(mon_rules[rule]) &&
           (!r->request->rule || r->request->rule == mon_rules[rule]);
}

static fate *fate_of(const reviser *r, const mon_acceptance *acceptance)
{
    return &r->fates[acceptance->entry - r->file->entries];
}

static const char *pixels_of(const reviser *r, const mon_asset *asset)
{
    return asset ? mon_text_copy(r->arena, mon_hash_to_hex(r->profiles[asset->index].art_hash).text)
                 : "";
}

static void record(reviser *r, const mon_finding *finding, mon_acceptance needed)
{
    const mon_acceptance *old = mon_acceptances_find(&r->before, r->profiles, needed);
    if (old && mon_acceptance_holds(old, r->profiles)) {
        *fate_of(r, old) = NEEDED;
        return;
    }
    mon_accepted_entry entry = {
        .catalog = r->before.count ? r->before.items->entry->catalog
                                   : mon_accepted_key(r->arena, r->catalog),
        .asset = needed.asset->id,
        .rule = mon_rules[needed.rule]->schema.id,
        .check = mon_text_copy(r->arena, needed.check),
        .twin = needed.twin ? needed.twin->id : "",
        .pixels = pixels_of(r, needed.asset),
        .twin_pixels = pixels_of(r, needed.twin),
        .reason = old ? old->entry->reason : "",
    };
    if (r->request->reason)
        entry.reason = mon_text_valid_utf8(r->arena, r->request->reason);
    if (old)
        *fate_of(r, old) = RENEWED;
    const void **seen = mon_name_table_at(
        r->arena, &r->added,
        mon_text_format(r->arena, "%s %s %s %s", entry.asset, entry.rule, entry.check, entry.twin));
    if (!*seen)
        *MON_PUSH(r->arena, r->result.added, r->result.added_count) =
            (mon_entry_change){entry, finding, old != NULL};
    *seen = r;
}

// An ID that is no longer in the catalog belongs to the species whose name it starts with.
static bool selects(const reviser *r, const mon_asset *asset, const char *id)
{
    mon_selection selection = r->request->selection;
    const mon_species *species = selection.assets->species;
    if (asset || !*id)
        return asset && mon_selection_has(selection, asset);
    return selection.count == r->catalog->asset_count ||
           (selection.count == species->asset_count &&
            mon_text_starts_nocase(id, mon_text_format(r->arena, "%s_", species->name)));
}

static bool was_judged(const reviser *r, const mon_asset *asset)
{
    return !asset || r->profiles[asset->index].state == MON_SHEET_PROFILED;
}

// A clip may pass when it is checked alone, and still be part of a finding on its whole species.
static bool may_serve_species(const reviser *r, const mon_acceptance *one)
{
    mon_acceptance whole = *one;
    whole.asset = one->asset->species->reference;
    return !one->twin && !mon_selection_has(r->request->selection, whole.asset) &&
           mon_acceptance_holds(one, r->profiles) &&
           mon_acceptances_find(&r->before, r->profiles, whole);
}

// Whether to drop an entry that no finding needs. An entry for an unknown rule is kept, since a
// later release may have written it.
static bool is_obsolete(const reviser *r, const mon_acceptance *one)
{
    const mon_accepted_entry *entry = one->entry;
    if (!asks_for(r, one->rule) ||
        !(selects(r, one->asset, entry->asset) || selects(r, one->twin, entry->twin)))
        return false;
    if (!one->asset || (*entry->twin && !one->twin))
        return true;
    return was_judged(r, one->asset) && was_judged(r, one->twin) && !may_serve_species(r, one);
}

mon_revision mon_accepted_revise(mon_arena *arena, const mon_accepted_file *file,
                                 const mon_catalog *catalog, const mon_profile *profiles,
                                 const mon_findings *findings, const mon_accept_request *request)
{
    reviser r = {.arena = arena,
                 .file = file,
                 .catalog = catalog,
                 .profiles = profiles,
                 .request = request,
                 .before = mon_acceptances_of(arena, file, catalog),
                 .fates = MON_NEW(arena, fate, file->count),
                 .result.file = {.has_bom = file->has_bom, .has_crlf = file->has_crlf}};
    for (size_t i = 0; i < findings->count; i++) {
        const mon_finding *finding = findings->items[i];
        for (size_t k = 0; asks_for(&r, finding->rule) && k <= finding->also_count; k++)
            record(&r, finding, mon_acceptance_needed(finding, k));
    }
    for (const mon_acceptance *one = r.before.items; one < r.before.items + r.before.count; one++)
        if (*fate_of(&r, one) == UNTOUCHED && is_obsolete(&r, one))
            *fate_of(&r, one) = DROPPED;

    mon_accepted_file *after = &r.result.file;
    for (size_t i = 0; i < file->count; i++) {
        if (r.fates[i] == DROPPED)
            *MON_PUSH(arena, r.result.dropped, r.result.dropped_count) =
                (mon_entry_change){.entry = file->entries[i]};
        else if (r.fates[i] != RENEWED)
            *MON_PUSH(arena, after->entries, after->count) = file->entries[i];
    }
    for (size_t i = 0; i < r.result.added_count; i++)
        *MON_PUSH(arena, after->entries, after->count) = r.result.added[i].entry;
    return r.result;
}
