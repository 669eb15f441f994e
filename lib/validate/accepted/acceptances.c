#include "validate/accepted/acceptances.h"

#include <string.h>

#include "base/name_table.h"
#include "base/text.h"
#include "os/file_name.h"
#include "os/path.h"
#include "validate/command.h"

const char *mon_accepted_key(mon_arena *arena, const mon_catalog *catalog)
{
    return mon_text_valid_utf8(arena, mon_path_name(catalog->path));
}

static mon_rule_id rule_named(const char *name)
{
    mon_rule_id id = 0;
    while (id < MON_RULE_COUNT && !mon_text_equal(mon_rules[id]->schema.id, name))
        id++;
    return id;
}

static void list_under(mon_arena *arena, mon_acceptances *all, const mon_asset *asset,
                       const mon_acceptance *acceptance)
{
    mon_acceptance_list *list = &all->of_asset[asset->index];
    *MON_PUSH(arena, list->items, list->count) = acceptance;
}

mon_acceptances mon_acceptances_of(mon_arena *arena, const mon_accepted_file *file,
                                   const mon_catalog *catalog)
{
    mon_acceptances all = {.items = MON_NEW(arena, mon_acceptance, file->count),
                           .of_asset = MON_NEW(arena, mon_acceptance_list, catalog->asset_count)};
    mon_name_table assets = {0};
    for (size_t i = 0; file->count && i < catalog->asset_count; i++)
        *mon_name_table_at(arena, &assets, catalog->assets[i].id) = &catalog->assets[i];
    const char *key = mon_accepted_key(arena, catalog);
    for (size_t i = 0; i < file->count; i++) {
        const mon_accepted_entry *entry = &file->entries[i];
        if (!mon_file_names_alike(entry->catalog, key))
            continue;
        mon_acceptance *one = &all.items[all.count++];
        *one = (mon_acceptance){rule_named(entry->rule), entry->check,
                                mon_name_table_get(&assets, entry->asset),
                                mon_name_table_get(&assets, entry->twin), entry};
        if (!one->asset || (*entry->twin && !one->twin))
            continue;
        list_under(arena, &all, one->asset, one);
        if (!one->twin)
            continue;
        list_under(arena, &all, one->twin, one);
        const char *const parts[] = {entry->asset, entry->rule,   entry->check,
                                     entry->twin,  entry->pixels, entry->twin_pixels};
        for (size_t k = 0; k < MON_COUNT_OF(parts); k++)
            all.hash = mon_hash_more(all.hash, parts[k], strlen(parts[k]));
    }
    return all;
}

static bool has_pixels(const mon_profile *profile, const char *pixels)
{
    return profile->state == MON_SHEET_PROFILED &&
           mon_text_equal(mon_hash_to_hex(profile->art_hash).text, pixels);
}

// The asset whose pixels have changed since it was accepted, or NULL.
static const mon_asset *changed_asset(const mon_acceptance *acceptance, const mon_profile *profiles)
{
    const mon_asset *twin = acceptance->twin;
    if (!has_pixels(&profiles[acceptance->asset->index], acceptance->entry->pixels))
        return acceptance->asset;
    return twin && !has_pixels(&profiles[twin->index], acceptance->entry->twin_pixels) ? twin
                                                                                       : NULL;
}

bool mon_acceptance_holds(const mon_acceptance *acceptance, const mon_profile *profiles)
{
    return !changed_asset(acceptance, profiles);
}

// Which of a pair a finding names depends on their order in the catalog, and on the selection.
static bool is_same_fault(const mon_acceptance *a, const mon_acceptance *b)
{
    return a->rule == b->rule &&
           ((a->asset == b->asset && a->twin == b->twin) ||
            (a->asset == b->twin && a->twin == b->asset)) &&
           mon_text_equal(a->check, b->check);
}

const mon_acceptance *mon_acceptances_find(const mon_acceptances *all, const mon_profile *profiles,
                                           mon_acceptance wanted)
{
    const mon_acceptance_list *list = &all->of_asset[wanted.asset->index];
    const mon_acceptance *lapsed = NULL;
    for (size_t i = 0; i < list->count; i++) {
        if (!is_same_fault(list->items[i], &wanted))
            continue;
        if (mon_acceptance_holds(list->items[i], profiles))
            return list->items[i];
        lapsed = list->items[i];
    }
    return lapsed;
}

bool mon_acceptances_have_pair(const mon_acceptances *all, const mon_profile *profiles,
                               const mon_asset *asset, const mon_asset *twin)
{
    const mon_acceptance *found = mon_acceptances_find(
        all, profiles, (mon_acceptance){MON_RULE_SILHOUETTE_IOU, "", asset, twin, NULL});
    return found && mon_acceptance_holds(found, profiles);
}

mon_acceptance mon_acceptance_needed(const mon_finding *finding, size_t index)
{
    return (mon_acceptance){.rule = finding->rule,
                            .check = finding->check,
                            .asset = index ? finding->also[index - 1] : finding->asset,
                            .twin = finding->twin ? finding->twin->reference : NULL};
}

static void explain_lapse(mon_arena *arena, mon_finding *finding, const mon_asset *changed)
{
    finding->message = mon_text_format(arena,
                                       "%s; it was accepted, but the acceptance lapsed when "
                                       "the pixels or the pivot of %s changed",
                                       finding->message, changed->id);
    finding->hint = mon_text_format(
        arena, "%s; to accept it again, run `%s --rule %s`", finding->hint,
        mon_suggested_command(arena, "accept", finding->asset, finding->also_count > 0, false),
        mon_rules[finding->rule]->schema.id);
}

static void judge(const mon_acceptances *all, const mon_profile *profiles, mon_arena *arena,
                  mon_finding *finding)
{
    const char *reason = NULL;
    const mon_asset *changed = NULL;
    const mon_asset *left_out = NULL;
    for (size_t i = 0; i <= finding->also_count; i++) {
        mon_acceptance needed = mon_acceptance_needed(finding, i);
        const mon_acceptance *found = mon_acceptances_find(all, profiles, needed);
        if (!found)
            left_out = left_out ? left_out : needed.asset;
        else if (!mon_acceptance_holds(found, profiles))
            changed = changed ? changed : changed_asset(found, profiles);
        else if (!reason || !*reason)
            reason = found->entry->reason;
    }
    if (changed)
        explain_lapse(arena, finding, changed);
    else if (left_out && reason)
        finding->message = mon_text_format(arena, "%s; it is accepted in some clips, but not in %s",
                                           finding->message, left_out->id);
    else if (reason)
        finding->accepted_for = mon_text_copy(arena, reason);
}

void mon_acceptances_apply(const mon_acceptances *all, const mon_profile *profiles,
                           mon_findings *findings)
{
    for (size_t i = 0; i < findings->count; i++)
        judge(all, profiles, &findings->arena, findings->items[i]);
}
