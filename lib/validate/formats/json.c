#include "validate/formats/json.h"

#include <math.h>

static void add_area(cJSON *item, mon_rect area)
{
    mon_json_add_number(item, "x", area.x);
    mon_json_add_number(item, "y", area.y);
    mon_json_add_number(item, "width", area.width);
    mon_json_add_number(item, "height", area.height);
}

static void add_place(cJSON *item, mon_source_place place)
{
    if (!place.area.width) {
        mon_json_add_text(item, "place", NULL);
        return;
    }
    cJSON *object = mon_json_add_object(item, "place");
    add_area(object, place.area);
    mon_json_add_text(object, "frame", place.frame_name);
}

static void add_marks(cJSON *item, const mon_finding *finding)
{
    cJSON *marks = mon_json_add_array(item, "marks");
    for (size_t i = 0; i < finding->spot_count; i++) {
        cJSON *mark = mon_json_add_object(marks, NULL);
        mon_json_add_text(mark, "direction", mon_direction_names[finding->spots[i].direction]);
        mon_json_add_number(mark, "frame", finding->spots[i].frame);
        add_area(mark, finding->spots[i].area);
        mon_json_add_bool(mark, "outline", finding->spots[i].outline);
    }
}

static cJSON *add_finding(cJSON *list, const mon_finding *finding)
{
    const mon_measure *measure = &finding->measure;
    cJSON *item = mon_json_add_object(list, NULL);
    mon_json_add_text(item, "rule", mon_rules[finding->rule]->schema.id);
    mon_json_add_text(item, "severity", mon_severity_names[finding->severity]);
    mon_json_add_text(item, "asset", finding->asset ? finding->asset->id : NULL);
    mon_json_add_text(
        item, "direction",
        finding->direction == MON_DIRECTION_NONE ? NULL : mon_direction_names[finding->direction]);
    mon_json_add_number(item, "frame",
                        finding->frame == MON_NO_FRAME ? NAN : (double)finding->frame);
    mon_json_add_number(item, "value", measure->gauge ? measure->value : NAN);
    mon_json_add_number(item, "limit", measure->gauge ? measure->limit : NAN);
    mon_json_add_text(item, "file", finding->file);
    mon_json_add_number(item, "line", finding->mark.line ? (double)finding->mark.line : NAN);
    add_place(item, finding->place);
    add_marks(item, finding);
    mon_json_add_text(item, "message", finding->message);
    mon_json_add_text(item, "hint", finding->hint);
    const mon_fix *fix = &finding->fix;
    const char *scope = fix->whole_species ? "species" : "clip";
    if (mon_fix_exists(fix))
        mon_fix_describe(fix, finding->asset, mon_json_add_object(item, "fix"));
    else
        mon_json_add_text(item, "fix", NULL);
    mon_json_add_text(item, "fix_scope", mon_fix_exists(fix) ? scope : NULL);
    if (mon_fix_exists(fix))
        mon_json_add_bool(item, "fix_safe", fix->verdict == MON_FIX_SAFE);
    else
        mon_json_add_text(item, "fix_safe", NULL);
    int frames = mon_fix_frames(fix, finding->asset);
    mon_json_add_number(item, "fix_frames", frames ? (double)frames : NAN);
    return item;
}

void mon_format_json(cJSON *document, const mon_findings *findings)
{
    mon_json_add_number(document, "errors", (double)mon_findings_count(findings, MON_ERROR));
    mon_json_add_number(document, "warnings", (double)mon_findings_count(findings, MON_WARNING));
    mon_json_add_number(document, "notes", (double)mon_findings_count(findings, MON_NOTE));
    cJSON *list = mon_json_add_array(document, "findings");
    for (size_t i = 0; i < findings->count; i++)
        add_finding(list, findings->items[i]);
    cJSON *accepted = mon_json_add_array(document, "accepted");
    for (size_t i = 0; i < findings->accepted_count; i++) {
        const char *reason = findings->accepted[i]->accepted_for;
        mon_json_add_text(add_finding(accepted, findings->accepted[i]), "reason",
                          *reason ? reason : NULL);
    }
    cJSON *skipped = mon_json_add_array(document, "skipped");
    for (size_t i = 0; i < findings->skip_count; i++) {
        const mon_skip *skip = &findings->skips[i];
        cJSON *item = mon_json_add_object(skipped, NULL);
        mon_json_add_text(item, "rule", mon_rules[skip->rule]->schema.id);
        mon_json_add_text(item, "reason", skip->reason);
        cJSON *assets = skip->asset_count ? mon_json_add_array(item, "assets") : NULL;
        for (size_t k = 0; k < skip->asset_count; k++)
            mon_json_add_text(assets, NULL, skip->assets[k]->id);
    }
}
