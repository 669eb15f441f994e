#include "validate/check.h"

#include <stdarg.h>

bool mon_check_applies(const mon_check *check, const mon_asset *asset)
{
    return asset->rules[check->rule].severity != MON_OFF && !check->hidden[asset->index];
}

bool mon_check_selected(const mon_check *check, const mon_asset *asset)
{
    return mon_evidence_selects(check->evidence, asset);
}

const mon_profile *mon_check_profile(const mon_check *check, const mon_asset *asset)
{
    const mon_profile *profile = &check->evidence->profiles[asset->index];
    return mon_check_applies(check, asset) && profile->state == MON_SHEET_PROFILED ? profile : NULL;
}

const mon_clip_diagnosis *mon_check_diagnosis(mon_check *check, const mon_asset *asset)
{
    if (!mon_check_profile(check, asset))
        return NULL;
    if (!check->diagnoses)
        check->diagnoses = mon_diagnose(asset->species, check->evidence->profiles, check->hidden,
                                        check->catalog->camera.elevation_deg);
    return &check->diagnoses[asset - asset->species->assets];
}

double mon_check_scale(const mon_check *check, const mon_asset *asset)
{
    return mon_species_scale(asset->species, check->evidence->profiles);
}

double mon_check_limit(const mon_check *check, const mon_asset *asset, int limit)
{
    return mon_asset_limit(asset, (int)check->rule, limit, mon_check_scale(check, asset));
}

mon_measure mon_check_measure_to(mon_check *check, const mon_asset *asset, const mon_gauge *gauge,
                                 double value, double limit)
{
    mon_measure measure = mon_measure_make(gauge, value, limit);
    measure.rule = check->rule;
    mon_findings *findings = check->findings;
    if (check->evidence->keep_measures && mon_check_selected(check, asset))
        *MON_PUSH(&findings->arena, findings->measures, findings->measure_count) = measure;
    return measure;
}

mon_measure mon_check_measure(mon_check *check, const mon_asset *asset, int limit, double value)
{
    return mon_check_measure_to(check, asset, &mon_rules[check->rule]->gauges[limit], value,
                                mon_check_limit(check, asset, limit));
}

mon_measure mon_check_measure_centring(mon_check *check, const mon_asset *asset, double value)
{
    double scale = mon_centring_scale(mon_check_scale(check, asset));
    return mon_check_measure_to(check, asset, mon_rules[check->rule]->gauges, value,
                                mon_asset_limit(asset, (int)check->rule, 0, scale));
}

mon_finding *mon_check_report(mon_check *check, const mon_asset *asset, const char *format, ...)
{
    mon_selection about = asset ? (mon_selection){asset, 1} : check->evidence->selection;
    mon_severity severity = MON_OFF;
    for (size_t i = 0; i < about.count; i++)
        severity = MON_MAX(severity, about.assets[i].rules[check->rule].severity);
    va_list args;
    va_start(args, format);
    mon_findings *findings = check->findings;
    mon_finding *finding = MON_NEW(&findings->arena, mon_finding, 1);
    *finding = (mon_finding){
        .rule = check->rule,
        .severity = severity,
        .asset = asset,
        .direction = MON_DIRECTION_NONE,
        .frame = MON_NO_FRAME,
        .message = mon_text_vformat(&findings->arena, format, args),
        .hint = mon_rules[check->rule]->mending,
    };
    va_end(args);
    if (severity != MON_OFF && (!asset || mon_check_selected(check, asset)))
        mon_findings_add(findings, finding);
    return finding;
}

typedef struct {
    mon_finding *finding;
    size_t repeats;
} statement;

mon_finding *mon_check_report_once(mon_check *check, const mon_asset *asset, const char *message)
{
    const char *key =
        mon_text_format(check->scratch, "%d %s", (int)asset->rules[check->rule].severity, message);
    const void **slot = mon_name_table_at(check->scratch, &check->said, key);
    statement *said = (statement *)*slot;
    if (!said) {
        *slot = said = MON_NEW(check->scratch, statement, 1);
        said->finding = mon_check_report(check, asset, "%s", message);
        return said->finding;
    }
    said->repeats++;
    said->finding->message = MON_SAY(check, "%s; the same in %zu more asset%s", message,
                                     said->repeats, mon_plural(said->repeats));
    return MON_NEW(check->scratch, mon_finding, 1); // a dummy, so that the caller need not check
}

void mon_check_mark(mon_check *check, mon_finding *finding, mon_spot spot)
{
    *MON_PUSH(&check->findings->arena, finding->spots, finding->spot_count) = spot;
}

void mon_check_mark_outline(mon_check *check, mon_finding *finding, mon_direction direction,
                            int frame)
{
    const mon_mask_stats *stats =
        mon_profile_stats(&check->evidence->profiles[finding->asset->index], direction, frame);
    if (stats->area)
        mon_check_mark(check, finding, (mon_spot){direction, frame, stats->bounds, true});
}

void mon_check_mark_views(mon_check *check, mon_finding *finding, mon_direction_set views)
{
    for (int step = 0; step < MON_DIRECTION_COUNT; step++) {
        mon_direction view = mon_direction_turn(MON_MAX(finding->direction, MON_S), step);
        for (int frame = 0; mon_set_has(views, view) && frame < finding->asset->timeline.frames;
             frame++)
            mon_check_mark_outline(check, finding, view, frame);
    }
}

void mon_check_place(mon_finding *finding, const char *file, mon_mark mark, const char *hint)
{
    finding->file = file;
    finding->mark = mark;
    finding->hint = hint;
}

bool mon_check_speaks_for_species(const mon_check *check, const mon_species *species)
{
    return mon_check_applies(check, species->reference) &&
           mon_check_selected(check, species->reference) && mon_move_suits_species(species);
}

bool mon_check_repeats_direction(const mon_asset *asset, const mon_clip_diagnosis *clip)
{
    return clip->copy_count && asset->rules[MON_RULE_DUPLICATE_DIRECTION].severity >= MON_WARNING;
}

void mon_check_offer_move(const mon_check *check, mon_finding *finding, mon_point move,
                          bool whole_species)
{
    finding->fix =
        (mon_fix){.whole_species = whole_species, .moves = true, .sure = true, .move = move};
    mon_selection moved = mon_fix_scope(&finding->fix, finding->asset);
    for (size_t i = 0; i < moved.count; i++) {
        const mon_profile *profile = &check->evidence->profiles[moved.assets[i].index];
        for (int slot = 0; slot < profile->directions.count; slot++)
            finding->fix.moves &=
                mon_fix_fits(&moved.assets[i], profile, profile->directions.order[slot], move);
    }
}

void mon_check_spare_ungrounded(mon_finding *finding)
{
    if (!finding->asset->grounded && !finding->asset->rules[finding->rule].severity_from_clip)
        mon_finding_soften(finding);
}
