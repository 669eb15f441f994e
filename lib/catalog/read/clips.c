#include "catalog/read/clips.h"

#include "catalog/read/passes.h"
#include "catalog/read/points.h"
#include "catalog/read/source.h"
#include "catalog/read/timing.h"

mon_asset mon_asset_defaults(const mon_rule_book *rules)
{
    return (mon_asset){.timeline = mon_timing_defaults(),
                       .open = {.fps = true},
                       .grounded = true,
                       .source = mon_source_defaults(),
                       .rules = rules->defaults};
}

bool mon_asset_inherit(const mon_field *owner, const mon_rule_book *rules, mon_asset *asset)
{
    return mon_source_override(owner, &asset->source) && mon_passes_override(owner, asset) &&
           mon_points_override(owner, asset) &&
           mon_rules_override(owner, rules, false, &asset->rules);
}

bool mon_asset_inherit_clip(const mon_field *clip, const mon_rule_book *rules, mon_asset *asset)
{
    bool is_reference = false;
    asset->grounded |= mon_field_unsets(clip, "grounded");
    return mon_source_check_keys_are_inside(clip) &&
           mon_field_keys(clip, "{frames: 8}",
                          MON_WORDS("frames", "fps", "durations_ms", "loop", "events", "grounded",
                                    "reference", "cell", "pivot", "directions", "source", "passes",
                                    "points", "rules")) &&
           mon_timing_read(clip, asset) && mon_field_bool(clip, "grounded", &asset->grounded) &&
           mon_field_bool(clip, "reference", &is_reference) &&
           mon_source_override(clip, &asset->source) && mon_passes_override(clip, asset) &&
           mon_points_override(clip, asset) && mon_rules_override(clip, rules, true, &asset->rules);
}
