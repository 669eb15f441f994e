#include <stdlib.h>

#include "validate/check.h"

static const char *skip_reason(const mon_catalog *catalog, const mon_asset *asset)
{
    (void)catalog;
    const mon_rose *rose = &asset->geometry.directions;
    return rose->count > 2 && mon_rose_is_balanced(rose)
               ? NULL
               : "it needs 4 directions or more, each with its opposite";
}

static const char *describe_place(mon_arena *arena, const mon_centring *centring, mon_direction d)
{
    mon_point stray = centring->strays[d];
    const mon_stray_doubt *doubt = &centring->doubts[d];
    const char *about = doubt->rough ? "about " : "";
    const char *across = stray.x ? mon_text_format(arena, " %s%d px too far %s", about,
                                                   abs(stray.x), stray.x > 0 ? "right" : "left")
                                 : "";
    const char *down = stray.y ? mon_text_format(arena, " %s%d px too %s", about, abs(stray.y),
                                                 stray.y > 0 ? "low" : "high")
                               : "";
    const char *unless = "";
    if (doubt->may_be_partner)
        unless = mon_text_format(arena, " (or else %s does)", mon_direction_labels[doubt->partner]);
    else if (doubt->sibling)
        unless = mon_text_format(arena, " (or else it lies as far the other way in %s)",
                                 doubt->sibling->clip->name);
    return mon_text_format(arena, "%s lies%s%s%s%s", mon_direction_labels[d], across,
                           stray.x && stray.y ? " and" : "", down, unless);
}

static void check_clip(mon_check *check, const mon_asset *asset)
{
    const mon_clip_diagnosis *clip = mon_check_diagnosis(check, asset);
    const mon_centring *centring = &clip->centring;
    if (skip_reason(check->catalog, asset) || !asset->grounded || clip->copy_count ||
        clip->lacks_view || clip->opaque || mon_is_resized(&clip->resizing) ||
        mon_clip_order_fault(&clip->ordered) != MON_IN_ORDER)
        return;
    mon_measure measure = mon_check_measure_centring(check, asset, centring->furthest);

    const char *places[MON_DIRECTION_COUNT];
    size_t count = 0;
    mon_direction first = MON_DIRECTION_NONE;
    mon_fix fix = {.moves = true, .sure = true};
    for (mon_direction d = MON_S; d < MON_DIRECTION_COUNT; d++) {
        mon_point stray = centring->strays[d];
        const mon_stray_doubt *doubt = &centring->doubts[d];
        if (!stray.x && !stray.y)
            continue;
        first = count ? first : d;
        places[count++] = describe_place(check->scratch, centring, d);
        fix.moves_of[d] = (mon_point){-stray.x, -stray.y};
        fix.moves &= mon_fix_fits(asset, clip->ordered.profile, d, fix.moves_of[d]);
        fix.sure &= !doubt->rough && !doubt->may_be_partner && !doubt->sibling;
    }
    if (!measure.failed || !count)
        return;
    mon_finding *finding = mon_check_report(check, asset, "%s, so the creature jumps as it turns",
                                            mon_text_join(check->scratch, places, count, "; "));
    finding->direction = first;
    finding->measure = measure;
    finding->hint = "export every direction with the same crop and origin";
    finding->fix = fix;
}

const mon_rule mon_rule_direction_shift = {
    .schema = {.id = "direction-shift",
               .severity = MON_WARNING,
               .limits = {[MON_SHIFT_DISTANCE] = {"limit", 2, 0, MON_MAX_CELL_SIDE, 1}}},
    .gauges = {[MON_SHIFT_DISTANCE] = {"distance of a view from its place", " px", MON_AT_MOST}},
    .summary = "No direction is shifted against the others",
    .measures = "Works out where each direction belongs, from the other directions and the "
                "species' other clips. A direction may be at most `limit` from that place.",
    .matters = "The monster jumps whenever it turns into or out of that direction.",
    .mending = "Export every direction with the same crop and origin, or run `monster-assets fix`, "
               "which sets `source.offset`.",
    .skip_reason = skip_reason,
    .check_clip = check_clip,
};
